/* The board that each level of a climb begins with. */
#ifndef MODES_PIPES_CLIMB_LEVELS_H
#define MODES_PIPES_CLIMB_LEVELS_H

#include "modes/pipes/climb/site.h"
#include "modes/pipes/climb/state.h"

/* Revision 1 plays its last board's plan again and again. */
enum { PIPES_FIRST_SIZE = 4, PIPES_FIRST_LEVELS = 9 };

const char *pipes_first_news(int level);
const char *pipes_news(int level);

/* For the state's level, boons, boss and rank. It fires the boons that change the board. */
Site pipes_site(State *state, uint64_t seed);

/* What the level's pipes are dealt with. */
Rng pipes_level_dealer(const State *state, uint64_t seed);

/* How many pipes are laid between two falls of rock, or 0 if none falls. */
int pipes_fall_period(const State *state);

#endif
