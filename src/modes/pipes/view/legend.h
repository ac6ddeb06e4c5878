/* The pictures that stand for pipes outside a game: the menu's icon and the help's legend. */
#ifndef MODES_PIPES_VIEW_LEGEND_H
#define MODES_PIPES_VIEW_LEGEND_H

#include "ui/draw/canvas.h"

void pipes_draw_icon(Canvas *canvas, int x, int y);

/* They return their height. */
int pipes_draw_legend(Canvas *canvas, int x, int y);
int pipes_draw_puzzle_legend(Canvas *canvas, int x, int y);
int pipes_draw_climb_legend(Canvas *canvas, int x, int y);

#endif
