/* sword's well on the screen: its floor, and everything above that in order. */
#ifndef MODES_SWORD_VIEW_WELL_H
#define MODES_SWORD_VIEW_WELL_H

#include "ui/view/view.h"

void well_draw_frame(Canvas *canvas, const Scene *scene);
void well_draw(Canvas *canvas, const Scene *scene);

#endif
