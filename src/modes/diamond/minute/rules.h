/* diamond's minute: three boards that never refill, so that nothing is hidden and all get the same.
 */
#ifndef MODES_DIAMOND_MINUTE_RULES_H
#define MODES_DIAMOND_MINUTE_RULES_H

#include "modes/diamond/rules.h"

enum { MINUTE_BOARDS = 3 };

extern const Rules diamond_minute_rules;

/* The group that a careful player clears next. The board must have one. */
Cell minute_choose(const Board *board);

#endif
