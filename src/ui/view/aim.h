/* The column that a first digit has named, lit over whatever board is drawn there. */
#ifndef UI_VIEW_AIM_H
#define UI_VIEW_AIM_H

#include "ui/view/view.h"

void aim_draw(Canvas *canvas, const Scene *scene);

#endif
