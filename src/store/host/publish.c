#include "store/host/publish.h"

#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "core/calendar.h"
#include "core/text.h"
#include "modes/modes.h"
#include "store/history/stats.h"
#include "store/host/entrant.h"
#include "store/host/entry.h"
#include "store/host/live.h"
#include "store/host/standings.h"
#include "store/migrate.h"

enum { OTHER_TABLES_KEPT = 4, DAYS_KEPT = 31, REMOVALS_AT_ONCE = 32 };

typedef struct {
    const History *history;
    HostAccount self;
} Publisher;

/* What a table's struck entry says. */
typedef struct {
    bool is_there;
    Claim claim;
    int64_t time;
} Strike;

static Entry entry_in(const Publisher *publisher, TableName table, EntryState state)
{
    return (Entry){&publisher->self, table, publisher->self.store->player, state};
}

/* Renaming a file sets its ctime, so that is when an administrator's `mv` struck it. */
static Strike find_strike(const Publisher *publisher, TableName table)
{
    Entry struck = entry_in(publisher, table, ENTRY_STRUCK);
    struct stat status = {0};
    Strike strike = {.is_there = lstat(entry_path(&struck).text, &status) == 0};

    strike.time = status.st_ctime;
    if (strike.is_there && !entry_read(&struck, &strike.claim))
        strike.claim.key = (RankKey){{INT64_MIN}};
    return strike;
}

/* A better entry stays, and so does a daily's first attempt, even if this history lacks it. */
static bool is_to_stay(const Entry *entry, const Claim *offered, bool is_daily)
{
    Claim present;
    int order = entry_read(entry, &present) ? rank_key_compare(&present.key, &offered->key) : 0;

    return (is_daily ? order != 0 : order < 0) && entry_is_sound(entry);
}

static void offer(const Entry *entry, const Result *result, const char *file, bool is_daily)
{
    Claim claim = claim_of(result, entry->player);
    int record = file_open_regular(AT_FDCWD, history_path(entry->self->store, file).text, O_RDONLY,
                                   &(struct stat){0});

    if (record >= 0 && !entry_is_copy(entry, &claim, record) &&
        !is_to_stay(entry, &claim, is_daily))
        entry_write(entry, &claim, record);
    file_close(&record);
}

/* A process that had not yet seen the strike may have put the game back. */
static void remove_if_struck(const Entry *entry, const Strike *strike)
{
    Claim present;

    if (strike->is_there && entry_read(entry, &present) &&
        rank_key_compare(&present.key, &strike->claim.key) == 0)
        entry_move(entry, NULL);
}

/*
 * A strike covers its game and all before that in the history, among which may be one that an
 * earlier strike covered. It also covers any worse game that was begun before the strike. A daily
 * is never offered, though one that an earlier version entered stays.
 */
static void offer_best(const Publisher *publisher, const Rules *rules, const int *options)
{
    const PastGames *games = &publisher->history->games;
    Entry entry = entry_in(publisher, table_of_games(rules, options, 0), ENTRY_SHOWN);
    Strike strike = find_strike(publisher, entry.table);
    const PastGame *best = NULL;

    remove_if_struck(&entry, &strike);
    for (size_t i = 0; i < games->count; i++) {
        const Result *result = &games->items[i].result;

        if (result->rules != rules || !result->is_ranked ||
            options_compare(rules, result->options, options) != 0)
            continue;

        RankKey key = result_key(result);
        int order = strike.is_there ? rank_key_compare(&key, &strike.claim.key) : -1;

        if (order == 0)
            best = NULL;
        else if ((order < 0 || result->started > strike.time) && games->items[i].has_replay &&
                 !result_day(result) && (!best || result_compare(result, &best->result) < 0))
            best = &games->items[i];
    }
    if (best)
        offer(&entry, &best->result, best->name, false);
}

static bool is_among(const char *table, const TableName tables[], int count)
{
    for (int i = 0; i < count; i++)
        if (strcmp(table, tables[i].text) == 0)
            return true;
    return false;
}

/* The default options have a place, and so have the other sets that were played most lately. */
static void offer_bests(const Publisher *publisher, const Rules *rules)
{
    const PastGames *games = &publisher->history->games;
    TableName kept[1 + OTHER_TABLES_KEPT] = {table_of_games(rules, NULL, 0)};
    int defaults[OPTIONS_MAX], count = 1;

    rules_default_options(rules, defaults);
    offer_best(publisher, rules, defaults);
    for (size_t i = games->count; i-- > 0 && count < COUNT_OF(kept);) {
        const Result *result = &games->items[i].result;

        if (result->rules != rules || !result->is_ranked ||
            options_are_default(rules, result->options))
            continue;
        kept[count] = table_of_games(rules, result->options, 0);
        if (!is_among(kept[count].text, kept, count)) {
            offer_best(publisher, rules, result->options);
            count++;
        }
    }
    if (count < COUNT_OF(kept))
        return;

    TableNames tables = entry_tables(&publisher->self, BEST_PERIOD);
    for (size_t i = 0; i < tables.count; i++) {
        Entry entry = entry_in(publisher, tables.items[i], ENTRY_SHOWN);

        if (table_is_under(entry.table.text, kept[0].text) &&
            !is_among(entry.table.text, kept, count))
            entry_move(&entry, NULL);
    }
    LIST_FREE(&tables);
}

static void offer_dailies(const Publisher *publisher, const Rules *rules, Day today)
{
    Rows dailies = stats_dailies(publisher->history, rules);
    Day first = standings_first_day(today), migrated = migrate_first_day(&publisher->self);

    for (size_t i = 0; i < dailies.count; i++) {
        const Result *result = &dailies.items[i].result;
        Day day = result_day(result);

        if (day < first || day > today || !result->is_ranked)
            continue;

        Entry entry = entry_in(publisher, table_of_games(rules, NULL, day), ENTRY_SHOWN);
        Strike strike = find_strike(publisher, entry.table);

        remove_if_struck(&entry, &strike);
        if (!strike.is_there && (day >= migrated || migrated > today || entry_exists(&entry)))
            offer(&entry, result, dailies.items[i].file, true);
    }
    LIST_FREE(&dailies);
}

/* The key has the streak, and the last day on which it stands if the player plays no more. */
static void offer_streak(const Publisher *publisher, Day today)
{
    Entry entry = entry_in(publisher, (TableName){STREAK_TABLE}, ENTRY_SHOWN);
    int streak = stats_streak(publisher->history, today).days;
    Day last = today;

    while (streak > 0 && stats_streak(publisher->history, day_add(last, 1)).days == streak)
        last = day_add(last, 1);

    Claim claim = {.key = {{-streak, last}}};
    if (streak > 0 && !entry_is_copy(&entry, &claim, -1))
        entry_write(&entry, &claim, -1);
}

static int removals_left; /* nftw passes no context */

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return --removals_left == 0;
}

/*
 * The account's oldest day goes, for all of its players and a few files at a time. The days are
 * counted as well as dated, so that one visit with a wrong clock removes nothing.
 */
static void expire_dailies(const HostAccount *self, Day today)
{
    DIR *folder = opendir(shared_own_path(self, "").text);
    uint64_t day, oldest = DAY_LAST;
    int count = 0;

    for (const char *period; (period = file_next_name(&folder));)
        if (text_to_number(period, DAY_LAST, &day) && day >= DAY_FIRST) {
            oldest = day < oldest ? day : oldest;
            count++;
        }
    Label name = label_of("%" PRIu64, oldest);
    removals_left = REMOVALS_AT_ONCE;
    if (count > DAYS_KEPT && oldest < standings_first_day(today))
        nftw(shared_own_path(self, name.text).text, remove_one, OPEN_FOLDERS_MAX,
             FTW_PHYS | FTW_DEPTH);
}

/* A player's folder may have been renamed by hand, so it notes the name that its entries have. */
static void follow_rename(const Store *store)
{
    Path note = path_in(store->state, "entered-as");
    char old[PLAYER_SIZE];

    file_read_text(note.text, old, sizeof old);
    if (strcmp(old, store->player) == 0 || access(store->state, F_OK) != 0)
        return;
    if (!store_is_player_name(old) ||
        access(path_in(store->account, "players/%s", old).text, F_OK) == 0 ||
        entrant_rename(store, old, store->player))
        file_replace(note.text, store->player, strlen(store->player));
}

void publish_history(const History *history, Day today)
{
    const Store *store = history->store;

    if (!*store->shared || !migrate_store(store) || history->games.count == 0)
        return;

    Publisher publisher = {history, shared_join(store)};
    follow_rename(store);
    FOR_EACH_RANKED (rules)
        offer_bests(&publisher, rules);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        offer_dailies(&publisher, mode_at(mode), today);
    standings_update(&publisher.self, store->player, today);
    standings_note_champion(&publisher.self, today);
    offer_streak(&publisher, today);
    expire_dailies(&publisher.self, today);
    live_sweep(&publisher.self);
}
