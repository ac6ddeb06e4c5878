/* What is known of the edges between a puzzle's cells, and the drawing of pipe across them. */
#ifndef MODES_PIPES_PUZZLE_EDGES_H
#define MODES_PIPES_PUZZLE_EDGES_H

#include "modes/pipes/puzzle/rules.h"

/* In the order of the verbs that mark them, from PIPES_ERASE. */
typedef enum { EDGE_UNKNOWN, EDGE_SHUT, EDGE_OPEN, EDGE_KINDS } Edge;

/* Whether there is an empty cell on both sides. Only such an edge takes a mark, or shows one. */
bool edge_is_free(const Board *board, Cell cell, Direction side);

/* What a side of `cell` must be, by what lies beyond it or else by its mark. */
Edge edge_at(const State *state, Cell cell, Direction side);

/* A bit, 1 << Direction, for each side of `cell` that is of this kind. */
unsigned edges_of(const State *state, Cell cell, Edge kind);

/* Whether `pipe` agrees with all that is known of the sides of `cell`. */
bool edges_fit(const State *state, Cell cell, Tile pipe);

/* These two return why not, or NULL. */
const char *edge_mark(State *state, Cell cell, Direction side, Edge kind);

/*
 * Opens an edge, and gives each of its two cells the pipe that joins all of that cell's open
 * sides. A cell whose pipe is not in the tray keeps its sides as marks, and waits for it.
 */
const char *edge_draw(State *state, Cell cell, Direction side);

#endif
