/* A record as a rival. It plays its own game again, and the race is cut to fit that. */
#ifndef MATCH_GHOST_H
#define MATCH_GHOST_H

#include "core/racing.h"

typedef struct {
    Setup setup; /* the record's */
    MoveList moves;
    Setup race; /* with no date and no rivals yet */
} Ghost;

/*
 * Works out ghost->race from the other two, and drops the moves beyond its line. That is the usual
 * line, or as far as the ghost came if that is less. Returns NULL, or why there can be no race.
 */
const char *ghost_prepare(Ghost *ghost);

#endif
