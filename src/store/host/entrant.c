#include "store/host/entrant.h"

#include "store/host/entry.h"
#include "store/host/standings.h"
#include "store/migrate.h"

enum { DISK_BLOCK = 4096 };

/* Moves the entries like `from` in every table of `game`, or with NULL of all. `to` may be NULL. */
static bool move_all(const Store *store, const Rules *game, Entry from, const Entry *to)
{
    bool is_done = migrate_store(store);
    HostAccount self = shared_self(store);
    TableNames tables = entry_tables(&self, NULL);

    entry_add_tables(&self, SOLVED_PERIOD, &tables);
    for (size_t i = 0; i < tables.count && is_done; i++) {
        Entry entry = {&self, tables.items[i], from.player, from.state};

        if (game && !table_is_of_game(entry.table.text, game))
            continue;
        is_done =
            entry_move(&entry, to ? &(Entry){&self, entry.table, to->player, to->state} : NULL);
    }
    LIST_FREE(&tables);
    return is_done;
}

bool entrant_rename(const Store *store, const char *from, const char *to)
{
    bool is_done = true;

    /* The struck go first, so that they are never missing beside the others. */
    for (EntryState state = ENTRY_STATE_COUNT; is_done && state-- > 0;)
        is_done = move_all(store, NULL, (Entry){.player = from, .state = state},
                           to ? &(Entry){.player = to, .state = state} : NULL);
    return is_done;
}

bool entrant_remove(const Store *store, const char *name)
{
    return entrant_rename(store, name, NULL);
}

bool entrant_set_banned(const Store *store, const char *name, bool is_banned)
{
    Entry shown = {.player = name}, banned = {.player = name, .state = ENTRY_BANNED};

    return is_banned ? move_all(store, NULL, shown, &banned)
                     : move_all(store, NULL, banned, &shown);
}

bool entrant_strike(const Store *store, const char *name, const Rules *game, Day today)
{
    Entry struck = {.player = name, .state = ENTRY_STRUCK};
    bool is_done = move_all(store, game, (Entry){.player = name}, &struck) &&
                   move_all(store, game, (Entry){.player = name, .state = ENTRY_BANNED}, &struck);
    HostAccount self = shared_self(store);

    standings_update(&self, name, today);
    return is_done;
}

int64_t entrant_size(const Store *store, const char *name)
{
    HostAccount self = shared_self(store);
    TableNames tables = entry_tables(&self, NULL);
    struct stat status;
    int64_t size = 0;

    for (size_t i = 0; i < tables.count; i++)
        if (lstat(entry_path(&(Entry){&self, tables.items[i], name, ENTRY_SHOWN}).text, &status) ==
            0)
            size += (status.st_size + DISK_BLOCK - 1) / DISK_BLOCK * DISK_BLOCK;
    LIST_FREE(&tables);
    return size;
}
