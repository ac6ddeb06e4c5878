/* The names put the entries in order, and only those that are shown are replayed. */
#include "store/host/tables.h"

#include "store/host/checker.h"

/* Any account can name players, so one that takes more places must not hide the other accounts. */
enum { FAIR_SHARE = TABLE_SIZE / 2 };

/* The entries that a table shows: the top ten, and some of those below. */
typedef struct {
    int count;
    const Entry *entries[2 * TABLE_SIZE];
} Table;

static bool has_player(const Table *table, const Entry *entry)
{
    for (int i = 0; i < table->count; i++)
        if (table->entries[i]->owner == entry->owner &&
            strcmp(table->entries[i]->player, entry->player) == 0)
            return true;
    return false;
}

/* Whether one account has more than its share of the top ten, and others have less than that. */
static bool is_crowded_out(const Table *table, const Entry *entry)
{
    for (int i = 0; i < TABLE_SIZE; i++) {
        uid_t owner = table->entries[i]->owner;
        int held = 0;

        for (int j = 0; j < table->count; j++)
            held += table->entries[j]->owner == owner;
        if (held > FAIR_SHARE)
            return entry->owner != owner && table->count - held < FAIR_SHARE;
    }
    return false;
}

static int by_table_and_rank(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    int order = result_compare_in_tables(&a->stated, &b->stated);

    return order ? order : strcmp(a->name, b->name);
}

/* Below the top ten, a place counts the names above it, as nobody has replayed those. */
static void add_table(Checker *checker, const Entry entries[], size_t count, Rows *rows)
{
    Table table = {0};
    int place = 0;
    Result result;

    for (const Entry *entry = entries; entry < entries + count; entry++) {
        bool is_shown = table.count < TABLE_SIZE || entry_is_own(checker->store, entry) ||
                        is_crowded_out(&table, entry);

        if (has_player(&table, entry) || (is_shown && !checker_verify(checker, entry, &result)))
            continue;
        place++;
        if (is_shown) {
            Row row = entry_row(checker->store, entry, &result);

            row.place = place;
            LIST_ADD(rows, row);
            table.entries[table.count++] = entry;
        }
    }
}

Rows host_tables(const Store *store, const Entries *entries, const Rules *rules, Day day)
{
    Checker checker = {.store = store};
    Entries own = {0};
    Rows rows = {0};

    for (size_t i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];

        if (entry->stated.rules == rules && entry->day == day &&
            entry->kind == (day ? ENTRY_DAILY : ENTRY_BEST))
            LIST_ADD(&own, *entry);
    }
    LIST_SORT(&own, by_table_and_rank);
    for (size_t first = 0, end = 0; first < own.count; first = end) {
        while (end < own.count &&
               result_shares_table(&own.items[first].stated, &own.items[end].stated))
            end++;
        add_table(&checker, &own.items[first], end - first, &rows);
    }
    LIST_FREE(&own);
    LIST_FREE(&checker.spending);
    return rows;
}
