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

bool host_best_of(const Person *person, const Rules *rules, Row *row)
{
    TableName table = table_of_games(rules, NULL, 0);
    Reading reading = {.store = person->account.store};
    int place;

    reading_gather(&reading, table);

    const Claim *claim = reading_find(&reading, person, &place);
    bool is_true = claim && reading_verify(&reading, reading_source(&reading, claim), table.text,
                                           claim->player, &claim->key, row);
    if (is_true)
        row->place = place;
    reading_free(&reading);
    return is_true;
}

int host_streak_of(const Person *person, Day today)
{
    enum { LONGEST = 99999 };
    const HostAccount *account = &person->account;
    int fd = shared_open(account->store, account->owner,
                         path_in(account->folder, STREAK_TABLE "/@%s", person->player).text,
                         &(struct stat){0});
    Claim claim;
    bool stands = claim_read(fd, &claim) && claim.key.parts[0] < 0 &&
                  claim.key.parts[0] >= -LONGEST && claim.key.parts[1] >= today;

    file_close(&fd);
    return stands ? (int)-claim.key.parts[0] : 0;
}
