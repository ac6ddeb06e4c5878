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
        stat(store->shared, &status) != 0 || !S_ISDIR(status.st_mode))
        *store->shared = '\0';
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
    Path account = state_folder();

    *store = (Store){.is_hosted = true};
    set_path(store->seats, path_in(account.text, "seats"));
    find_shared(store);
    if (player && store_is_player_name(player)) {
        text_format(store->player, sizeof store->player, "%s", player);
        set_path(store->state, path_in(account.text, "players/%s", player));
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
