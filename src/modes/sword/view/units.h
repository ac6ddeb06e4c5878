/* A unit in its cell: its sprite, its hit points and the count to its strike. */
#ifndef MODES_SWORD_VIEW_UNITS_H
#define MODES_SWORD_VIEW_UNITS_H

#include "modes/sword/view/sprites.h"

/* A foe is poised when it strikes after the piece in play, and close when after the next. */
enum { POISED_COUNT = 1, CLOSE_COUNT = 2 };

/* `is_pinned` also stands for a pin that the ghost promises. */
void unit_draw(Canvas *canvas, Rect cell, const Unit *unit, bool is_pinned);

/* The same, with the hit points that it stands to lose marked. */
void unit_draw_at_risk(Canvas *canvas, Rect cell, const Unit *unit, bool is_pinned, int loss);

/* The sprite alone, placed as unit_draw places it. */
void unit_draw_body(Canvas *canvas, Rect cell, const Unit *unit, bool is_poised);

#endif
