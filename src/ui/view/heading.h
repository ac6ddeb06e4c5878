/* A game's picture and goal, at the top of a page about that game. */
#ifndef UI_VIEW_HEADING_H
#define UI_VIEW_HEADING_H

#include "ui/view/view.h"

/* Returns the rest of `body`. */
Rect heading_draw(Canvas *canvas, Rect body, const Rules *rules);

#endif
