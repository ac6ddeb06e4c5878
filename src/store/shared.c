/*
 * The names' claims put the candidates in order, and only those that reach a table are replayed.
 * Each owner has an allowance of work, so whoever floods the folder loses only their own places.
 */
#include "store/shared.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "store/entry.h"
#include "store/load.h"
#include "store/veil.h"

/* Work is counted in bytes replayed. */
enum {
    ALLOWANCE = TABLE_SIZE * HOST_RECORD_MAX,
    LEAST_COST = ALLOWANCE / 100,
    FALSE_CLAIM_COST = ALLOWANCE / 3 + 1,
};

/* Any account can name players, so one may fill only the places that no other account wants. */
enum { FAIR_SHARE = TABLE_SIZE / 2 };

typedef struct {
    uid_t owner;
    off_t spent;
} Account;

typedef struct {
    const Store *store;
    Day today;
    Account *accounts;
    size_t account_count;
} Audit;

/* A table in the making, with the entries that are in it. */
typedef struct {
    Table *table;
    Entry placed[TABLE_SIZE];
} Contest;

static Account *find_account(const Audit *audit, uid_t owner)
{
    for (size_t i = 0; i < audit->account_count; i++)
        if (audit->accounts[i].owner == owner)
            return &audit->accounts[i];
    return NULL;
}

static void charge(Audit *audit, uid_t owner, off_t cost)
{
    Account *account = find_account(audit, owner);

    if (!account) {
        audit->accounts = resize_array(audit->accounts, audit->account_count + 1, sizeof *account);
        account = &audit->accounts[audit->account_count++];
        *account = (Account){.owner = owner};
    }
    account->spent += cost;
}

static bool bears_out(const Store *store, const Result *result, const Entry *entry)
{
    Entry truth = entry_for(store, entry->kind, result);

    return result->is_ranked && truth.rules == entry->rules && truth.day == entry->day &&
           options_compare(truth.rules, truth.options, entry->options) == 0 &&
           entry_compare(&truth, entry) == 0;
}

/* Nothing is charged until the file is known to be its owner's own doing. */
static bool verify(Audit *audit, const Entry *entry, Result *result)
{
    const Account *account = find_account(audit, entry->owner);
    struct stat status;
    Game game;
    Error error;

    if (account && account->spent >= ALLOWANCE)
        return false;

    int fd = entry_open(audit->store, entry, &status);
    if (fd < 0)
        return false;

    bool is_true = load_record(fd, status.st_size, &game, &error);
    close(fd);
    if (is_true) {
        *result = result_of(&game);
        game_free(&game);
        is_true = bears_out(audit->store, result, entry);
    }
    if (is_true)
        charge(audit, entry->owner, status.st_size > LEAST_COST ? status.st_size : LEAST_COST);
    else
        charge(audit, entry->owner, FALSE_CLAIM_COST);
    return is_true;
}

static bool may_enter(const Contest *contest, const Entry *entry, int share)
{
    for (int i = 0; i < contest->table->count; i++) {
        const Entry *placed = &contest->placed[i];

        if (placed->owner == entry->owner &&
            (strcmp(placed->player, entry->player) == 0 || --share == 0))
            return false;
    }
    return true;
}

static void admit(Audit *audit, Contest *contest, const Entry entries[], size_t count, int share)
{
    for (size_t i = 0; i < count && contest->table->count < TABLE_SIZE; i++) {
        Result result;

        if (!may_enter(contest, &entries[i], share) || !verify(audit, &entries[i], &result))
            continue;
        entry_label(&entries[i], &result);
        result.is_veiled = veil_covers(audit->store, &result, audit->today);
        contest->placed[contest->table->count] = entries[i];
        table_insert(contest->table, &result);
    }
}

static void fill_table(Audit *audit, Table *table, const Entry entries[], size_t count)
{
    Contest contest = {.table = table};

    admit(audit, &contest, entries, count, FAIR_SHARE);
    if (table->count >= FAIR_SHARE)
        admit(audit, &contest, entries, count, TABLE_SIZE);
}

static int compare_tables(const Entry *a, const Entry *b)
{
    return options_compare(a->rules, a->options, b->options);
}

static int by_table_and_claim(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    int order = compare_tables(a, b);

    if (order == 0)
        order = entry_compare(a, b);
    return order ? order : strcmp(a->name, b->name);
}

/* One reading of the folder, which is most of the cost when there are many players. */
static Entries read_folder(const Store *store, const Rules *only_or_null)
{
    Entries all;

    entries_find(store, only_or_null ? only_or_null->name : "", &all);
    return all;
}

/* Those for the daily of `day`, or with 0 those for the best games. */
static Entries find_candidates(const Entries *all, const Rules *rules, Day day)
{
    char prefix[ENTRY_NAME_SIZE];
    Entries candidates = {0};

    if (day)
        text_format(prefix, sizeof prefix, "%s.%" PRIu32 ".", rules->name, day);
    else
        text_format(prefix, sizeof prefix, "%s.best.", rules->name);
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].rules == rules &&
            strncmp(all->items[i].name, prefix, strlen(prefix)) == 0)
            entries_add(&candidates, &all->items[i]);
    entries_sort(&candidates, by_table_and_claim);
    return candidates;
}

static void make_tables(Audit audit, const Entries *all, const Rules *rules, Tables *tables)
{
    Entries entries = find_candidates(all, rules, 0);

    *tables = (Tables){0};
    for (size_t first = 0, end = 0; first < entries.count; first = end) {
        const Entry *rivals = &entries.items[first];
        Table table = {0};

        while (end < entries.count && compare_tables(rivals, &entries.items[end]) == 0)
            end++;
        fill_table(&audit, &table, rivals, end - first);
        if (table.count > 0) {
            memcpy(table.options, table.best[0].options, sizeof table.options);
            *tables_add(tables, table.options) = table;
        }
    }
    entries_free(&entries);
    free(audit.accounts);
}

static void make_daily(Audit audit, const Entries *all, const Rules *rules, Day day, Table *table)
{
    Entries entries = find_candidates(all, rules, day);

    *table = (Table){0};
    rules_default_options(rules, table->options);
    fill_table(&audit, table, entries.items, entries.count);
    entries_free(&entries);
    free(audit.accounts);
}

void shared_tables(const Store *store, const Rules *rules, Day today, Tables *tables)
{
    Entries all = read_folder(store, rules);

    make_tables((Audit){.store = store, .today = today}, &all, rules, tables);
    entries_free(&all);
}

void shared_daily(const Store *store, const Rules *rules, Day day, Day today, Table *table)
{
    Entries all = read_folder(store, rules);

    make_daily((Audit){.store = store, .today = today}, &all, rules, day, table);
    entries_free(&all);
}

void shared_standings(const Store *store, const Rules *only_or_null, Day today,
                      Standings standings[MODE_COUNT])
{
    const Audit fresh = {.store = store, .today = today};
    Entries all = read_folder(store, only_or_null);

    for (int i = 0; i < MODE_COUNT; i++) {
        if (only_or_null && mode_at(i) != only_or_null)
            continue;
        make_tables(fresh, &all, mode_at(i), &standings[i].best);
        make_daily(fresh, &all, mode_at(i), today, &standings[i].daily);
    }
    entries_free(&all);
}
