#include "store/history/history.h"

#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#include "core/instant.h"
#include "core/text.h"
#include "store/history/cache.h"
#include "store/history/results_file.h"
#include "store/load.h"

#define NAME_STAMP "%Y%m%d-%H%M%S"

Path history_path(const Store *store, const char *name)
{
    return path_in(store->state, "games/%s", name);
}

Path history_new_path(const Store *store, const Rules *rules)
{
    struct timespec now;
    struct tm parts;
    DateText stamp;

    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp.text, sizeof stamp.text, NAME_STAMP, gmtime_r(&now.tv_sec, &parts));
    return path_in(store->state, "games/%s-%09ld-%ld-%s" RECORD_SUFFIX, stamp.text, now.tv_nsec,
                   (long)getpid(), rules->name);
}

/* A record that was named by hand takes its place by its own date. */
static int64_t filing_time(const char *name, int64_t started)
{
    struct tm parts = {0};

    return strptime(name, NAME_STAMP, &parts) ? timegm(&parts) : started;
}

static bool is_record_name(const char *name)
{
    const char *suffix = strrchr(name, '.');

    return *name != '.' && suffix && strcasecmp(suffix, RECORD_SUFFIX) == 0;
}

bool history_has_replays(const Store *store)
{
    DIR *folder = opendir(history_path(store, "").text);
    bool has_any = false;

    if (!folder)
        return false;
    for (const struct dirent *file; !has_any && (file = readdir(folder));)
        has_any = is_record_name(file->d_name);
    closedir(folder);
    return has_any;
}

static int by_name(const void *left, const void *right)
{
    const PastGame *a = left, *b = right;

    return strcmp(a->name, b->name);
}

/* 0 only for the same game. A name that was given by hand may be given again to another. */
static int by_age(const void *left, const void *right)
{
    const PastGame *a = left, *b = right;
    int order = a->filed != b->filed ? ORDER(a->filed, b->filed) : by_name(a, b);

    if (order == 0)
        order = ORDER(a->result.seed, b->result.seed);
    return order ? order : ORDER(a->result.time, b->result.time);
}

/* A file that does not replay is listed too, without rules, so that it is not read again. */
static void replay(History *history, char *name)
{
    struct stat status;
    int fd = file_open_regular(dirfd(history->folder), name, O_RDONLY, &status);
    RivalsText rivals = {""};
    Game game;
    Error error;

    if (fd < 0)
        return;

    PastGame past = {.size = status.st_size, .modified = status.st_mtime, .has_replay = true};
    if (load_torn_record(fd, &status.st_size, &game, NULL, &error)) {
        past.result = result_of(&game);
        rivals = rivals_format(&game.setup.rivals);
        game_free(&game);
    }
    file_close(&fd);
    past.name = name;
    past.rivals = *rivals.text ? rivals.text : NULL;
    past.filed = filing_time(name, past.result.started);
    past_games_add(&history->games, past);
    history->is_cache_stale = true;
}

static void check_file(History *history, char *name)
{
    PastGame *known = NULL;
    struct stat status;

    if (history->sorted > 0)
        known = bsearch(&(PastGame){.name = name}, history->games.items, history->sorted,
                        sizeof *known, by_name);
    if (known && fstatat(dirfd(history->folder), name, &status, 0) == 0 &&
        status.st_size == known->size && status.st_mtime == known->modified)
        known->has_replay = true;
    else
        replay(history, name);
}

static void open_folder(History *history)
{
    LIST_SORT(&history->games, by_name);
    history->sorted = history->games.count;
    for (size_t i = 0; i < history->sorted; i++)
        history->games.items[i].has_replay = false;
    history->folder = opendir(history_path(history->store, "").text);
}

static void save_cache(History *history)
{
    if (history->is_cache_stale)
        cache_write(history->store, &history->games);
    history->is_cache_stale = false;
}

/* Sorts the games, drops those that have gone, and joins any that was met more than once. */
static void put_in_order(History *history)
{
    PastGames *games = &history->games;
    size_t kept = 0;

    LIST_SORT(games, by_age);
    for (size_t i = 0; i < games->count; i++) {
        PastGame *game = &games->items[i], *last = kept > 0 ? &games->items[kept - 1] : NULL;

        if (!game->has_replay && !game->is_in_results) {
            history->is_cache_stale = true;
            free(game->name);
        } else if (last && by_age(last, game) == 0) {
            bool is_in_results = game->is_in_results || last->is_in_results;

            /* A record can tell more than a line that an older release wrote. */
            if (game->result.rules && (game->has_replay || !last->result.rules)) {
                free(last->name);
                memmove(last, game, sizeof *game); /* clang-tidy misreads an assignment here */
            } else {
                free(game->name);
            }
            last->is_in_results = is_in_results;
        } else {
            memmove(&games->items[kept++], game, sizeof *game);
        }
    }
    games->count = kept;
}

static void close_files(History *history)
{
    if (history->lines)
        fclose(history->lines);
    if (history->folder)
        closedir(history->folder);
    history->lines = NULL;
    history->folder = NULL;
}

static bool read_folder(History *history)
{
    struct dirent *file = history->folder ? readdir(history->folder) : NULL;

    if (file && is_record_name(file->d_name))
        check_file(history, file->d_name);
    return file != NULL;
}

static bool read_line(History *history, PastFile kind)
{
    return history->lines && past_game_read(history->lines, kind, &history->games) != PAST_LINE_END;
}

/* This comes after the folder, so that a game which another process prunes meanwhile is met. */
static void open_results(History *history)
{
    Path path = results_file_path(history->store);
    struct stat status;

    if (stat(path.text, &status) == 0 && status.st_size != history->results_size)
        history->lines = past_game_open_file(path.text);
}

/* Returns whether the stage has more to do. */
static bool take_step(History *history)
{
    switch (history->stage) {
    case HISTORY_OPENING_CACHE:
        history->lines = past_game_open_file(cache_path(history->store).text);
        break;
    case HISTORY_READING_CACHE:
        return read_line(history, PAST_CACHE);
    case HISTORY_OPENING_FOLDER:
        close_files(history);
        open_folder(history);
        break;
    case HISTORY_READING_FOLDER:
        return read_folder(history);
    case HISTORY_OPENING_RESULTS:
        open_results(history);
        break;
    case HISTORY_READING_RESULTS:
        return read_line(history, PAST_RESULTS);
    case HISTORY_SORTING:
        if (history->lines)
            history->results_size = ftello(history->lines);
        close_files(history);
        put_in_order(history);
        save_cache(history);
        break;
    case HISTORY_READY:
        break;
    }
    return false;
}

bool history_read(History *history, int milliseconds)
{
    Instant until = milliseconds < 0 ? NEVER : instant_now() + milliseconds;

    while (history->stage != HISTORY_READY && instant_now() <= until)
        if (!take_step(history))
            history->stage++;
    return history->stage == HISTORY_READY;
}

void history_refresh(History *history)
{
    if (history->stage > HISTORY_OPENING_FOLDER)
        history->stage = HISTORY_OPENING_FOLDER;
}

void history_close(History *history)
{
    close_files(history);
    save_cache(history);
    past_games_free(&history->games);
    *history = (History){.store = history->store};
}
