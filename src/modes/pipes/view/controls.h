/* How keys and the mouse place and discard the pipes of a queue. */
#ifndef MODES_PIPES_VIEW_CONTROLS_H
#define MODES_PIPES_VIEW_CONTROLS_H

#include "ui/view/view.h"

void pipes_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan);

#endif
