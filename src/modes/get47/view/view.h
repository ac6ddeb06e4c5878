/* What the view of get47's climb takes from the ordinary one. */
#ifndef MODES_GET47_VIEW_VIEW_H
#define MODES_GET47_VIEW_VIEW_H

#include "ui/view/view.h"

extern const View get47_view;

void get47_draw_board(Canvas *canvas, const Scene *scene);
void get47_draw_icon(Canvas *canvas, int x, int y);
int get47_draw_legend(Canvas *canvas, int x, int y);
Timing get47_timing(const Event *event);

/* With its sign, unless it is 0. */
Label get47_signed_sum(int sum);

#endif
