/* The panel's list of the units in play, and of who strikes next. */
#ifndef MODES_SWORD_VIEW_ROSTER_H
#define MODES_SWORD_VIEW_ROSTER_H

#include "modes/sword/rules.h"
#include "ui/view/view.h"

/* Who strikes next takes the first line. The list has sprites if there is room for them. */
void roster_draw(Canvas *canvas, Rect area, const Scene *scene);

#endif
