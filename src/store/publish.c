/* The player's own files in the shared folder: adding the better ones, removing the rest. */
#include <stdint.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/text.h"
#include "store/archive.h"
#include "store/entry.h"
#include "store/history.h"
#include "store/shared.h"

enum { DAYS_KEPT = 7, OTHER_TABLES_KEPT = 4, UNFINISHED_FILE_SECONDS = 60 };

typedef struct {
    const Store *store;
    Day first_day;
    Entries entries; /* at most one for each table */
} Shelf;

static void remove_at(Shelf *shelf, Entry *entry)
{
    entry_remove(shelf->store, entry);
    *entry = shelf->entries.items[--shelf->entries.count];
}

static Entry *find_rival(const Shelf *shelf, const Entry *entry)
{
    for (size_t i = 0; i < shelf->entries.count; i++) {
        Entry *other = &shelf->entries.items[i];

        if (other->rules == entry->rules && other->day == entry->day &&
            options_compare(entry->rules, other->options, entry->options) == 0)
            return other;
    }
    return NULL;
}

static struct stat status_of(const Shelf *shelf, const Entry *entry)
{
    struct stat status = {0};

    if (lstat(path_in(shelf->store->shared, "%s", entry->name).text, &status) != 0)
        status.st_uid = (uid_t)-1;
    return status;
}

/* Whether a file that would not open is ours, and too old to be still in the writing. */
static bool is_debris(const Shelf *shelf, const Entry *entry)
{
    struct stat status = status_of(shelf, entry);

    return status.st_uid == entry->owner && status.st_mtime < time(NULL) - UNFINISHED_FILE_SECONDS;
}

/* Two processes at once can each add an entry to a table. Both then drop the same one. */
static void shelve(Shelf *shelf, const Entry *entry)
{
    Entry *rival = find_rival(shelf, entry);

    if (rival) {
        int order = entry_compare(entry, rival);

        if ((order ? order : strcmp(entry->name, rival->name)) >= 0) {
            entry_remove(shelf->store, entry);
            return;
        }
        remove_at(shelf, rival);
    }
    entries_add(&shelf->entries, entry);
}

/* A play account tidies up after all of its players, as some never come back. */
static void inspect(Shelf *shelf, const Entry *entry)
{
    bool is_mine = strcmp(entry->player, shelf->store->player) == 0;
    bool has_expired = entry->kind == ENTRY_DAILY && entry->day < shelf->first_day;
    struct stat status;

    if (!is_mine && !has_expired && entry->kind != ENTRY_LIVE)
        return;

    int fd = entry_open(shelf->store, entry, &status);
    if (fd < 0 ? is_debris(shelf, entry)
               : has_expired || (entry->kind == ENTRY_LIVE && !entry_is_held(fd)))
        entry_remove(shelf->store, entry);
    else if (fd >= 0 && entry->kind != ENTRY_LIVE)
        shelve(shelf, entry);
    file_close(&fd);
}

static void reload(Shelf *shelf)
{
    char owner_part[ENTRY_NAME_SIZE];
    uid_t owner = geteuid();
    Entries found;

    text_format(owner_part, sizeof owner_part, ".%ju.@", (uintmax_t)owner);
    entries_find(shelf->store, owner_part, &found);
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i].owner == owner && !entry_is_own_feed(&found.items[i]))
            inspect(shelf, &found.items[i]);
    entries_free(&found);
}

/* The tables with other options give way to each other, oldest first. */
static void make_room(Shelf *shelf, const Rules *rules)
{
    Entry *oldest = NULL;
    int count = 0;

    for (size_t i = 0; i < shelf->entries.count; i++) {
        Entry *entry = &shelf->entries.items[i];

        if (entry->rules != rules || options_are_default(rules, entry->options))
            continue;
        count++;
        if (!oldest || status_of(shelf, entry).st_mtime < status_of(shelf, oldest).st_mtime)
            oldest = entry;
    }
    if (count >= OTHER_TABLES_KEPT)
        remove_at(shelf, oldest);
}

static void offer(Shelf *shelf, EntryKind kind, const Result *result)
{
    if (!result->is_ranked)
        return;

    Entry entry = entry_for(shelf->store, kind, result);
    const Entry *rival = find_rival(shelf, &entry);

    if (kind == ENTRY_DAILY ? rival || entry.day < shelf->first_day
                            : rival && entry_compare(rival, &entry) <= 0)
        return;

    int record = result_open(shelf->store, result);
    int copy = record < 0 ? -1 : entry_create(shelf->store, &entry, record);

    if (copy >= 0) {
        if (!rival && !options_are_default(entry.rules, entry.options))
            make_room(shelf, entry.rules);
        shelve(shelf, &entry);
    }
    file_close(&copy);
    file_close(&record);
}

static bool has_table(const Shelf *shelf, const Result *result)
{
    Entry entry = entry_for(shelf->store, ENTRY_BEST, result);

    return find_rival(shelf, &entry);
}

/* Offers the mode's dailies and best games; with `only`, just the best with the same options. */
static void offer_history(Shelf *shelf, const Rules *rules, const Result *only)
{
    Results history, dailies;
    Tables tables;

    history_list(shelf->store, rules, &history);
    tables_from_results(&history, &tables);
    for (size_t i = 0; i < tables.count; i++)
        if (only ? options_compare(rules, only->options, tables.items[i].options) == 0
                 : i <= OTHER_TABLES_KEPT)
            offer(shelf, ENTRY_BEST, &tables.items[i].best[0]);
    history_dailies(&history, &dailies);
    for (size_t i = 0; i < dailies.count; i++)
        offer(shelf, ENTRY_DAILY, &dailies.items[i]);
    results_free(&dailies);
    tables_free(&tables);
    results_free(&history);
}

void shared_publish(const Store *store, const Result *latest, Day today)
{
    Shelf shelf = {.store = store, .first_day = today};
    Summary summary;

    if (!*store->shared || !*store->state)
        return;
    for (int day = 1; day < DAYS_KEPT; day++)
        shelf.first_day = day_before(shelf.first_day);
    reload(&shelf);
    archive_summary(store, today, &summary);

    /* The whole history is read only for a player, or a table, that is new to the folder. */
    bool is_newcomer = shelf.entries.count == 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (is_newcomer && summary.played[mode] > 0)
            offer_history(&shelf, mode_at(mode), NULL);
        offer(&shelf, ENTRY_BEST, &summary.highlights[mode][HIGHLIGHT_BEST]);
        offer(&shelf, ENTRY_DAILY, &summary.highlights[mode][HIGHLIGHT_DAILY]);
    }
    if (latest && has_table(&shelf, latest))
        offer(&shelf, ENTRY_BEST, latest);
    else if (latest)
        offer_history(&shelf, latest->rules, latest);
    entries_free(&shelf.entries);
}
