/* How a climb's boons and bosses are named and drawn, for every game and on every page. */
#ifndef UI_VIEW_BOONS_H
#define UI_VIEW_BOONS_H

#include "core/climb.h"
#include "ui/view/view.h"

enum { PICTURE_WIDTH_MAX = 9 };

/* A boon's or a boss's name, with a capital. */
Label boons_capitalize(const char *name);

/* "Pick" when it is held once, and then "Pick+"; or "Pick ×2" in revision 1. */
Label boons_title(const Boon *boon, int held);

/* Its family's. */
Ink boons_ink(const View *view, const Boon *boon);

/* What its key does, or ACTION_NONE. */
Action boons_action(const Boon *boon);

/* "+12 tiles", "3 times", or "" if it has never fired. */
Label boons_earnings(const Boon *boon, const BoonSlot *slot);

/* In the middle of `area`, and twice as large if that is tall enough. */
void boons_draw_picture(Canvas *canvas, Rect area, Ink ink, const Sprite picture);

/* These three draw from the top of `area`, and return the rows that they take. */

/* The names of the boons held. */
int boons_draw_names(Canvas *canvas, Rect area, const Climb *climb, const View *view,
                     const State *state);

/* The boss that is here or coming, with its face if there is room. */
int boons_draw_boss(Canvas *canvas, Rect area, const Climb *climb, const View *view,
                    const State *state);

/* Each boon held with its sentences. */
int boons_explain_held(Canvas *canvas, Rect area, const Climb *climb, const State *state);

/* "blast pick(2)", ending in "+3" if that many more do not fit in `width`. */
void boons_list_held(const Climb *climb, const State *state, int width, char text[LINE_SIZE]);

/* The boss and the boons, in the rows that a panel has left. */
void boons_draw_panel(Panel *panel, const Rules *rules, const State *state);

/* Adds the keys of the boons held, unless `hints` has them. */
void boons_add_keys(const Climb *climb, const State *state, Hints *hints);

#endif
