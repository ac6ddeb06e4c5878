#include "store/arcade/disk.h"

#include <ftw.h>

#include "store/host/entry.h"

/* A game's end does not wait long for the lock: the next measure makes up for it. */
enum { BRIEF_PATIENCE = 200, DISK_BLOCK = 4096 };

static int64_t measured; /* nftw passes no context */

static Path total_path(const Store *store)
{
    return path_in(store->account, "disk");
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
    Entries entries = entries_of_player(store, name);

    measured = 0;
    nftw(account_path(store, name, NULL).text, add_file, OPEN_FOLDERS_MAX, FTW_PHYS);
    for (size_t i = 0; i < entries.count; i++)
        nftw(entry_path(store, &entries.items[i]).text, add_file, OPEN_FOLDERS_MAX, FTW_PHYS);
    LIST_FREE(&entries);
    return measured;
}

int64_t disk_noted(const Store *store, const char *name)
{
    return note_number(account_path(store, name, "size").text);
}

static void note_size(const Store *store, const char *name, int64_t size)
{
    int64_t change = size - disk_noted(store, name);
    int64_t total = note_number(total_path(store).text) + change;

    if (change != 0 && account_status(store, name) != ACCOUNT_NONE &&
        note_set_number(account_path(store, name, "size").text, size))
        note_set_number(total_path(store).text, total > size ? total : size);
}

void disk_measure(const Store *store, const char *name)
{
    note_size(store, name, measure(store, name));
}

bool disk_is_short(const Store *store)
{
    return store->disk_limit > 0 && note_number(total_path(store).text) >= store->disk_limit / 2;
}

bool disk_share_is_used(const Store *store)
{
    if (!*store->player || !disk_is_short(store))
        return false;

    Names names = accounts_list(store);
    int64_t all_alike = disk_noted(store, store->player) * (int64_t)names.count;

    LIST_FREE(&names);
    return all_alike >= store->disk_limit / 2;
}

void disk_update(Store *store)
{
    if (store->disk_limit == 0 || !*store->player)
        return;

    int64_t size = measure(store, store->player);
    int lock = notes_lock(store, LOCK_TO_CHANGE, BRIEF_PATIENCE);

    if (lock >= 0)
        note_size(store, store->player, size);
    file_close(&lock);
    store->is_full = disk_share_is_used(store);
}

void disk_recount(const Store *store)
{
    Names names = accounts_list(store);
    int64_t total = 0;

    for (size_t i = 0; i < names.count; i++)
        total += disk_noted(store, names.items[i].text);
    LIST_FREE(&names);
    note_set_number(total_path(store).text, total);
}
