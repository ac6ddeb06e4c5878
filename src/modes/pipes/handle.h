/* How keys and the mouse place and discard the pipes of a queue. */
#ifndef MODES_PIPES_HANDLE_H
#define MODES_PIPES_HANDLE_H

#include "ui/view/view.h"

void pipes_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan);

#endif
