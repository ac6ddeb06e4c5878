#include "store/catalog.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#include "core/text.h"
#include "store/hash.h"
#include "store/index.h"
#include "store/load.h"

#define FILE_NAME "catalog"
#define NAME_STAMP "%Y%m%d-%H%M%S"

/* The catalog's lines, found by name through a hash table of their positions plus one. */
typedef struct {
    Results lines;
    size_t *slots, slot_count;
    bool is_damaged;
} Known;

void catalog_name(Result *result)
{
    struct timespec now;
    struct tm parts;
    DateText stamp;

    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp.text, sizeof stamp.text, NAME_STAMP, gmtime_r(&now.tv_sec, &parts));
    text_format(result->name, sizeof result->name, "%s-%09ld-%ld-%s" RECORD_SUFFIX, stamp.text,
                now.tv_nsec, (long)getpid(), result->rules->name);
    result->filed = now.tv_sec;
}

/* A record that was named by hand takes its place by its own date. */
static int64_t filing_time(const char *name, int64_t started)
{
    struct tm parts = {0};

    return strptime(name, NAME_STAMP, &parts) ? timegm(&parts) : started;
}

static size_t *slot_for(const Known *known, const char *name)
{
    size_t at = hash_text(name) % known->slot_count;

    while (known->slots[at] && strcmp(known->lines.items[known->slots[at] - 1].name, name) != 0)
        at = (at + 1) % known->slot_count;
    return &known->slots[at];
}

static Known read_catalog(const Store *store)
{
    Known known = {.lines.items = resize_array(NULL, 0, sizeof(Result))};
    FILE *file = index_open(store, FILE_NAME, O_RDONLY);
    Result line;

    if (file) {
        while (!feof(file) && !ferror(file)) {
            if (index_read_result(file, &line))
                results_add(&known.lines, &line);
            else if (!feof(file))
                known.is_damaged = true;
        }
        fclose(file);
    }
    known.slot_count = 2 * known.lines.count + 1;
    known.slots = resize_array(NULL, known.slot_count, sizeof *known.slots);
    memset(known.slots, 0, known.slot_count * sizeof *known.slots);
    for (size_t i = 0; i < known.lines.count; i++)
        *slot_for(&known, known.lines.items[i].name) = i + 1;
    return known;
}

static void write_lines(const Store *store, int flags, const Result lines[], size_t count)
{
    FILE *file = index_open(store, FILE_NAME, O_WRONLY | flags);

    if (!file)
        return;
    for (size_t i = 0; i < count; i++)
        index_write_result(file, &lines[i]);
    fclose(file);
}

void catalog_append(const Store *store, const Result *result)
{
    write_lines(store, O_APPEND, result, 1);
}

static bool is_record_name(const char *name)
{
    const char *suffix = strrchr(name, '.');

    return *name != '.' && suffix && strcasecmp(suffix, RECORD_SUFFIX) == 0;
}

static bool is_unchanged(int folder, const Result *line, const Rules *checked)
{
    struct stat status;

    if (checked && line->rules && line->rules != checked)
        return true;
    return fstatat(folder, line->name, &status, 0) == 0 && status.st_size == line->size &&
           status.st_mtime == line->modified;
}

/* A file that is no record gives a result without rules, so that it is not read again. */
static bool replay(int folder, const char *name, Result *result)
{
    struct stat status;
    Game game;
    Error error;
    int fd = file_open_regular(folder, name, O_RDONLY, &status);

    if (fd < 0)
        return false;

    off_t size = status.st_size;
    *result = (Result){0};
    if (load_torn_record(fd, &size, &game, &error)) {
        *result = result_of(&game);
        game_free(&game);
    }
    close(fd);
    result->filed = filing_time(name, result->started);
    result->size = status.st_size;
    result->modified = status.st_mtime;
    return text_format(result->name, sizeof result->name, "%s", name);
}

static int by_age(const void *left, const void *right)
{
    const Result *a = left, *b = right;

    return a->filed != b->filed ? ORDER(a->filed, b->filed) : strcmp(a->name, b->name);
}

static bool is_in_order(const Results *games)
{
    for (size_t i = 1; i < games->count; i++)
        if (by_age(&games->items[i - 1], &games->items[i]) > 0)
            return false;
    return true;
}

/* Makes known->lines the folder's own. Returns whether that changed them. */
static bool reconcile(Known *known, DIR *folder, const Rules *checked)
{
    Results *lines = &known->lines;
    size_t old_count = lines->count, kept = 0;
    bool *stands = resize_array(NULL, old_count, sizeof *stands);
    Result fresh;

    memset(stands, 0, old_count * sizeof *stands);
    for (const struct dirent *file; (file = readdir(folder));) {
        if (!is_record_name(file->d_name))
            continue;

        size_t slot = *slot_for(known, file->d_name);
        if (slot && is_unchanged(dirfd(folder), &lines->items[slot - 1], checked))
            stands[slot - 1] = true;
        else if (replay(dirfd(folder), file->d_name, &fresh))
            results_add(lines, &fresh);
    }
    for (size_t i = 0; i < lines->count; i++)
        if ((i >= old_count || stands[i]) && kept++ != i)
            lines->items[kept - 1] = lines->items[i];

    bool has_changed = lines->count != old_count || kept != old_count;
    lines->count = kept;
    free(stands);
    return has_changed;
}

static void drop_non_records(Results *games)
{
    size_t kept = 0;

    for (size_t i = 0; i < games->count; i++)
        if (games->items[i].rules && kept++ != i)
            games->items[kept - 1] = games->items[i];
    games->count = kept;
}

bool catalog_list(const Store *store, const char *folder, const Rules *checked, bool may_write,
                  Results *games)
{
    DIR *files = opendir(folder);

    *games = (Results){0};
    if (!files)
        return false;

    Known known = read_catalog(store);
    bool is_stale = reconcile(&known, files, checked) || known.is_damaged;

    closedir(files);
    free(known.slots);
    *games = known.lines;
    if (!is_in_order(games))
        results_sort(games, by_age);
    if (is_stale && may_write)
        write_lines(store, O_TRUNC, games->items, games->count);
    drop_non_records(games);
    return is_stale;
}
