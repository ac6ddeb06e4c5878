/* How keys and the mouse become sword's moves. */
#ifndef MODES_SWORD_VIEW_CONTROLS_H
#define MODES_SWORD_VIEW_CONTROLS_H

#include "ui/view/view.h"

void sword_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan);

#endif
