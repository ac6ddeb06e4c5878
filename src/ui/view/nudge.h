/* How a puzzle's nudge is shown: a question mark on each of its cells, and its words. */
#ifndef UI_VIEW_NUDGE_H
#define UI_VIEW_NUDGE_H

#include "puzzle/nudge.h"
#include "ui/view/grid.h"

void nudge_draw_marks(Canvas *canvas, const Grid *grid, const Nudge *nudge);

/* The words cover the foot of `room`, or its head if they would hide a marked cell there. */
void nudge_draw_words(Canvas *canvas, const Grid *grid, const Nudge *nudge, Rect room);

#endif
