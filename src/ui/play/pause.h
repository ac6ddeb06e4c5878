/* What stands in the board's place before a timed game starts, and while it is paused. */
#ifndef UI_PLAY_PAUSE_H
#define UI_PLAY_PAUSE_H

#include "core/game.h"
#include "ui/draw/widgets.h"

/* Nothing can be undone before the first move, and by default this key is the word's initial. */
#define ACTION_UNTIMED ACTION_UNDO

/* Whether the game has yet to start, and may be played without its clock instead. */
bool pause_offers_untimed(const Game *game);

/* The setup of that game. */
Setup pause_untimed_setup(const Game *game);

void pause_add_hints(Hints *hints, const Game *game);
void pause_draw(Canvas *canvas, const Game *game, const char *reason, Rect board);

#endif
