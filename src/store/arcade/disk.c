#include "store/arcade/disk.h"

#include <fcntl.h>
#include <ftw.h>
#include <unistd.h>

#include "store/history/prune.h"
#include "store/host/entrant.h"

/* A game's end does not wait long for the lock: the next measure makes up for it. */
enum { BRIEF_PATIENCE = 200, DISK_BLOCK = 4096 };

typedef struct {
    int64_t bytes, players;
} Total;

typedef struct {
    Name name;
    int64_t bytes;
} Usage;

static int64_t measured; /* nftw passes no context */

static Path total_path(const Store *store)
{
    return path_in(store->account, "disk");
}

static Total read_total(const Store *store)
{
    int64_t numbers[2];

    note_pair(total_path(store).text, numbers);
    return (Total){numbers[0], numbers[1]};
}

static void write_total(const Store *store, Total total)
{
    note_set_pair(total_path(store).text, (int64_t[]){total.bytes, total.players});
}

static int add_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)path, (void)place;
    if (kind != FTW_NS)
        measured += (status->st_size + DISK_BLOCK - 1) / DISK_BLOCK * DISK_BLOCK;
    return 0;
}

static int64_t measure(const Store *store, const char *name)
{
    measured = entrant_size(store, name);
    nftw(account_path(store, name, NULL).text, add_file, OPEN_FOLDERS_MAX, FTW_PHYS);
    return measured;
}

int64_t disk_noted(const Store *store, const char *name)
{
    return note_number(account_path(store, name, "size").text);
}

static void note_size(const Store *store, const char *name, int64_t size)
{
    int64_t before = disk_noted(store, name);
    Total total = read_total(store);

    if (account_status(store, name) == ACCOUNT_NONE ||
        (size != before && !note_set_number(account_path(store, name, "size").text, size)))
        return;
    if (before == 0 || total.players == 0 || total.bytes < before)
        disk_recount(store);
    else if (size != before)
        write_total(store, (Total){total.bytes + size - before, total.players});
}

void disk_measure(const Store *store, const char *name)
{
    note_size(store, name, measure(store, name));
}

/* Returns the size of the store's player. */
static int64_t measure_own(const Store *store)
{
    int64_t size = measure(store, store->player);
    int lock = notes_lock(store, LOCK_TO_CHANGE, BRIEF_PATIENCE);

    if (lock >= 0)
        note_size(store, store->player, size);
    file_close(&lock);
    return size;
}

bool disk_is_short(const Store *store)
{
    return store->disk_limit > 0 && read_total(store).bytes >= store->disk_limit / 2;
}

static bool is_used_up(const Store *store)
{
    return store->disk_limit > 0 && read_total(store).bytes >= store->disk_limit;
}

/* How far a player of this size is over their share, but no more than the disk is short by. */
static int64_t excess_of(const Store *store, int64_t size)
{
    Total total = read_total(store);
    int64_t half = store->disk_limit / 2;
    int64_t over_share = total.players > 0 ? size - half / total.players : 0;
    int64_t excess = over_share < total.bytes - half ? over_share : total.bytes - half;

    return excess > 0 ? excess : 0;
}

/* Returns whether any replay went. */
static bool prune_to_share(History *history, Day today, bool spares_needed)
{
    int64_t used = prune_disk_use(history);
    int64_t excess = excess_of(history->store, measure_own(history->store));
    int64_t room = used > excess ? used - excess : 0;

    prune_history(history, today, (ReplayRoom){room, spares_needed ? used : room});
    if (prune_disk_use(history) == used)
        return false;
    measure_own(history->store);
    return true;
}

static bool prune_player(const Store *store, const char *name, Day today)
{
    Store theirs = *store;
    History history = {.store = &theirs};

    store_set_player(&theirs, name);

    bool has_freed = history_has_replays(&theirs) && history_read(&history, -1) &&
                     prune_to_share(&history, today, false);
    history_close(&history);
    return has_freed;
}

static int by_size(const void *left, const void *right)
{
    const Usage *a = left, *b = right;

    return ORDER(b->bytes, a->bytes);
}

/* Prunes the largest who can spare a replay, and only that one, so that it never takes long. */
static bool prune_another(const Store *store, Day today)
{
    Names names = accounts_list(store);
    LIST_OF(Usage) usages = {0};
    bool has_freed = false;

    for (size_t i = 0; i < names.count; i++)
        if (strcmp(names.items[i].text, store->player) != 0)
            LIST_ADD(&usages, (Usage){names.items[i], disk_noted(store, names.items[i].text)});
    LIST_SORT(&usages, by_size);
    for (size_t i = 0; i < usages.count && !has_freed; i++)
        has_freed = excess_of(store, usages.items[i].bytes) > 0 &&
                    prune_player(store, usages.items[i].name.text, today);
    LIST_FREE(&usages);
    LIST_FREE(&names);
    return has_freed;
}

Path disk_full_mark(const Store *store, const char *name)
{
    return account_path(store, name, "full");
}

static void set_full(Store *store, bool is_full)
{
    Path mark = disk_full_mark(store, store->player);
    int fd = is_full && access(store->state, F_OK) == 0 ? file_create(mark.text, O_WRONLY) : -1;

    file_close(&fd);
    if (!is_full)
        unlink(mark.text);
    store->is_full = is_full;
}

void disk_update(Store *store, History *history, Day today)
{
    bool is_stuck = false;

    if (!*store->player)
        return;
    prune_history(history, today, (ReplayRoom){QUOTA_BYTES, QUOTA_BYTES});
    if (store->disk_limit > 0)
        prune_to_share(history, today, true);
    if (is_used_up(store) && !prune_another(store, today)) {
        prune_to_share(history, today, false);
        is_stuck = prune_disk_use(history) == 0 && is_used_up(store) &&
                   excess_of(store, disk_noted(store, store->player)) > 0;
    }
    /* Replays stay over the quota only if their results cannot be written. */
    set_full(store, is_stuck || prune_disk_use(history) > QUOTA_BYTES);
}

void disk_check_at_login(Store *store, Day today)
{
    History history = {.store = store};

    if (!*store->player || access(disk_full_mark(store, store->player).text, F_OK) != 0)
        return;
    history_read(&history, -1);
    disk_update(store, &history, today);
    history_close(&history);
}

void disk_recount(const Store *store)
{
    Names names = accounts_list(store);
    Total total = {.players = (int64_t)names.count};

    for (size_t i = 0; i < names.count; i++)
        total.bytes += disk_noted(store, names.items[i].text);
    LIST_FREE(&names);
    write_total(store, total);
}
