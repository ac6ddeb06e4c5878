/* What lies under and round a board. */
#ifndef UI_VIEW_FRAME_H
#define UI_VIEW_FRAME_H

#include "ui/view/view.h"

/* A ground a little larger than the cells. It needs two rows above them, and a known page. */
void frame_draw_tray(Canvas *canvas, const Grid *grid);

/* The numbers by which a cell is aimed at: in the top row of `above`, and to the left. A first
 * digit lights its column's number, and those of the rows. */
void frame_draw_numbers(Canvas *canvas, const Scene *scene);

/* Both. */
void frame_draw_numbered(Canvas *canvas, const Scene *scene);

#endif
