#include "store/host/publish.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/calendar.h"
#include "core/text.h"
#include "modes/modes.h"
#include "store/history/stats.h"
#include "store/host/entry.h"
#include "store/host/published.h"
#include "store/load.h"

enum { OTHER_TABLES_KEPT = 4, UNFINISHED_FILE_SECONDS = 60 };

typedef struct {
    const Store *store;
    Day first_day;   /* of the dailies that are kept */
    Entries entries; /* the player's own, at most one for each table */
    Published before, now;
} Publisher;

static void remove_own(Publisher *publisher, Entry *entry)
{
    entry_remove(publisher->store, entry);
    *entry = publisher->entries.items[--publisher->entries.count];
}

static Entry *find_in_same_table(const Publisher *publisher, const Entry *entry)
{
    for (size_t i = 0; i < publisher->entries.count; i++) {
        Entry *other = &publisher->entries.items[i];

        if (other->day == entry->day && result_shares_table(&other->stated, &entry->stated))
            return other;
    }
    return NULL;
}

/* Two processes at once can each add an entry to a table. Both then drop the same one. */
static void keep_better(Publisher *publisher, const Entry *entry)
{
    Entry *other = find_in_same_table(publisher, entry);

    if (!other) {
        LIST_ADD(&publisher->entries, *entry);
        return;
    }

    int order = result_compare(&entry->stated, &other->stated);
    bool is_better = (order ? order : strcmp(entry->name, other->name)) < 0;

    entry_remove(publisher->store, is_better ? other : entry);
    if (is_better)
        *other = *entry;
}

/* Whether a file that would not open is ours, and too old to be still in the writing. */
static bool is_abandoned(const Store *store, const Entry *entry)
{
    struct stat status;

    return lstat(entry_path(store, entry).text, &status) == 0 && status.st_uid == entry->owner &&
           status.st_mtime < time(NULL) - UNFINISHED_FILE_SECONDS;
}

/* A play account tidies up after all of its players, as some never come back. */
static void inspect(Publisher *publisher, const Entry *entry)
{
    const Store *store = publisher->store;
    bool has_expired = entry->kind == ENTRY_DAILY && entry->day < publisher->first_day;
    struct stat status;

    if (strcmp(entry->player, store->player) != 0 && !has_expired && entry->kind != ENTRY_LIVE)
        return;

    int fd = entry_open(store, entry, &status);
    if (fd < 0 && is_abandoned(store, entry))
        entry_remove(store, entry);
    if (fd >= 0 && !load_is_newer(fd)) {
        if (has_expired || (entry->kind == ENTRY_LIVE && held_by(fd, 0, 1) == HELD_BY_NOBODY))
            entry_remove(store, entry);
        else if (entry->kind != ENTRY_LIVE)
            keep_better(publisher, entry);
    }
    file_close(&fd);
}

/*
 * The account keeps the dailies of its latest days: a week's and one more. They are counted from
 * the entries and not from the clock, so that one visit with a wrong date removes nothing.
 */
static Day first_day_kept(const Entries *found)
{
    Day first = DAY_LAST + 1;

    for (int kept = 0; kept <= DAYS_A_WEEK; kept++) {
        Day latest = 0;

        for (const Entry *entry = found->items; entry && entry < found->items + found->count;
             entry++)
            if (entry->owner == geteuid() && entry->day < first && entry->day > latest)
                latest = entry->day;
        first = latest;
    }
    return first;
}

static void find_own_entries(Publisher *publisher)
{
    char owner_part[ENTRY_NAME_SIZE];
    uid_t owner = geteuid();

    text_format(owner_part, sizeof owner_part, ".%ju.@", (uintmax_t)owner);

    Entries found = entries_find(publisher->store, publisher->store->is_arcade ? "" : owner_part);
    publisher->first_day = first_day_kept(&found);
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i].owner == owner)
            inspect(publisher, &found.items[i]);
    LIST_FREE(&found);
}

/* A player whose folder has been renamed by hand left the same game under the old name. */
static void remove_under_old_name(const Store *store, const Entry *entry)
{
    char time_part[ENTRY_NAME_SIZE];

    text_format(time_part, sizeof time_part, ".%" PRIu32 ".", entry->stated.time);

    Entries found = entries_find(store, time_part);
    for (const Entry *twin = found.items; twin && twin < found.items + found.count; twin++)
        if (twin->owner == entry->owner && *twin->player && twin->kind == entry->kind &&
            twin->day == entry->day && result_shares_table(&twin->stated, &entry->stated) &&
            result_compare(&twin->stated, &entry->stated) == 0 &&
            access(path_in(store->account, "players/%s", twin->player).text, F_OK) != 0)
            entry_remove(store, twin);
    LIST_FREE(&found);
}

/* Publishes `game`, if any, unless it was taken down or its table has the one that counts. */
static void offer(Publisher *publisher, EntryKind kind, const PastGame *game)
{
    if (!game || !game->result.is_ranked)
        return;

    Entry entry = entry_for(publisher->store, kind, &game->result);
    const Entry *other = find_in_same_table(publisher, &entry);
    struct stat status;

    if (published_has(&publisher->before, &entry) ||
        (other && (kind == ENTRY_DAILY || result_compare(&other->stated, &entry.stated) <= 0))) {
        published_add(&publisher->now, &entry);
        return;
    }

    Path path = history_path(publisher->store, game->name);
    int record = file_open_regular(AT_FDCWD, path.text, O_RDONLY, &status);
    int copy = record < 0 ? -1 : entry_create(publisher->store, &entry, record);

    if (copy >= 0) {
        keep_better(publisher, &entry);
        published_add(&publisher->now, &entry);
        if (*publisher->store->account)
            remove_under_old_name(publisher->store, &entry);
    }
    file_close(&copy);
    file_close(&record);
}

static bool is_in_other_table(const Result *result, const Rules *rules)
{
    return result->rules == rules && !options_are_default(rules, result->options);
}

static bool is_among(const Result *result, const Result *const tables[], int count)
{
    for (int i = 0; i < count; i++)
        if (result_shares_table(result, tables[i]))
            return true;
    return false;
}

/* The sets of options that were played most lately get the places. */
static void offer_other_tables(Publisher *publisher, const History *history, const Rules *rules)
{
    const Result *latest[OTHER_TABLES_KEPT];
    int count = 0;

    for (size_t i = history->games.count; i-- > 0 && count < OTHER_TABLES_KEPT;) {
        const Result *result = &history->games.items[i].result;

        if (result->is_ranked && is_in_other_table(result, rules) &&
            !is_among(result, latest, count)) {
            latest[count++] = result;
            offer(publisher, ENTRY_BEST, stats_best(history, rules, result->options));
        }
    }
    for (size_t i = publisher->entries.count, room = OTHER_TABLES_KEPT - count; i-- > 0;) {
        Entry *entry = &publisher->entries.items[i];

        if (!is_in_other_table(&entry->stated, rules) || is_among(&entry->stated, latest, count))
            continue;
        if (room > 0)
            room--;
        else
            remove_own(publisher, entry);
    }
}

static void offer_tables(Publisher *publisher, const History *history, const Rules *rules)
{
    int defaults[OPTIONS_MAX];

    rules_default_options(rules, defaults);
    offer(publisher, ENTRY_BEST, stats_best(history, rules, defaults));
    offer_other_tables(publisher, history, rules);
}

void publish_history(const History *history, Day today)
{
    Publisher publisher = {.store = history->store};

    if (!*publisher.store->shared || !*publisher.store->state)
        return;
    find_own_entries(&publisher);
    published_load(publisher.store, publisher.entries.count > 0, &publisher.before);
    published_begin(publisher.store, &publisher.now);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const Rules *rules = mode_at(mode);

        offer_tables(&publisher, history, rules);
        if (mode_form(rules, FORM_CLIMB))
            offer_tables(&publisher, history, mode_form(rules, FORM_CLIMB));
        Day day = today;
        for (int i = 0; i < DAYS_A_WEEK; i++, day = day_before(day))
            offer(&publisher, ENTRY_DAILY, stats_daily(history, rules, day));
    }
    if (strcmp(publisher.before.text, publisher.now.text) != 0)
        published_save(publisher.store, &publisher.now);
    LIST_FREE(&publisher.entries);
}
