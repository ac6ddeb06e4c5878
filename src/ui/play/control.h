/* From keys and clicks to a mode's moves: the cursor, the two-digit aim and the mouse. */
#ifndef UI_PLAY_CONTROL_H
#define UI_PLAY_CONTROL_H

#include "ui/view/view.h"

/* False if the input is no gesture, or only the first of two digits. */
bool control_read(Control *control, const Board *board, const Grid *grid, const Input *input,
                  Gesture *gesture);

/* The moves that an input asks for, if any. They may yet be refused. */
Plan control_handle(Control *control, const View *view, const State *state, const Grid *grid,
                    const Input *input);

/* When a first digit is to be forgotten, or NEVER. */
Instant control_deadline(const Control *control);

/* Forgets it once that time has come. */
void control_expire(Control *control, Instant now);

#endif
