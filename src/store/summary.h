/* All that the menu needs of the past games, in a fixed size, kept in index/summary. */
#ifndef STORE_SUMMARY_H
#define STORE_SUMMARY_H

#include <sys/stat.h>

#include "modes/modes.h"
#include "store/result.h"

typedef enum {
    HIGHLIGHT_BEST,      /* with the default options */
    HIGHLIGHT_DAILY,     /* the first finished attempt at the latest daily finished */
    HIGHLIGHT_DISPLACED, /* the latest unfinished daily */
    HIGHLIGHT_COUNT
} Highlight;

/* All zeroes sums up no games. A highlight without rules is one that there is not. */
typedef struct {
    uint32_t played[MODE_COUNT];
    Result highlights[MODE_COUNT][HIGHLIGHT_COUNT];
    Day streak_end;
    uint32_t streak;
    int64_t disk_use;
} Summary;

/* What a record takes on disk, in whole blocks. */
int64_t result_disk_use(const Result *result);

/* Adds the newest game. False if only summary_of can now tell the streak. */
bool summary_add(Summary *summary, const Result *result);

/* Sums up games that come oldest first, as though no daily were later than `last_day`. */
void summary_of(const Results *games, Day last_day, Summary *summary);

/* A summary holds for as long as games/ has the status with which it was saved. */
bool summary_load(const Store *store, const struct stat *folder, Summary *summary);
void summary_save(const Store *store, const struct stat *folder, const Summary *summary);
void summary_discard(const Store *store);

#endif
