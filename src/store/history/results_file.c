#include "store/history/results_file.h"

#include <fcntl.h>
#include <unistd.h>

#define FILE_NAME "results"

Path results_file_path(const Store *store)
{
    return path_in(store->state, FILE_NAME);
}

/* One write, so that two processes do not mix their lines. */
static bool append(int fd, const PastGames *games)
{
    char *text = NULL;
    size_t size = 0;
    FILE *lines = open_memstream(&text, &size);

    if (!lines)
        return false;
    /* The file may end in half a line, which must not spoil the first of these. */
    fputc('\n', lines);
    for (size_t i = 0; i < games->count; i++)
        if (!games->items[i].is_in_results)
            past_game_write(lines, PAST_RESULTS, &games->items[i]);

    bool is_whole = !ferror(lines);
    bool is_written = fclose(lines) == 0 && is_whole && file_write(fd, text, size);

    free(text);
    return is_written;
}

/* It makes no folder: that of a player who has been renamed or removed must not come back. */
bool results_file_add(const Store *store, const PastGames *games)
{
    const mode_t mode = S_IRUSR | S_IWUSR;
    int folder = open(store->state, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int fd =
        openat(folder, FILE_NAME, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, mode);
    bool is_safe = fd >= 0 && fchmod(fd, mode) == 0 && append(fd, games) && fsync(fd) == 0 &&
                   fsync(folder) == 0;

    file_close(&fd);
    file_close(&folder);
    return is_safe;
}

uint32_t results_file_find_damage(const Store *store)
{
    FILE *file = past_game_open_file(results_file_path(store).text);
    PastLine outcome = file ? PAST_LINE_READ : PAST_LINE_END;
    PastGames games = {0};
    uint32_t line = 0;

    for (; outcome != PAST_LINE_END && outcome != PAST_LINE_DAMAGED; line++)
        outcome = past_game_read(file, PAST_RESULTS, &games);
    if (file)
        fclose(file);
    past_games_free(&games);
    return outcome == PAST_LINE_DAMAGED ? line : 0;
}
