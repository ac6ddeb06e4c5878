/* What the views of diamond's forms have in common. */
#ifndef MODES_DIAMOND_VIEW_H
#define MODES_DIAMOND_VIEW_H

#include "ui/view/view.h"

void diamond_draw_frame(Canvas *canvas, const Scene *scene);

/* A word that rises from the cells of the scene's event. */
void diamond_draw_tag(Canvas *canvas, const Scene *scene, Ink ink, const char *text);

void diamond_draw_time(Panel *panel, const State *state);

/* `goal` is what the meter must reach. */
void diamond_draw_meter(Panel *panel, const State *state, int goal);

#endif
