/* A pipes puzzle: lay the whole tray, so that every pipe is wet and none leaks. */
#ifndef MODES_PIPES_PUZZLE_RULES_H
#define MODES_PIPES_PUZZLE_RULES_H

#include "modes/bits.h"
#include "modes/pipes/rules.h"

enum { PIPES_PUT = VERB_OWN, PIPES_LIFT, PIPES_DRAW, PIPES_ERASE, PIPES_SHUT, PIPES_OPEN };

typedef struct {
    uint8_t counts[PIPE_KINDS + 1]; /* by pipe */
} Tray;

typedef struct {
    Tray tray;
    CellSet fixed; /* the rocks and pipes that the puzzle began with */
    Bits open[DIRECTION_COUNT], shut[DIRECTION_COUNT]; /* the cells with a mark on that side */
    Bits waiting; /* empty cells that were drawn as a pipe which the tray did not have */
} PipesPuzzle;

#define PIPES_PUZZLE(state) STATE_OWN(PipesPuzzle, state)

extern const Rules pipes_puzzle_rules;

static inline Move pipes_put(Cell cell, Tile pipe)
{
    Move move = move_at(PIPES_PUT, cell);

    move.tile = pipe;
    return move;
}

/* What lies in `cell` goes to the tray, and `pipe` comes from it. Either may be TILE_EMPTY. */
static inline void pipes_exchange(State *state, Cell cell, Tile pipe)
{
    PipesPuzzle *puzzle = PIPES_PUZZLE(state);

    if (board_at(&state->board, cell) != TILE_EMPTY)
        puzzle->tray.counts[board_at(&state->board, cell)]++;
    if (pipe != TILE_EMPTY)
        puzzle->tray.counts[pipe]--;
    puzzle->waiting &= ~bits_of(cell);
    board_set(&state->board, cell, pipe);
}

/* Whether the pipe at `cell` opens on `side` to a wall, a rock or another pipe's closed side. */
bool pipes_leaks(const Board *board, Cell cell, Direction side);

/* Finds the first cell whose pipe leaks, if there is one. */
bool pipes_find_leak(const Board *board, Cell *leak);

#endif
