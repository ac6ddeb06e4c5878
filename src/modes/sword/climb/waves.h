/* The waves of sword's climb. */
#ifndef MODES_SWORD_CLIMB_WAVES_H
#define MODES_SWORD_CLIMB_WAVES_H

#include "modes/sword/army.h"

/* Wave 2 and up. The first is that of the ordinary game. */
Army climb_wave_army(int wave, Rng *rng);

/* What is new in the wave, or NULL. */
const char *climb_wave_news(int wave);

#endif
