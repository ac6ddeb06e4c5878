/* The sword itself: lying across the well, and swinging down from there. */
#ifndef MODES_SWORD_VIEW_WEAPON_H
#define MODES_SWORD_VIEW_WEAPON_H

#include "ui/view/grid.h"

enum { SWING_STEPS = 7 };

/* It lies along the last line that a block must reach, and is lit if the piece in play would. */
void weapon_draw(Canvas *canvas, const Grid *grid, bool is_lit);

/* The blade swings about its hilt, from level at step 0 to straight down at the last step. */
void swing_draw(Canvas *canvas, const Grid *grid, int step);

/* The first step at which the blade has reached a character of the well. */
int swing_step_at(const Grid *grid, int x, int y);

#endif
