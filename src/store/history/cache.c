#include "store/history/cache.h"

#include <unistd.h>

Path cache_path(const Store *store)
{
    return path_in(store->state, "index/results");
}

void cache_write(const Store *store, const PastGames *games)
{
    Path path = cache_path(store), draft;
    /* A player's folder that has been renamed or removed meanwhile must not come back. */
    bool has_folder = access(store->state, F_OK) == 0 && file_make_parents(path.text);
    int fd = has_folder ? file_create_draft(path.text, &draft) : -1;
    FILE *cache = fd < 0 ? NULL : fdopen(fd, "w");

    if (!cache)
        return;
    for (size_t i = 0; i < games->count; i++)
        if (games->items[i].has_replay || !games->items[i].is_in_results)
            past_game_write(cache, PAST_CACHE, &games->items[i]);
    if (fclose(cache) != 0 || rename(draft.text, path.text) != 0)
        unlink(draft.text);
}
