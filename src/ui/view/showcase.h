/* A game's board a few turns in, as a picture of what the game is like. */
#ifndef UI_VIEW_SHOWCASE_H
#define UI_VIEW_SHOWCASE_H

#include "core/game.h"
#include "ui/view/view.h"

/* All zeroes shows nothing yet. The bot plays only when a game is first drawn. */
typedef struct {
    Setup setup;
    State state;
} Showcase;

/* Draws it with the largest cells that fit `area`, or not at all. */
void showcase_draw(Canvas *canvas, Showcase *showcase, const Rules *rules, Rect area);

#endif
