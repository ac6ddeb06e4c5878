/* The climb of pipes: bring the water to every tap, with few discards to spare. */
#ifndef MODES_PIPES_CLIMB_RULES_H
#define MODES_PIPES_CLIMB_RULES_H

#include "modes/pipes/climb/state.h"

enum { PIPES_TURN = PIPES_DISCARD + 1, PIPES_HOLD };

extern const Rules pipes_climb_rules;

/* The empty cells on which the pipe in hand may go with no tool. */
Bits pipes_open_cells(const State *state);

/* Those, and the cells where a tool would let it. */
Bits pipes_legal_cells(const State *state);

/* Whether laying the pipe in hand there is legal, and ends the climb. */
bool pipes_would_end(const State *state, Cell cell);

#endif
