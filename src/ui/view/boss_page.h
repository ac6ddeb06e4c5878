/* A page to itself for a boss's arrival, and for its fall. */
#ifndef UI_VIEW_BOSS_PAGE_H
#define UI_VIEW_BOSS_PAGE_H

#include "ui/view/view.h"

/* Whether the event is the end of a boss's level. */
bool boss_falls_in(const Event *event);

Timing boss_fall_timing(void);

/* Fills `body` with the fall if the scene plays one, and otherwise with the arrival. */
void boss_page_draw(Canvas *canvas, Rect body, const Scene *scene);

#endif
