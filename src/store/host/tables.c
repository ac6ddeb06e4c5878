/*
 * The results that the names state put the entries in order, and only those that reach a table are
 * replayed. Each owner has an allowance of work, so flooding the folder costs only their own rows.
 */
#include "store/host/tables.h"

#include <string.h>

#include "store/load.h"

/* Work is counted in bytes replayed. */
enum {
    ALLOWANCE = TABLE_SIZE * HOST_RECORD_MAX,
    LEAST_COST = ALLOWANCE / 100,
    FALSE_NAME_COST = ALLOWANCE / 3 + 1,
};

/* Any account can name players, so one may fill only the places that no other account wants. */
enum { FAIR_SHARE = TABLE_SIZE / 2 };

typedef struct {
    uid_t owner;
    off_t spent;
} Account;

typedef struct {
    const Store *store;
    LIST_OF(Account) accounts;
} Checker;

/* Entries that have been replayed, each with its true result in `stated`. */
typedef struct {
    int count;
    Entry entries[TABLE_SIZE];
} Table;

static Account *account_of(Checker *checker, uid_t owner)
{
    for (size_t i = 0; i < checker->accounts.count; i++)
        if (checker->accounts.items[i].owner == owner)
            return &checker->accounts.items[i];
    LIST_ADD(&checker->accounts, (Account){.owner = owner});
    return &checker->accounts.items[checker->accounts.count - 1];
}

static bool matches_name(const Result *result, const Entry *entry)
{
    return result->is_ranked && result_shares_table(result, &entry->stated) &&
           result_compare(result, &entry->stated) == 0 &&
           (entry->kind == ENTRY_BEST || result_day(result) == entry->day);
}

/* Nothing is charged for a file that may not be its owner's doing, or is from a newer release. */
static bool verify(Checker *checker, const Entry *entry, Result *result)
{
    Account *account = account_of(checker, entry->owner);
    struct stat status;
    int fd = account->spent < ALLOWANCE ? entry_open(checker->store, entry, &status) : -1;
    bool is_true = false;
    Game game;
    Error error;

    if (fd >= 0 && !load_is_newer(fd)) {
        if (load_record(fd, status.st_size, &game, NULL, &error)) {
            *result = result_of(&game);
            game_free(&game);
            is_true = matches_name(result, entry);
        }
        account->spent += is_true ? max_int((int)status.st_size, LEAST_COST) : FALSE_NAME_COST;
    }
    file_close(&fd);
    return is_true;
}

static bool may_enter(const Table *table, const Entry *entry, int share)
{
    for (int i = 0; i < table->count; i++) {
        const Entry *placed = &table->entries[i];

        if (placed->owner == entry->owner &&
            (strcmp(placed->player, entry->player) == 0 || --share == 0))
            return false;
    }
    return true;
}

static void fill(Checker *checker, Table *table, const Entry entries[], size_t count, int share)
{
    Result result;

    for (size_t i = 0; i < count && table->count < TABLE_SIZE; i++) {
        if (may_enter(table, &entries[i], share) && verify(checker, &entries[i], &result)) {
            table->entries[table->count] = entries[i];
            table->entries[table->count++].stated = result;
        }
    }
}

static int by_table_and_rank(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    int order = result_compare_in_tables(&a->stated, &b->stated);

    return order ? order : strcmp(a->name, b->name);
}

static void add_table(Checker *checker, const Entry entries[], size_t count, Rows *rows)
{
    Table table = {0};

    fill(checker, &table, entries, count, FAIR_SHARE);
    if (table.count >= FAIR_SHARE)
        fill(checker, &table, entries, count, TABLE_SIZE);
    qsort(table.entries, (size_t)table.count, sizeof(Entry), by_table_and_rank);
    for (int i = 0; i < table.count; i++) {
        Row row = entry_row(&table.entries[i], &table.entries[i].stated);

        row.place = i + 1;
        LIST_ADD(rows, row);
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
    LIST_FREE(&checker.accounts);
    return rows;
}
