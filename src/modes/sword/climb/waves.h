/* The waves of sword's climb. */
#ifndef MODES_SWORD_CLIMB_WAVES_H
#define MODES_SWORD_CLIMB_WAVES_H

#include "core/climb.h"
#include "modes/sword/army.h"

int waves_in_level(const State *state);

/* The army of the state's wave, from level 2 up. The first is that of the ordinary game. */
Army waves_muster(State *state);

/* What is new in the level, or NULL. */
const char *waves_news(int level);

/* The same two for revision 1. */
Army climb_wave_army(int wave, Rng *rng);
const char *climb_wave_news(int wave);

#endif
