/* A pipes puzzle: lay the whole tray, so that every pipe is wet and none leaks. */
#ifndef MODES_PIPES_PUZZLE_RULES_H
#define MODES_PIPES_PUZZLE_RULES_H

#include "modes/pipes/rules.h"

enum { PIPES_PUT = VERB_OWN, PIPES_LIFT };

typedef struct {
    uint8_t counts[PIPE_KINDS + 1]; /* by pipe */
} Tray;

typedef struct {
    Tray tray;
    CellSet fixed; /* the rocks and pipes that the puzzle began with */
} PipesPuzzle;

#define PIPES_PUZZLE(state) STATE_OWN(PipesPuzzle, state)

extern const Rules pipes_puzzle_rules;

static inline Move pipes_put(Cell cell, Tile pipe)
{
    Move move = move_at(PIPES_PUT, cell);

    move.tile = pipe;
    return move;
}

/* Whether the pipe at `cell` opens on `side` to a wall, a rock or another pipe's closed side. */
bool pipes_leaks(const Board *board, Cell cell, Direction side);

/* Finds the first cell whose pipe leaks, if there is one. */
bool pipes_find_leak(const Board *board, Cell *leak);

#endif
