/* What follows when a pipe is laid in revision 2: earnings, drains and rocks. */
#ifndef MODES_PIPES_CLIMB_EFFECTS_H
#define MODES_PIPES_CLIMB_EFFECTS_H

#include "modes/pipes/climb/state.h"

enum { PIPES_STREAK = 4, PIPES_SURGE = 5, PIPES_FORGE = 3 };

/* How many can be held. */
int pipes_discards_most(const State *state);

/* Adds or takes discards, within the limits. `boon` is what earns them, or NO_BOON. */
void pipes_earn(State *state, int boon, int discards);

int pipes_drain_cost(const State *state);

/* The loops among `wet` cells. */
int pipes_count_loops(const PipesLayout *layout, Bits wet);

/* The pipes that the player laid, and that are not among `wet`. */
Bits pipes_own_dry(const State *state, const PipesLayout *layout, Bits wet);

/* Picks the cell on which the next rock falls, in a level where they do. */
void pipes_aim_rock(State *state);

/* `before` is the board as it was without the pipe at `cell`. */
void pipes_follow_pipe(State *state, const Board *before, Cell cell, Events *events);

#endif
