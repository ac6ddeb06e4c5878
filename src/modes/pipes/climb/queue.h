/* Deals a climb's pipes. */
#ifndef MODES_PIPES_CLIMB_QUEUE_H
#define MODES_PIPES_CLIMB_QUEUE_H

#include "modes/pipes/climb/state.h"

/* Drops the pipe in hand, and deals one to the end of the queue. */
void pipes_advance_queue(State *state, const Setup *setup);

#endif
