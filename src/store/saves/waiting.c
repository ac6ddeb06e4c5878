#include "store/saves/waiting.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/racing.h"
#include "core/text.h"
#include "store/history/history.h"
#include "store/load.h"
#include "store/lobby/race_copy.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* A file is empty for a moment while it is being made. */
enum { EMPTY_FILE_SECONDS = 60 };

static const char unreadable[] = "-unreadable-";

static bool exists(const Path *path)
{
    struct stat status;

    return lstat(path->text, &status) == 0;
}

Path waiting_new_path(const Store *store, const Setup *setup)
{
    const char *kind = kind_info(setup_kind(setup))->name;
    Path stem = path_in(store->state, "current/%s%s%s", setup->rules->name, *kind ? "-" : "", kind);
    Path path = {""};

    if (*stem.text && !text_format(path.text, sizeof path.text, "%s" RECORD_SUFFIX, stem.text))
        return (Path){""};
    for (int number = 2; exists(&path); number++)
        if (!text_format(path.text, sizeof path.text, "%s-%d" RECORD_SUFFIX, stem.text, number))
            return (Path){""};
    return path;
}

static bool read_file(const Path *path, struct stat *status, Game *game, MoveList *moves,
                      Error *error)
{
    int fd = file_open_regular(AT_FDCWD, path->text, O_RDONLY, status);
    off_t size = fd >= 0 ? status->st_size : 0;
    bool is_read = fd >= 0 && load_torn_record(fd, &size, game, moves, error);

    file_close(&fd);
    return is_read;
}

bool waiting_read(const Path *path, Game *game, MoveList *moves)
{
    struct stat status;
    Error error;

    if (!read_file(path, &status, game, moves, &error))
        return false;
    if (game->state.status == STATUS_PLAYING)
        return true;
    game_free(game);
    if (moves)
        LIST_FREE(moves);
    return false;
}

bool waiting_take(SaveFile *file, Game *game)
{
    Error error;

    if (!save_file_take(file))
        return false;

    off_t size = file->size;
    errno = EINVAL;
    if (load_torn_record(file->fd, &size, game, NULL, &error)) {
        if (save_file_mend(file, size))
            return true;
        game_free(game);
    }
    file_close(&file->fd);
    return false;
}

bool waiting_file_away(const Store *store, const Setup *setup, const SaveFile *file)
{
    Path filed = history_new_path(store, setup->rules);

    return file_make_parents(filed.text) && file_is_at(file->fd, file->path.text) &&
           file_move(file->path.text, filed.text);
}

static bool is_begun(const Game *game)
{
    return game->played > game->setup.given;
}

static bool take_and_file(const Store *store, const Path *path)
{
    SaveFile file = {*path, .fd = -1};
    Game game;

    if (!waiting_take(&file, &game))
        return false;

    /* A race has a result even if the player never moved. */
    bool is_gone = is_begun(&game) || setup_is_race(&game.setup)
                       ? waiting_file_away(store, &game.setup, &file)
                       : unlink(path->text) == 0;
    game_free(&game);
    file_close(&file.fd);
    return is_gone;
}

bool waiting_give_up(const Store *store, const WaitingGame *waiting)
{
    return take_and_file(store, &waiting->path);
}

static void set_aside(const Store *store, const char *name, const Error *error,
                      char notice[NOTICE_SIZE])
{
    Path aside;
    int number = 0;

    do
        aside = path_in(store->state, "current/%.*s%s%d" RECORD_SUFFIX, (int)strcspn(name, "-."),
                        name, unreadable, ++number);
    while (exists(&aside));
    if (rename(path_in(store->state, "current/%s", name).text, aside.text) != 0)
        return;
    text_append(notice, NOTICE_SIZE, "A saved game could not be read and %s%s. ",
                store->is_hosted ? "has been set aside" : "is kept as ",
                store->is_hosted ? "" : aside.text);
    if (error->line > 0)
        text_append(notice, NOTICE_SIZE, "Line %" PRIu32 ": %s. ", error->line, error->cause);
}

/* Returns whether the file is a game that waits. */
static bool inspect(const Store *store, const char *name, WaitingGame *waiting, char *notice)
{
    Path path = path_in(store->state, "current/%s", name);
    struct stat status = {.st_size = -1};
    Error error = {0};
    Game game;

    if (!read_file(&path, &status, &game, NULL, &error)) {
        if (S_ISREG(status.st_mode) && status.st_size == 0) {
            if (status.st_mtime < time(NULL) - EMPTY_FILE_SECONDS)
                unlink(path.text);
        } else if (notice && !error.is_newer && file_holder(path.text) == HELD_BY_NOBODY) {
            set_aside(store, name, &error, notice);
        }
        return false;
    }
    *waiting = (WaitingGame){.path = path,
                             .setup = game.setup,
                             .kind = setup_kind(&game.setup),
                             .result = result_of(&game),
                             .level = game.state.climb.level,
                             .is_begun = is_begun(&game),
                             .can_rank = why_unranked(&game) == RANKED,
                             .played_at = status.st_mtim};
    game_free(&game);

    bool has_run_out =
        waiting->kind == KIND_RACE &&
        race_copy_clock(store, &waiting->setup, instant_now()) >= racing_limit(&waiting->setup);
    if (waiting->result.status == STATUS_PLAYING && !has_run_out)
        return true;
    if (file_holder(path.text) == HELD_BY_NOBODY)
        take_and_file(store, &path);
    return false;
}

static bool is_game_of(const char *name, const Rules *mode)
{
    const char *suffix = strrchr(name, '.');

    return suffix && strcmp(suffix, RECORD_SUFFIX) == 0 && !strstr(name, unreadable) &&
           (!mode || strncmp(name, mode->name, strlen(mode->name)) == 0);
}

static int latest_first(const void *left, const void *right)
{
    const WaitingGame *a = left, *b = right;
    int order = ORDER(b->played_at.tv_sec, a->played_at.tv_sec);

    if (order == 0)
        order = ORDER(b->played_at.tv_nsec, a->played_at.tv_nsec);
    return order ? order : strcmp(b->path.text, a->path.text);
}

WaitingGames waiting_list(const Store *store, const Rules *mode, char *notice)
{
    DIR *folder = opendir(path_in(store->state, "current").text);
    WaitingGames games = {0};
    WaitingGame game;

    if (!folder)
        return games;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (is_game_of(entry->d_name, mode) && inspect(store, entry->d_name, &game, notice) &&
            (!mode || strcmp(game.setup.rules->name, mode->name) == 0))
            LIST_ADD(&games, game);
    closedir(folder);
    if (games.count > 1)
        qsort(games.items, games.count, sizeof *games.items, latest_first);
    return games;
}

bool waiting_race(const Store *store, const Rules *mode, Setup *setup)
{
    WaitingGames games = waiting_list(store, mode, NULL);
    bool is_found = false;

    for (size_t i = 0; i < games.count && !is_found; i++) {
        *setup = games.items[i].setup;
        is_found = setup->rivals.count > 0;
    }
    LIST_FREE(&games);
    return is_found;
}

void waiting_make_way(const Store *store, const Setup *setup)
{
    WaitingGames games = waiting_list(store, setup->rules, NULL);

    for (size_t i = 0; i < games.count; i++) {
        const WaitingGame *game = &games.items[i];

        /* A race's clock runs whether or not the player has moved. */
        if (game->kind == KIND_RACE
                ? setup_is_race(setup) && game->setup.rules == setup->rules
                : !game->is_begun && file_holder(game->path.text) == HELD_BY_NOBODY)
            waiting_give_up(store, game);
    }
    LIST_FREE(&games);
}

void waiting_keep_limit(const Store *store, const Rules *mode, char notice[NOTICE_SIZE])
{
    WaitingGames games = waiting_list(store, mode, NULL);
    bool has_filed = false;
    int count = 0;

    for (size_t i = 0; i < games.count; i++) {
        const WaitingGame *game = &games.items[i];

        if (game->is_begun && game->kind != KIND_RACE && ++count > WAITING_MAX &&
            file_holder(game->path.text) != HELD_HERE)
            has_filed |= waiting_give_up(store, game);
    }
    if (has_filed)
        text_append(notice, NOTICE_SIZE,
                    "Only %d games of %s can wait, so the oldest is now under scores. ",
                    WAITING_MAX, mode->name);
    LIST_FREE(&games);
}
