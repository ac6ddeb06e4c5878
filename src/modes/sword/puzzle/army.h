/* Places the units of a new puzzle. An army is written in UNIT_SYMBOLS. */
#ifndef MODES_SWORD_PUZZLE_ARMY_H
#define MODES_SWORD_PUZZLE_ARMY_H

#include "puzzle/search.h"

/* In formation, two of a kind face each other across the middle, where the odd ones stand. */
Board sword_draw_up(const char *army, bool in_formation, Rng *rng);

/*
 * Stacks the setup's pieces at random, and puts the foes under them and the monks beside them.
 * False unless some piece slid under another, and only the last piece drew the sword.
 */
bool sword_draw_up_for_tuck(const char *army, Rng *rng, Budget *budget, Setup *setup);

#endif
