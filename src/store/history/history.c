#include "store/history/history.h"

#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#include "core/instant.h"
#include "core/text.h"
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

static int by_name(const void *left, const void *right)
{
    const PastGame *a = left, *b = right;

    return strcmp(a->name, b->name);
}

static int by_age(const void *left, const void *right)
{
    const PastGame *a = left, *b = right;

    return a->filed != b->filed ? ORDER(a->filed, b->filed) : by_name(a, b);
}

/* A file that does not replay is listed too, without rules, so that it is not read again. */
static void replay(History *history, const char *name)
{
    struct stat status;
    int fd = file_open_regular(dirfd(history->folder), name, O_RDONLY, &status);
    Game game;
    Error error;

    if (fd < 0)
        return;

    PastGame past = {.size = status.st_size, .modified = status.st_mtime, .is_present = true};
    if (load_torn_record(fd, &status.st_size, &game, NULL, &error)) {
        past.result = result_of(&game);
        game_free(&game);
    }
    file_close(&fd);
    past.name = text_copy(name);
    past.filed = filing_time(name, past.result.started);
    LIST_ADD(&history->games, past);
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
        known->is_present = true;
    else
        replay(history, name);
}

static void open_folder(History *history)
{
    LIST_SORT(&history->games, by_name);
    history->sorted = history->games.count;
    for (size_t i = 0; i < history->sorted; i++)
        history->games.items[i].is_present = false;
    history->folder = opendir(history_path(history->store, "").text);
}

static void save_cache(History *history)
{
    if (history->is_cache_stale)
        cache_write(history->store, &history->games);
    history->is_cache_stale = false;
}

static void drop_absent_games(History *history)
{
    PastGames *games = &history->games;
    size_t kept = 0;

    for (size_t i = 0; i < games->count; i++) {
        if (games->items[i].is_present)
            games->items[kept++] = games->items[i];
        else
            free(games->items[i].name);
    }
    history->is_cache_stale |= kept != games->count;
    games->count = kept;
}

static void close_files(History *history)
{
    if (history->cache)
        fclose(history->cache);
    if (history->folder)
        closedir(history->folder);
    history->cache = NULL;
    history->folder = NULL;
}

/* Returns whether the stage has more to do. */
static bool take_step(History *history)
{
    struct dirent *file;

    if (history->stage == HISTORY_OPENING_CACHE) {
        history->cache = cache_open(history->store);
    } else if (history->stage == HISTORY_READING_CACHE) {
        return history->cache && cache_read_line(history->cache, &history->games);
    } else if (history->stage == HISTORY_OPENING_FOLDER) {
        close_files(history);
        open_folder(history);
    } else if (history->folder && (file = readdir(history->folder))) {
        if (is_record_name(file->d_name))
            check_file(history, file->d_name);
        return true;
    } else {
        close_files(history);
        drop_absent_games(history);
        LIST_SORT(&history->games, by_age);
        save_cache(history);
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
    for (size_t i = 0; i < history->games.count; i++)
        free(history->games.items[i].name);
    LIST_FREE(&history->games);
    history->stage = HISTORY_OPENING_CACHE;
}
