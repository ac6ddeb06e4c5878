/* The panel of an ordinary game: the queue and the figures. */
#ifndef MODES_PIPES_PANEL_VIEW_H
#define MODES_PIPES_PANEL_VIEW_H

#include "ui/view/view.h"

void pipes_draw_panel(Panel *panel, const Scene *scene);

#endif
