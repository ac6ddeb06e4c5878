/* get47's figures, the digits that drop next, and the runs that can reach the target. */
#ifndef MODES_GET47_VIEW_PANEL_H
#define MODES_GET47_VIEW_PANEL_H

#include "ui/view/view.h"

enum { LONG_RUNS_ROWS = 4 };

/* The runs after which runs of three can make `need`. If `tiles` is given, only those in it. */
void get47_draw_long_runs(Panel *panel, const State *state, const Board *tiles, int need);

void get47_draw_panel(Panel *panel, const Scene *scene);
void get47_draw_climb_panel(Panel *panel, const Scene *scene);

/* With its sign, unless it is 0. */
Label get47_signed_sum(int sum);

#endif
