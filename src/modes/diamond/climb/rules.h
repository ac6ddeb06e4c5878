/* diamond's climb: a streak multiplies each clear, and large groups leave gems that blast. */
#ifndef MODES_DIAMOND_CLIMB_RULES_H
#define MODES_DIAMOND_CLIMB_RULES_H

#include "modes/diamond/climb/clears.h"

enum { DIAMOND_SIFT = DIAMOND_CLEAR + 1 };
enum { DIAMOND_SIFTED = EVENT_OWN };
enum { DIAMOND_SIFTED_ROWS = 4 };

extern const Rules diamond_climb_rules;

/* What the meter must reach in this level. */
int diamond_climb_goal(const State *state);

/* The milliseconds that the next level would start with, on top of its own. */
int diamond_time_kept(const State *state);

#endif
