/* The panel of an ordinary game: the queue and the figures. */
#ifndef MODES_PIPES_PANEL_VIEW_H
#define MODES_PIPES_PANEL_VIEW_H

#include "ui/view/view.h"

/* The button from which the pipe in hand is dragged. */
enum { IN_HAND_ITEM };

void pipes_draw_panel(Panel *panel, const Scene *scene);

#endif
