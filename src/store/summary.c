#include "store/summary.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/index.h"

#define FILE_NAME "summary"

enum { DISK_BLOCK = 4096 };

/* The first line. A line for each highlight follows. */
typedef enum {
    FIELD_INODE,
    FIELD_MODIFIED,
    FIELD_CHANGED,
    FIELD_STREAK_END,
    FIELD_STREAK,
    FIELD_DISK_USE,
    FIELD_PLAYED,
    FIELD_COUNT = FIELD_PLAYED + MODE_COUNT
} Field;

int64_t result_disk_use(const Result *result)
{
    return (result->size / DISK_BLOCK + 1) * DISK_BLOCK;
}

/* Everything but the streak. `day` is 0 unless the game counts as a daily. */
static void add_game(Summary *summary, const Result *result, Day day)
{
    int mode = mode_index(result->rules);
    Result *best = &summary->highlights[mode][HIGHLIGHT_BEST];
    Result *daily = &summary->highlights[mode][HIGHLIGHT_DAILY];
    Result *displaced = &summary->highlights[mode][HIGHLIGHT_DISPLACED];

    summary->disk_use += result_disk_use(result);
    if (result->status == STATUS_PLAYING) {
        if (day && day >= displaced->seed)
            *displaced = *result;
        return;
    }
    summary->played[mode]++;
    if (day > daily->seed)
        *daily = *result;
    if (result->is_ranked && options_are_default(result->rules, result->options) &&
        (!best->rules || result_compare(result, best) < 0))
        *best = *result;
}

static void extend_streak(Summary *summary, Day day)
{
    if (day > summary->streak_end) {
        summary->streak = day_before(day) == summary->streak_end ? summary->streak + 1 : 1;
        summary->streak_end = day;
    }
}

bool summary_add(Summary *summary, const Result *result)
{
    Day day = result_day(result);

    add_game(summary, result, day);
    if (!day || result->status == STATUS_PLAYING)
        return true;
    extend_streak(summary, day);
    return day == summary->streak_end;
}

static int by_day(const void *a, const void *b)
{
    return ORDER(*(const Day *)a, *(const Day *)b);
}

void summary_of(const Results *games, Day last_day, Summary *summary)
{
    Day *days = resize_array(NULL, games->count, sizeof *days);
    size_t day_count = 0;

    *summary = (Summary){0};
    for (size_t i = 0; i < games->count; i++) {
        const Result *game = &games->items[i];
        Day day = result_day(game) <= last_day ? result_day(game) : 0;

        add_game(summary, game, day);
        if (day && game->status != STATUS_PLAYING)
            days[day_count++] = day;
    }
    qsort(days, day_count, sizeof *days, by_day);
    for (size_t i = 0; i < day_count; i++)
        extend_streak(summary, days[i]);
    free(days);
}

static bool read_summary(FILE *file, const struct stat *folder, Summary *summary)
{
    uint64_t fields[FIELD_COUNT];
    char rest[RESULT_NAME_SIZE];

    if (!index_read_numbers(file, fields, FIELD_COUNT, rest) ||
        fields[FIELD_INODE] != (uint64_t)folder->st_ino ||
        fields[FIELD_MODIFIED] != (uint64_t)folder->st_mtime ||
        fields[FIELD_CHANGED] != (uint64_t)folder->st_ctime)
        return false;
    summary->streak_end = (Day)fields[FIELD_STREAK_END];
    summary->streak = (uint32_t)fields[FIELD_STREAK];
    summary->disk_use = (int64_t)fields[FIELD_DISK_USE];
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        summary->played[mode] = (uint32_t)fields[FIELD_PLAYED + mode];
        for (int i = 0; i < HIGHLIGHT_COUNT; i++)
            if (!index_read_result(file, &summary->highlights[mode][i]))
                return false;
    }
    return true;
}

bool summary_load(const Store *store, const struct stat *folder, Summary *summary)
{
    FILE *file = index_open(store, FILE_NAME, O_RDONLY);

    if (!file)
        return false;

    bool holds = read_summary(file, folder, summary);
    fclose(file);
    return holds;
}

void summary_discard(const Store *store)
{
    unlink(path_in(store->state, "index/" FILE_NAME).text);
}

void summary_save(const Store *store, const struct stat *folder, const Summary *summary)
{
    uint64_t fields[FIELD_COUNT] = {
        [FIELD_INODE] = (uint64_t)folder->st_ino,
        [FIELD_MODIFIED] = (uint64_t)folder->st_mtime,
        [FIELD_CHANGED] = (uint64_t)folder->st_ctime,
        [FIELD_STREAK_END] = summary->streak_end,
        [FIELD_STREAK] = summary->streak,
        [FIELD_DISK_USE] = (uint64_t)summary->disk_use,
    };

    /* A new file, so that nobody reads the start of one summary and the end of the next. */
    summary_discard(store);

    FILE *file = index_open(store, FILE_NAME, O_WRONLY | O_EXCL);
    if (!file)
        return;
    for (int mode = 0; mode < MODE_COUNT; mode++)
        fields[FIELD_PLAYED + mode] = summary->played[mode];
    index_write_numbers(file, fields, FIELD_COUNT, "");
    for (int mode = 0; mode < MODE_COUNT; mode++)
        for (int i = 0; i < HIGHLIGHT_COUNT; i++)
            index_write_result(file, &summary->highlights[mode][i]);
    fclose(file);
}
