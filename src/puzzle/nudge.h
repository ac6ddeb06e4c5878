/*
 * A nudge says where to look and why, and leaves the move to the player. It is worked out from one
 * winning line. Its words use "can" for what that line does, and "never" or "only" for what a
 * search has proved.
 */
#ifndef PUZZLE_NUDGE_H
#define PUZZLE_NUDGE_H

#include "modes/bits.h"
#include "puzzle/search.h"

enum { NUDGE_SIZE = 200 };

typedef struct {
    CellSet cells; /* those that the words call "marked" */
    char words[NUDGE_SIZE];
} Nudge;

typedef struct {
    /* For a position from which `win` is a shortest win. */
    void (*point)(const State *state, const Setup *setup, const MoveList *win, Budget *budget,
                  Nudge *nudge);
    /* For one from which there is no win. */
    void (*explain_loss)(const State *state, const Setup *setup, Budget *budget, Nudge *nudge);
    uint8_t mending_verb; /* a solution that starts with this verb corrects a mistake; or 0 */
} Nudger;

/* Adds to the words. */
void nudge_say(Nudge *nudge, const char *format, ...) PRINTF_LIKE(2, 3);
void nudge_mark(Nudge *nudge, Bits cells);

/* To follow tiles as they move: a board on which each tile is the number of its present cell. */
Board origins_begin(const Board *board);

/* Where the tiles that are now at `cells` began. */
Bits origins_of(const Board *origins, Bits cells);

/* Takes the tiles at `cells` away, and lets the rest fall. */
void origins_clear(Board *origins, Bits cells);

#endif
