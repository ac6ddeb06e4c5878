/* The exhaustive solver of pipes puzzles. */
#ifndef MODES_PIPES_PUZZLE_SOLVER_H
#define MODES_PIPES_PUZZLE_SOLVER_H

#include "modes/pipes/puzzle/rules.h"
#include "puzzle/nudge.h"

/*
 * A shortest way to win from any position: the wrong pipes are lifted, and the rest are laid in an
 * order that a person could deduce, as far as there is one.
 */
Solution pipes_solve(const State *start, const Setup *setup, Budget *budget);

/* How many solutions a puzzle has, counting no further than `most`. -1 if the budget runs out. */
int pipes_count_solutions(const Setup *setup, int most, Budget *budget);

extern const Nudger pipes_nudger;

#endif
