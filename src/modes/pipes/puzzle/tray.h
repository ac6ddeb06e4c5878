/* A puzzle's tray: its order, the pipe in hand, and how the panel shows them. */
#ifndef MODES_PIPES_PUZZLE_TRAY_H
#define MODES_PIPES_PUZZLE_TRAY_H

#include "modes/pipes/puzzle/rules.h"
#include "ui/view/view.h"

/* Whether the tray has `pipe` and, if `cell` is empty, it fits all that is known there. */
bool tray_offers(const State *state, Cell cell, Tile pipe);

/* The next kind of pipe after `pipe` that is offered, or TILE_EMPTY; `step` is 1 or -1. */
Tile tray_next(const State *state, Cell cell, Tile pipe, int step);

/* The pipe that the player chose, if it is offered under the cursor, or else the first that is. */
Tile tray_in_hand(const State *state, const Control *control);

/* Each pipe is a button, whose item is its tile. */
void tray_draw(Panel *panel, const Scene *scene);

#endif
