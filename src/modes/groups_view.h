/* What the views of the games that clear groups of gems have in common. */
#ifndef MODES_GROUPS_VIEW_H
#define MODES_GROUPS_VIEW_H

#include "ui/view/tiles.h"

/* Shows the cursor's group as one piece if it has at least `smallest` tiles. `level` is for the
 * banner. */
void groups_draw_board(Canvas *canvas, const Scene *scene, int smallest, int level);

void groups_draw_figures(Panel *panel, const State *state, int level);

/* For a mode whose first verb clears a cell. */
void groups_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan);

/* Starts the message on the tip's group, or else the cursor's, and returns its size. */
int groups_begin_preview(const Scene *scene, Message *message);

void groups_narrate_level(const Event *event, int level, Message *message);

/* Returns its height. */
int groups_draw_legend(Canvas *canvas, int x, int y, const char *gems);

Label groups_verdict(int level);

#endif
