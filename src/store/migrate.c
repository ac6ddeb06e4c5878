/*
 * Each entry at the top of the shared folder (host/old_name.h) moves to its table by one rename,
 * and is read where it lies until then. The file `migrating` in the account's folder is there from
 * before the first move until the standings have been counted.
 *
 * The old versions listed what a player had published in the player's file `published`, and took an
 * entry that was listed but missing to have been taken down. Those become struck entries.
 *
 * Version 2 kept each game's latest race in races/, and those join the past games. Its tickets are
 * removed. A race that it left waiting is filed like any other whose time is up.
 */
#include "store/migrate.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "core/calendar.h"
#include "core/text.h"
#include "store/host/entry.h"
#include "store/host/index.h"
#include "store/host/old_name.h"
#include "store/host/standings.h"

#define FLAG "migrating"
#define FIRST_DAY "first-day"
#define LIST "published"

enum { PATIENCE_MS = 500, LIST_SIZE = 16 * 1024 };

/* After a restore, a play account's entries may name another UID. A feed in use is left alone. */
static const char *next_own(const Store *store, DIR **top, OldName *old)
{
    struct stat status;

    for (const char *name; (name = file_next_name(top));) {
        if (!old_name_parse(name, old) ||
            (old->owner != geteuid() && !(store->is_hosted && *old->player)))
            continue;

        Path path = path_in(store->shared, "%s", name);
        if (lstat(path.text, &status) == 0 && S_ISREG(status.st_mode) &&
            status.st_uid == geteuid() &&
            (!old->is_feed || file_holder(path.text) == HELD_BY_NOBODY))
            return name;
    }
    return NULL;
}

static Entry entry_for(const HostAccount *self, const OldName *old, const char *player)
{
    return (Entry){self, table_of_games(old->stated.rules, old->stated.options, old->day), player,
                   ENTRY_SHOWN};
}

/* A damaged entry leaves its claim with no record, so that it does not look taken down. */
static bool move_entry(const HostAccount *self, const char *name, const OldName *old)
{
    Path path = path_in(self->store->shared, "%s", name);
    Entry entry = entry_for(self, old, old->player);
    Claim claim = claim_of(&old->stated, old->player), present = claim;
    int fd = shared_open(self->store, self->owner, name, &(struct stat){0});
    bool is_whole = fd >= 0;

    file_close(&fd);
    if (old->is_feed || (entry_read(&entry, &present) && entry_is_sound(&entry) &&
                         (!is_whole || claim_compare(&present, &claim) <= 0)))
        return unlink(path.text) == 0;
    if (is_whole)
        return index_move(self, entry.table.text, path.text, entry_path(&entry).text);
    return entry_write(&entry, &claim, -1) && unlink(path.text) == 0;
}

Day migrate_first_day(const HostAccount *self)
{
    char text[sizeof "20000101"];
    uint64_t day = 0;

    file_read_text(shared_own_path(self, FIRST_DAY).text, text, sizeof text);
    text_to_number(text, DAY_LAST, &day);
    return (Day)day;
}

/* The list had only a week's dailies, and so does not say which earlier ones were taken down. */
static bool note_first_day(const HostAccount *self)
{
    Label day = label_of("%" PRIu32, day_add(day_today(), 1 - DAYS_A_WEEK));
    return migrate_first_day(self) ||
           file_replace(shared_own_path(self, FIRST_DAY).text, day.text, strlen(day.text));
}

/*
 * The first line has the shared folder's inode and the player's name. If either has changed and the
 * player has no entry, or if the player is banned, the old versions published everything again.
 */
static bool convert_list(const HostAccount *self, const char *state, const char *player)
{
    char text[LIST_SIZE], *rest = text, heading[2 * PLAYER_SIZE];
    Path path = path_in(state, LIST);
    LIST_OF(OldName) missing = {0};
    struct stat folder;
    OldName old;

    if (!file_read_text(path.text, text, sizeof text) || stat(self->store->shared, &folder) != 0)
        return true;
    text_format(heading, sizeof heading, "%ju %s", (uintmax_t)folder.st_ino, player);

    bool applies = strcmp(strsep(&rest, "\n"), heading) == 0, is_done = note_first_day(self);
    while (rest)
        if (old_name_parse(strsep(&rest, "\n"), &old)) {
            Entry entry = entry_for(self, &old, player);

            if (entry_exists(&entry))
                applies = true;
            else
                LIST_ADD(&missing, old);
        }
    applies &= access(path_in(state, "banned").text, F_OK) != 0;
    for (size_t i = 0; applies && is_done && i < missing.count; i++) {
        Entry entry = entry_for(self, &missing.items[i], player);
        Claim claim = claim_of(&missing.items[i].stated, player);

        entry.state = ENTRY_STRUCK;
        is_done = entry_write(&entry, &claim, -1);
    }
    LIST_FREE(&missing);
    return is_done && unlink(path.text) == 0;
}

static bool convert_lists(const HostAccount *self)
{
    const Store *store = self->store;
    DIR *players = opendir(path_in(store->account, "players").text);
    bool is_done = store->is_hosted || convert_list(self, store->state, "");

    for (const char *name; (name = file_next_name(&players));)
        if (store_is_player_name(name))
            is_done &= convert_list(self, path_in(store->account, "players/%s", name).text, name);
    return is_done;
}

static int by_player(const void *left, const void *right)
{
    return strcmp(((const Claim *)left)->player, ((const Claim *)right)->player);
}

static void count_standings(const HostAccount *self)
{
    TableNames tables = entry_tables(self, NULL);
    Claims players = {0};

    for (size_t i = 0; i < tables.count; i++) {
        size_t kept = 0;

        index_read(self, tables.items[i].text, &players, &(int64_t){INT64_MAX});
        index_discard(self, tables.items[i].text);
        LIST_SORT(&players, by_player);
        for (size_t j = 0; j < players.count; j++)
            if (kept == 0 || by_player(&players.items[kept - 1], &players.items[j]) != 0)
                players.items[kept++] = players.items[j];
        players.count = kept;
    }
    for (size_t i = 0; i < players.count; i++)
        standings_update(self, players.items[i].player, day_today());
    LIST_FREE(&players);
    LIST_FREE(&tables);
}

static bool migrate(const HostAccount *self)
{
    DIR *top = opendir(self->store->shared);
    bool is_done = true;
    OldName old;

    for (const char *name; (name = next_own(self->store, &top, &old));)
        is_done &= move_entry(self, name, &old);
    if (!is_done || !convert_lists(self))
        return false;
    count_standings(self);
    return true;
}

static bool is_needed(const Store *store)
{
    HostAccount self = shared_self(store);
    DIR *top = opendir(store->shared);
    bool has_old = next_own(store, &top, &(OldName){0});

    if (top)
        closedir(top);
    return has_old || access(shared_own_path(&self, FLAG).text, F_OK) == 0 ||
           access(path_in(store->state, LIST).text, F_OK) == 0;
}

/* A name that does not begin with a date has the record take its place by its own. */
static void file_old_races(const Store *store)
{
    Path races = path_in(store->state, "races");
    DIR *folder = opendir(races.text);
    struct stat status;

    for (const char *name; (name = file_next_name(&folder));) {
        Path old = path_in(races.text, "%s", name);

        if (lstat(old.text, &status) != 0 || !S_ISREG(status.st_mode))
            continue;

        Path filed = path_in(store->state, "games/race-%jd-%s", (intmax_t)status.st_mtime, name);
        if (file_make_parents(filed.text) && access(filed.text, F_OK) != 0)
            file_move(old.text, filed.text);
    }
    rmdir(races.text);
}

static void remove_old_tickets(const Store *store)
{
    DIR *top = opendir(store->shared);

    for (const char *name; (name = file_next_name(&top));)
        if (fnmatch("*.race.*.qdt", name, 0) == 0 &&
            file_holder(path_in(store->shared, "%s", name).text) == HELD_BY_NOBODY)
            unlinkat(dirfd(top), name, 0);
}

bool migrate_store(const Store *store)
{
    static const char *const old_caches[] = {"catalog", "summary", "lock"};

    for (int i = 0; i < COUNT_OF(old_caches); i++)
        unlink(path_in(store->state, "index/%s", old_caches[i]).text);
    file_old_races(store);
    remove_old_tickets(store);
    if (!*store->shared || !is_needed(store))
        return true;

    HostAccount self = shared_join(store);
    Path flag = shared_own_path(&self, FLAG);

    shared_make_parents(&self, FLAG);

    int fd = file_create(flag.text, O_RDWR);
    /* If the flag has gone by the time that it is locked, another process has done the work. */
    bool is_done = fd >= 0 && held_lock_within(fd, 0, PATIENCE_MS) &&
                   (!file_is_at(fd, flag.text) || (migrate(&self) && unlink(flag.text) == 0));

    file_close(&fd);
    return is_done;
}
