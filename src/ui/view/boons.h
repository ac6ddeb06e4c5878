/* A climb's boons, for every game: the cards between two levels, and the list of those held. */
#ifndef UI_VIEW_BOONS_H
#define UI_VIEW_BOONS_H

#include "core/climb.h"
#include "ui/draw/sprite.h"
#include "ui/view/panel.h"

typedef struct {
    const Climb *climb;
    const Sprite *pictures; /* as in View */
    const State *state;     /* with an offer */
    int selected;           /* a place in the offer, or NO_ITEM */
    bool is_taken;          /* the selected boon has been taken */
} Offer;

/* Fills `body`. Each card is a button, whose item is its place. */
void boons_draw_offer(Canvas *canvas, Rect body, const Offer *offer);

/* "blast pick(2)", ending in "+3" if that many more do not fit in `width`. */
void boons_list_held(const Climb *climb, const State *state, int width, char text[LINE_SIZE]);

/* That list, in the rows that a card has left. */
void boons_draw_held(Panel *panel, const Climb *climb, const State *state);

/* Each boon held with its sentence, from the top of `area`. Returns the height. */
int boons_explain_held(Canvas *canvas, Rect area, const Climb *climb, const State *state);

#endif
