/* What sword's bot and model players share: where a piece can go, and what a position is worth. */
#ifndef MODES_SWORD_TACTICS_H
#define MODES_SWORD_TACTICS_H

#include "modes/beam.h"
#include "modes/sword/rules.h"

/* An endless game is given up after this wave. */
enum { SWORD_LAST_WAVE_TRIED = 100 };

/* Every straight drop, the one with the fewest keys first. There are none past the wave's end. */
int sword_list_drops(const State *state, const State *start, Plan turns[BEAM_TURNS_MAX]);

/* The life that is likely to be left once the wave is beaten, in thousandths. */
int64_t sword_judge(const State *state, const State *start, const Setup *setup);

#endif
