/* The panel of an ordinary game: the queue and the figures. */
#ifndef MODES_PIPES_VIEW_PANEL_H
#define MODES_PIPES_VIEW_PANEL_H

#include "modes/pipes/rules.h"
#include "ui/view/view.h"

/* The button from which the pipe in hand is dragged. */
enum { IN_HAND_ITEM };

void pipes_draw_queue(Panel *panel, const Tile queue[PIPES_QUEUE]);
void pipes_draw_panel(Panel *panel, const Scene *scene);

#endif
