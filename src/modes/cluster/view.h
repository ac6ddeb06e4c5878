/* What the view of cluster's climb takes from the ordinary one. */
#ifndef MODES_CLUSTER_VIEW_H
#define MODES_CLUSTER_VIEW_H

#include "ui/view/view.h"

/* For a level that began with `moves` and asks for `goal` tiles. */
void cluster_draw_progress(Panel *panel, const State *state, int moves, int goal);

#endif
