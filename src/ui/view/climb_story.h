/* How a climb with a summit went: what ended it, its best move, and what each boon earned. */
#ifndef UI_VIEW_CLIMB_STORY_H
#define UI_VIEW_CLIMB_STORY_H

#include "core/game.h"
#include "ui/draw/canvas.h"

/* It needs 38 columns and 11 rows, and has the bosses' faces if there are more. */
void climb_story_draw(Canvas *canvas, Rect area, const Game *game);

#endif
