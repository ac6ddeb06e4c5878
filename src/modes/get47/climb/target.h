/* From revision 2, each target of get47's climb is a small puzzle that its board can solve. */
#ifndef MODES_GET47_CLIMB_TARGET_H
#define MODES_GET47_CLIMB_TARGET_H

#include "modes/get47/climb/rules.h"

/* Sets the target to the sum of some `par` swaps. False if it finds none that will do. */
bool get47_choose_target(State *state, const Setup *setup);

#endif
