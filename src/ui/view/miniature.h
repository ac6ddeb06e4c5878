/* A puzzle's board as a small picture, with a row for each row and `zoom` columns for each cell. */
#ifndef UI_VIEW_MINIATURE_H
#define UI_VIEW_MINIATURE_H

#include "ui/view/view.h"

/* It stands on the foot of `face`, and loses the rows that are above it. */
void miniature_draw(Canvas *canvas, Rect face, const Rules *rules, const Board *board, int zoom,
                    bool is_locked);

#endif
