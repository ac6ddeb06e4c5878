/* Each mode has a file in current/ for each purpose, so that no kind of game displaces another. */
#ifndef STORE_SAVES_SLOT_H
#define STORE_SAVES_SLOT_H

#include "store/files.h"
#include "store/result.h"

typedef enum {
    SLOT_ORDINARY,
    SLOT_DAILY,
    SLOT_PRACTICE, /* a daily's seed again, after the attempt that counts */
    SLOT_PUZZLE,
    SLOT_CLIMB,
    SLOT_RACE,
    SLOT_COUNT,
} Slot;

/* If a newer release has a game waiting in the slot, this names a file beside it. */
Path slot_path(const Store *store, const Rules *rules, Slot slot);

/*
 * Reads the unfinished game at `path` without taking it over. `moves` may be NULL. If false, there
 * is nothing to free.
 */
bool slot_load(const Path *path, const Rules *rules, Game *game, MoveList *moves);

/* What the slot's unfinished game has come to. False if there is none, or nothing has been done. */
bool slot_peek(const Store *store, const Rules *rules, Slot slot, Result *result);

#endif
