/* The usual frame: a box around the board, with the numbers by which a cell is aimed at. */
#ifndef UI_VIEW_FRAME_H
#define UI_VIEW_FRAME_H

#include "ui/view/view.h"

void frame_draw_numbered(Canvas *canvas, const Scene *scene);

/* The same, with its lines in another ink. */
void frame_draw_inked(Canvas *canvas, const Scene *scene, Ink ink);

#endif
