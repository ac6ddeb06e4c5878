/* A bar for each of a player's latest games, in its medal's colour. One game makes no chart. */
#ifndef UI_VIEW_CHART_H
#define UI_VIEW_CHART_H

#include "store/row.h"
#include "ui/draw/canvas.h"

/* `games` are oldest first. The area's last two rows are the caption. */
void chart_draw(Canvas *canvas, Rect area, const Rows *games);

#endif
