/* A puzzle's tray: its order, the pipe in hand, and how the panel shows them. */
#ifndef MODES_PIPES_PUZZLE_TRAY_H
#define MODES_PIPES_PUZZLE_TRAY_H

#include "modes/pipes/puzzle/rules.h"
#include "ui/view/view.h"

/* The pipe that the player chose or, if it has run out, the next. TILE_EMPTY if the tray is. */
Tile tray_in_hand(const Tray *tray, const Control *control);

/* The next kind of pipe after `pipe` that the tray has; `step` is 1 or -1. */
Tile tray_next(const Tray *tray, Tile pipe, int step);

/* Each pipe is a button, whose item is its tile. */
void tray_draw(Panel *panel, const Scene *scene);

#endif
