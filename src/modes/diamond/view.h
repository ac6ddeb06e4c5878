/* What the views of diamond and of its climb have in common. */
#ifndef MODES_DIAMOND_VIEW_H
#define MODES_DIAMOND_VIEW_H

#include "ui/view/view.h"

void diamond_draw_frame(Canvas *canvas, const Scene *scene);
void diamond_draw_icon(Canvas *canvas, int x, int y);

/* A word that rises from the cells of the scene's event. */
void diamond_draw_tag(Canvas *canvas, const Scene *scene, Ink ground, const char *text);

void diamond_draw_time(Panel *panel, const State *state);
void diamond_draw_meter(Panel *panel, const State *state, int full);

Timing diamond_timing(const Event *event);
PlayTime diamond_next_beat(const State *state);

#endif
