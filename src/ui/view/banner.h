/* A short announcement across the middle of the board. */
#ifndef UI_VIEW_BANNER_H
#define UI_VIEW_BANNER_H

#include "ui/view/view.h"

void banner_draw(Canvas *canvas, const Grid *grid, const char *headline, const char *detail);

#endif
