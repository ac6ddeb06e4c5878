/* The pipes that each cell of a puzzle may still take. Both solvers work by narrowing them. */
#ifndef MODES_PIPES_PUZZLE_CHOICES_H
#define MODES_PIPES_PUZZLE_CHOICES_H

#include "modes/bits.h"
#include "modes/pipes/puzzle/rules.h"

#define FOR_EACH_PIPE(pipe) for (Tile pipe = 1; (pipe) <= (Tile)PIPE_KINDS; (pipe)++)

typedef struct {
    Bits cells;                  /* all but the rocks */
    Bits empty;                  /* those still to be filled from the tray */
    Bits places[PIPE_KINDS + 1]; /* where each pipe lies or may go */
    Tray tray;
} Choices;

typedef struct {
    Cell cell;
    Tile pipe;
} Placement;

/* At first an empty cell may take any pipe, even one that is not in the tray. */
Choices choices_begin(const Board *board, const Tray *tray);

void choices_lay(Choices *choices, Placement placement);

/* Leaves the empty cells only pipes that the tray has. */
void choices_narrow_to_tray(Choices *choices);

/*
 * Drops each choice with a side that no choice of the neighbour there agrees with. This is one
 * step: what it drops may rule out more. Returns whether it dropped any.
 */
bool choices_narrow_by_sides(Choices *choices);

/* Whether some cell has no choice left. */
bool choices_have_gap(const Choices *choices);

/* Whether some cell is cut off from the source, whatever is chosen. */
bool choices_have_island(const Choices *choices);

/* The empty cells that have one choice. */
Bits choices_settled(const Choices *choices);

/* The cells that must take `pipe`, because it fits no more cells than the tray has copies of it. */
Bits choices_needed(const Choices *choices, Tile pipe);

/* The first pipe that a cell may take, or TILE_EMPTY. */
Tile choices_first(const Choices *choices, Bits cell);

#endif
