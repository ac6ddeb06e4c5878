#include "store/arcade/moderate.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/text.h"
#include "store/arcade/codes.h"
#include "store/arcade/disk.h"
#include "store/arcade/door.h"
#include "store/arcade/log.h"
#include "store/host/entrant.h"
#include "store/host/publish.h"
#include "store/migrate.h"

static Path unsettled_path(const Store *store)
{
    return path_in(store->account, "unsettled");
}

static Store store_of(const Store *store, const char *name)
{
    Store theirs = *store;

    store_set_player(&theirs, name);
    return theirs;
}

static void keep_only_keys(Path path)
{
    DIR *folder = opendir(path.text);

    for (const char *file; (file = file_next_name(&folder));)
        if (strcmp(file, "keys") != 0)
            file_remove_tree(path_in(path.text, "%s", file).text);
}

static Path kept_mark(const Store *store, const char *name)
{
    return path_in(account_removed_path(store, name).text, "kept");
}

bool moderate_has_kept_games(const Store *store, const char *name)
{
    return access(kept_mark(store, name).text, F_OK) == 0;
}

bool moderate_settle(const Store *store, const char *name)
{
    AccountStatus status = account_status(store, name);
    Store theirs = store_of(store, name);
    History history = {.store = &theirs};

    if (status == ACCOUNT_NONE ||
        (status == ACCOUNT_REMOVED && !moderate_has_kept_games(store, name))) {
        keep_only_keys(account_removed_path(store, name));
        return entrant_remove(store, name);
    }
    if (!entrant_set_banned(store, name, status != ACCOUNT_GOOD))
        return false;
    if (status == ACCOUNT_GOOD) {
        history_read(&history, -1);
        publish_history(&history, day_today());
        history_close(&history);
    }
    return true;
}

/* `to` is the same as `from`, but in a rename. */
static bool settle_change(const Store *store, const char *from, const char *to)
{
    bool is_renamed = strcmp(from, to) != 0 && account_status(store, from) == ACCOUNT_NONE;
    Keyring keys;

    if (is_renamed) {
        account_read_keys(store, to, &keys);
        account_unindex(store, from, &keys);
    }
    if ((is_renamed && !entrant_rename(store, from, to)) ||
        !moderate_settle(store, is_renamed ? to : from))
        return false;
    disk_recount(store);
    unlink(unsettled_path(store).text);
    return true;
}

bool moderate_finish(const Store *store)
{
    char text[2 * PLAYER_SIZE], *names[2];

    file_read_text(unsettled_path(store).text, text, sizeof text);
    return text_split(text, names, 2) != 2 || !store_is_player_name(names[0]) ||
           !store_is_player_name(names[1]) || settle_change(store, names[0], names[1]);
}

void moderate_recover(const Store *store)
{
    bool is_needed = access(unsettled_path(store).text, F_OK) == 0;
    int lock = is_needed ? notes_lock(store, LOCK_TO_CHANGE, 0) : -1;

    if (lock >= 0)
        moderate_finish(store);
    file_close(&lock);
}

/* It goes on without the note if the disk is full, since removing a player is the cure for that. */
static bool begin_change(const Store *store, const char *from, const char *to)
{
    Store theirs = store_of(store, from);
    char text[2 * PLAYER_SIZE];

    if (!moderate_finish(store) || !migrate_store(&theirs))
        return false;
    text_format(text, sizeof text, "%s %s\n", from, to);
    note_write(unsettled_path(store).text, text);
    return true;
}

static bool send_away(const Store *store, const char *name, const char *why)
{
    code_withdraw(store, name);
    return door_dismiss(store, name, why);
}

bool moderate_ban(const Store *store, const char *name)
{
    if (!begin_change(store, name, name) ||
        !note_write(account_path(store, name, "banned").text, ""))
        return false;
    log_event(store, "ban", name, "");
    return send_away(store, name, "") && settle_change(store, name, name);
}

static bool lift(const Store *store, const char *name)
{
    Path folder = account_path(store, name, NULL);

    if (moderate_has_kept_games(store, name)) {
        if (rename(account_removed_path(store, name).text, folder.text) != 0)
            return false;
        unlink(account_path(store, name, "kept").text);
    } else if (account_status(store, name) == ACCOUNT_REMOVED) {
        return account_erase(store, name);
    }
    return unlink(account_path(store, name, "banned").text) == 0 || errno == ENOENT;
}

bool moderate_unban(const Store *store, const char *name)
{
    if (!begin_change(store, name, name) || !lift(store, name))
        return false;
    log_event(store, "unban", name, "");
    return settle_change(store, name, name);
}

bool moderate_remove(const Store *store, const char *name)
{
    Path removed = account_removed_path(store, name);

    if (!begin_change(store, name, name) ||
        !send_away(store, name, "your account has been removed from this arcade"))
        return false;
    /* On a disk that is too full for this mark, the games go at once. */
    note_write(account_path(store, name, "kept").text, "");
    if (!file_make_parents(removed.text) ||
        rename(account_path(store, name, NULL).text, removed.text) != 0)
        return false;
    log_event(store, "remove", name, "");
    return settle_change(store, name, name);
}

bool moderate_erase_games(const Store *store, const char *name)
{
    if (!begin_change(store, name, name) || unlink(kept_mark(store, name).text) != 0)
        return false;
    log_event(store, "erase", name, "");
    return settle_change(store, name, name);
}

void moderate_erase_overdue(const Store *store)
{
    Names names = accounts_list_removed(store);
    struct stat status;

    for (size_t i = 0; i < names.count; i++)
        if (lstat(kept_mark(store, names.items[i].text).text, &status) == 0 &&
            status.st_mtime < time(NULL) - GRACE_SECONDS)
            moderate_erase_games(store, names.items[i].text);
    LIST_FREE(&names);
}

bool moderate_revoke(const Store *store, const char *name, const PublicKey *key)
{
    if (!account_revoke_key(store, name, key))
        return false;
    log_event(store, "revoke", name, "");
    return send_away(store, name, "one of your keys has been revoked; please connect again");
}

bool moderate_delete(const Store *store, const char *name)
{
    if (account_status(store, name) != ACCOUNT_GOOD) {
        errno = EPERM;
        return false;
    }
    account_set_name_state(store, name, NAME_RESTING);
    if (!begin_change(store, name, name) ||
        !send_away(store, name, "your account has been deleted") || !account_erase(store, name))
        return false;
    log_event(store, "delete", name, "");
    /* The account has gone even if its entries must wait for the next visitor. */
    settle_change(store, name, name);
    return true;
}

bool moderate_rename(const Store *store, const char *from, const char *to)
{
    DoorWords why;
    Keyring keys;

    text_format(why.text, sizeof why.text, "you are now called %s; please connect again", to);
    account_read_keys(store, from, &keys);
    account_set_name_state(store, from, NAME_RESTING);
    if (!begin_change(store, from, to) || !account_index(store, to, &keys) ||
        !send_away(store, from, why.text) || !entrant_remove(store, to) ||
        rename(account_path(store, from, NULL).text, account_path(store, to, NULL).text) != 0)
        return false;
    log_event(store, "rename", from, to);
    return settle_change(store, from, to);
}

/*
 * Whatever a player can put up on the host is taken down here. Settling comes first, so that an
 * entry which was only lost is struck too.
 */
bool moderate_strike(const Store *store, const char *name, const Rules *game)
{
    if (!begin_change(store, name, name) || !moderate_settle(store, name) ||
        !entrant_strike(store, name, game, day_today()))
        return false;
    log_event(store, "strike", name, game ? game->name : "");
    return settle_change(store, name, name);
}
