#include "store/store.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "store/files.h"

/* The XDG specification says to ignore a relative path. */
static Path xdg_folder(const char *variable, const char *under_home)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");

    if (base && *base == '/')
        return path_in(base, "quadrille");
    return path_in(home ? home : "", "%s/quadrille", under_home);
}

static Path state_folder(void)
{
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

static bool has_state_base(void)
{
    const char *base = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");

    return (base && *base == '/') || (home && *home);
}

static void set_path(char field[PATH_SIZE], Path path)
{
    text_format(field, PATH_SIZE, "%s", path.text);
}

static void find_shared(Store *store)
{
    const char *chosen = getenv("QUADRILLE_SHARED");
    struct stat status;

    if (!text_format(store->shared, PATH_SIZE, "%s", chosen ? chosen : QUADRILLE_SHARED_DIR) ||
        stat(store->shared, &status) != 0 || !S_ISDIR(status.st_mode)) {
        *store->shared = '\0';
        if (chosen && *chosen)
            store->shared_error = "QUADRILLE_SHARED names no folder, so no scores are shared";
        return;
    }
    /* A folder of root's that others cannot write is a mistake, unless root is the play account. */
    store->keeper = status.st_uid;
    store->is_arcade = !(status.st_mode & (S_IWGRP | S_IWOTH)) &&
                       (status.st_uid != 0 || (store->is_hosted && geteuid() == 0));
    if (faccessat(AT_FDCWD, store->shared, W_OK | X_OK, AT_EACCESS) != 0)
        store->shared_error = "The shared folder is not writable, so your scores are not shared";
}

void store_open(Store *store)
{
    *store = (Store){0};
    set_path(store->state, state_folder());
    if (!*store->state)
        store->error = has_state_base() ? "the state folder's path is too long" : "HOME is not set";
    set_path(store->config, path_in(xdg_folder("XDG_CONFIG_HOME", ".config").text, "config"));
    find_shared(store);
}

void store_open_hosted(Store *store, const char *player)
{
    *store = (Store){.is_hosted = true};
    set_path(store->account, state_folder());
    set_path(store->seats, path_in(store->account, "seats"));
    find_shared(store);
    store_set_player(store, player);
}

void store_set_player(Store *store, const char *player)
{
    *store->player = *store->state = *store->config = '\0';
    if (player && store_is_player_name(player)) {
        text_format(store->player, sizeof store->player, "%s", player);
        set_path(store->state, path_in(store->account, "players/%s", player));
        set_path(store->config, path_in(store->state, "config"));
    }
}

bool store_is_player_name(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-");

    return length > 0 && length <= PLAYER_NAME_MAX && !name[length];
}

static Path lesson_mark(const Store *store, const char *mode)
{
    return path_in(store->state, "lessons/%s", mode);
}

bool store_lesson_was_offered(const Store *store, const char *mode)
{
    return access(lesson_mark(store, mode).text, F_OK) == 0;
}

void store_note_lesson_offered(const Store *store, const char *mode)
{
    int fd = file_create(lesson_mark(store, mode).text, O_WRONLY);

    file_close(&fd);
}
