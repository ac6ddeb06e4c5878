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
Message boons_sentence(const Boon *boon, int held);

/* Its family's. */
Ink boons_ink(const View *view, const Boon *boon);

/* What its key does, or ACTION_NONE. */
Action boons_action(const Boon *boon);

/* "1 tile" or "12 tiles", from the unit's plural. */
Label boons_count(int count, const char *unit);

/* "+12 tiles", "used 3 times" or "not used". */
Label boons_earnings(const Boon *boon, const BoonSlot *slot);

/* In the middle of `area`, and twice as large if that is tall enough. */
void boons_draw_picture(Canvas *canvas, Rect area, Ink ink, const Sprite picture);

/* The names of the boons held. Any that has just fired is lit. */
void boons_add_names(WordFlow *flow, const Rules *rules, const State *state);

/* Both draw from the top of `area`, and return the rows that they take. */

/* The boss that is here or coming, with its face if there is room. */
int boons_draw_boss(Canvas *canvas, Rect area, const Rules *rules, const State *state);

/* For the help: the boss, each boon held with all its sentences, and the rank's hardships. */
int boons_explain(Canvas *canvas, Rect area, const Rules *rules, const State *state);

/* The boss and the boons, in the rows that a panel has left. */
void boons_draw_panel(Panel *panel, const Rules *rules, const State *state);

/* A strip has no room for the boons, so they take the page's first line. */
void boons_draw_title(Canvas *canvas, Rect page, const Rules *rules, const State *state);

/* Adds the keys of the boons held, unless `hints` has them. */
void boons_add_keys(const Climb *climb, const State *state, Hints *hints);

#endif
