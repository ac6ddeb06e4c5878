/* What the views of the games that clear groups of gems have in common. */
#ifndef MODES_GROUPS_VIEW_H
#define MODES_GROUPS_VIEW_H

#include "ui/view/tiles.h"

/* Each group of at least `smallest` tiles is one shape. `level` is for the banner. */
void groups_draw_board(Canvas *canvas, const Scene *scene, int smallest, int level);

/* The same in two steps, for a climb that has more to show. */
TileLooks groups_looks(const Scene *scene, int smallest);
void groups_draw_looks(Canvas *canvas, const Scene *scene, const TileLooks *looks, int level);

/* For a mode whose first verb clears a cell. */
void groups_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan);

/*
 * The size of the group that the player has steered to, or 0. Whoever clicks or types a cell has
 * not chosen what then falls under the cursor.
 */
int groups_size_in_hand(const Scene *scene);

/* The scene must have a tip. */
void groups_preview_tip(const Scene *scene, Message *message);

/* Returns its height. */
int groups_draw_legend(Canvas *canvas, int x, int y, const char *gems, const char *words);

Label groups_verdict(int level);

#endif
