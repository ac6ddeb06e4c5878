/* What the view of get47's climb takes from the ordinary one. */
#ifndef MODES_GET47_VIEW_VIEW_H
#define MODES_GET47_VIEW_VIEW_H

#include "ui/view/view.h"

extern const View get47_view;

void get47_draw_board(Canvas *canvas, const Scene *scene);
Timing get47_timing(const Event *event);

#endif
