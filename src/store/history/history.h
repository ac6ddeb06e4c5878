/*
 * The past games. The truth is the records in games/ and, for those that were pruned, the results
 * file. Each reading checks the cache against the records and replays those that are new or
 * changed. It goes in small steps, so that no screen waits.
 */
#ifndef STORE_HISTORY_HISTORY_H
#define STORE_HISTORY_HISTORY_H

#include <dirent.h>

#include "store/files.h"
#include "store/history/past_game.h"

typedef enum {
    HISTORY_OPENING_CACHE,
    HISTORY_READING_CACHE,
    HISTORY_OPENING_FOLDER,
    HISTORY_READING_FOLDER,
    HISTORY_OPENING_RESULTS,
    HISTORY_READING_RESULTS,
    HISTORY_SORTING,
    HISTORY_READY,
} HistoryStage;

/* Set `store` and zero the rest. */
typedef struct {
    const Store *store;
    HistoryStage stage;
    PastGames games; /* oldest first; not to be used until the stage is HISTORY_READY */

    /* The rest is private. */
    FILE *lines; /* the cache or the results */
    DIR *folder;
    size_t sorted; /* while the folder is read, the first `sorted` games are in order of name */
    off_t results_size; /* when that file was last read to its end */
    bool is_cache_stale;
} History;

/* Reads on for about that long, or with -1 to the end. Returns whether the games are ready. */
bool history_read(History *history, int milliseconds);

/* Has the next reading look at the folder again. */
void history_refresh(History *history);

/* Saves what an unfinished reading has learnt, and frees the games. */
void history_close(History *history);

/* Whether games/ holds any record. This needs no reading. */
bool history_has_replays(const Store *store);

Path history_path(const Store *store, const char *name);

/* For a record that is filed now. Names sort in the order of filing. */
Path history_new_path(const Store *store, const Rules *rules);

#endif
