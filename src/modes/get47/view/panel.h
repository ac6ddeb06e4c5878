/* get47's figures, the digits that drop next, and the runs that can reach the target. */
#ifndef MODES_GET47_VIEW_PANEL_H
#define MODES_GET47_VIEW_PANEL_H

#include "ui/view/view.h"

enum { GET47_STRIP_ROWS = 2 };

void get47_draw_panel(Panel *panel, const Scene *scene);
void get47_draw_climb_panel(Panel *panel, const Scene *scene);

#endif
