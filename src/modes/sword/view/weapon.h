/* The sword itself: in its scabbard across the well, and swinging down from there. */
#ifndef MODES_SWORD_VIEW_WEAPON_H
#define MODES_SWORD_VIEW_WEAPON_H

#include "ui/view/grid.h"

enum { SWING_STEPS = 7 };

typedef enum { SCABBARD_AT_REST, SCABBARD_GLOWING, SCABBARD_EMPTY } ScabbardLook;

/* It lies along the last line of the scabbard's rows, with the hilt outside the right wall. */
void scabbard_draw(Canvas *canvas, const Grid *grid, ScabbardLook look);

/* The blade turns about its hilt, from level at step 0 to straight down at the last step. */
void swing_draw(Canvas *canvas, const Grid *grid, int step);

/* The first step at which the blade has reached a character of the well. */
int swing_step_at(const Grid *grid, int x, int y);

#endif
