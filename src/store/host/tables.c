/* The claims put the entries in order, and only those that are shown are replayed. */
#include "store/host/tables.h"

#include "store/host/reading.h"

/* Any account can name players, so one that takes more places must not hide the other accounts. */
enum { FAIR_SHARE = TABLE_SIZE / 2 };

/* The entries that a table shows: the top ten, and some of those below. */
typedef struct {
    int count;
    uid_t owners[2 * TABLE_SIZE];
    const char *players[2 * TABLE_SIZE];
    uid_t crowder; /* the account that has more than its share of the top ten, if any */
    int owed;      /* how many more rows the others get because of that */
} Shown;

static bool has_player(const Shown *shown, uid_t owner, const char *player)
{
    for (int i = 0; i < shown->count; i++)
        if (shown->owners[i] == owner && *shown->players[i] == *player &&
            strcmp(shown->players[i], player) == 0)
            return true;
    return false;
}

static void find_crowder(Shown *shown)
{
    for (int i = 0; i < TABLE_SIZE; i++) {
        int others = 0;

        for (int j = 0; j < TABLE_SIZE; j++)
            others += shown->owners[j] != shown->owners[i];
        if (others < FAIR_SHARE) {
            shown->crowder = shown->owners[i];
            shown->owed = FAIR_SHARE - others;
        }
    }
}

/*
 * Below the top ten, a place counts the claims above it, as nobody has replayed those. A day's
 * table has the whole games of earlier versions only until it has a puzzle.
 */
static void add_table(Reading *reading, const HostTable *table, Rows *rows)
{
    Shown shown = {0};
    int place = 0;
    Row row;

    for (size_t i = 0; i < table->claims.count; i++) {
        const Claim *claim = &table->claims.items[i];
        const ClaimSource *source = reading_source(reading, claim);
        bool is_owed = shown.owed > 0 && source->owner != shown.crowder;

        if (shown.count >= TABLE_SIZE && !is_owed &&
            !shared_is_own(reading->store, source->owner, claim->player)) {
            place++;
        } else if (!has_player(&shown, source->owner, claim->player) &&
                   reading_verify(reading, source, table->name.text, claim->player, &claim->key,
                                  &row) &&
                   (shown.count == 0 ||
                    row.result.rules == rows->items[rows->count - 1].result.rules)) {
            row.place = ++place;
            LIST_ADD(rows, row);
            shown.owners[shown.count] = source->owner;
            shown.players[shown.count++] = claim->player;
            shown.owed -= is_owed;
            if (shown.count == TABLE_SIZE)
                find_crowder(&shown);
        }
    }
}

static int by_options_and_place(const void *left, const void *right)
{
    const Row *a = left, *b = right;
    int order = options_compare(a->result.rules, a->result.options, b->result.options);

    return order ? order : ORDER(a->place, b->place);
}

Rows host_tables(const Store *store, const Rules *rules, Day day)
{
    Reading reading = {.store = store};
    Rows rows = {0};

    reading_gather(&reading, table_of_games(rules, NULL, day));
    for (size_t i = 0; i < reading.tables.count; i++)
        add_table(&reading, &reading.tables.items[i], &rows);
    reading_free(&reading);
    LIST_SORT(&rows, by_options_and_place);
    return rows;
}
