#include "store/arcade/moderate.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "store/arcade/codes.h"
#include "store/arcade/disk.h"
#include "store/arcade/door.h"
#include "store/arcade/log.h"
#include "store/host/entry.h"
#include "store/host/publish.h"
#include "store/host/published.h"

static bool take_down(const Store *store, const char *name)
{
    Entries entries = entries_of_player(store, name);
    bool is_done = true;

    for (size_t i = 0; i < entries.count && is_done; i++)
        is_done = unlink(entry_path(store, &entries.items[i]).text) == 0 || errno == ENOENT;
    LIST_FREE(&entries);
    return is_done;
}

static bool clear_out(const Store *store, const char *name, const char *why)
{
    code_withdraw(store, name);
    return door_dismiss(store, name, why) && take_down(store, name);
}

void moderate_republish(const Store *store, const char *name)
{
    Store theirs = *store;
    History history = {.store = &theirs};

    take_down(store, name);
    if (account_status(store, name) != ACCOUNT_GOOD)
        return;
    store_set_player(&theirs, name);
    published_forget(&theirs);
    history_read(&history, -1);
    publish_history(&history, day_today());
    history_close(&history);
}

bool moderate_ban(const Store *store, const char *name)
{
    if (!note_write(account_path(store, name, "banned").text, ""))
        return false;
    log_event("banned %s", name);
    return clear_out(store, name, "");
}

bool moderate_unban(const Store *store, const char *name)
{
    if (account_status(store, name) == ACCOUNT_REMOVED
            ? !account_erase(store, name)
            : unlink(account_path(store, name, "banned").text) != 0)
        return false;
    log_event("unbanned %s", name);
    moderate_republish(store, name);
    return true;
}

static void keep_only_keys(Path path)
{
    DIR *folder = opendir(path.text);

    if (!folder)
        return;
    for (const struct dirent *file; (file = readdir(folder));)
        if (*file->d_name != '.' && strcmp(file->d_name, "keys") != 0)
            file_remove_tree(path_in(path.text, "%s", file->d_name).text);
    closedir(folder);
}

bool moderate_remove(const Store *store, const char *name)
{
    Path removed = account_removed_path(store, name);

    if (!clear_out(store, name, "your account has been removed from this arcade") ||
        !file_make_parents(removed.text) ||
        rename(account_path(store, name, NULL).text, removed.text) != 0)
        return false;
    keep_only_keys(removed);
    disk_recount(store);
    log_event("removed %s", name);
    return true;
}

bool moderate_delete(const Store *store, const char *name)
{
    if (account_status(store, name) != ACCOUNT_GOOD) {
        errno = EPERM;
        return false;
    }
    if (!clear_out(store, name, "your account has been deleted") || !account_erase(store, name))
        return false;
    disk_recount(store);
    log_event("deleted %s, at their own wish", name);
    return true;
}

bool moderate_rename(const Store *store, const char *from, const char *to)
{
    DoorWords why;
    Keyring keys;

    text_format(why.text, sizeof why.text, "you are now called %s; please connect again", to);
    account_read_keys(store, from, &keys);
    if (!account_index(store, to, &keys) || !clear_out(store, from, why.text) ||
        rename(account_path(store, from, NULL).text, account_path(store, to, NULL).text) != 0)
        return false;
    account_unindex(store, from, &keys);
    moderate_republish(store, to);
    log_event("renamed %s to %s", from, to);
    return true;
}
