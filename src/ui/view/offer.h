/* The page between two levels of a climb: the cards, the boons held and the boss to come. */
#ifndef UI_VIEW_OFFER_H
#define UI_VIEW_OFFER_H

#include "core/climb.h"
#include "ui/view/view.h"

/* The place of a pass, after those of the cards. */
enum { PLACE_OF_PASS = OFFER_SIZE };

/* How far the player has come in choosing. */
typedef struct {
    int place;         /* a card, PLACE_OF_PASS or NO_ITEM */
    bool is_replacing; /* that card is wanted, and needs room */
    int slot;          /* to give up for it, or NO_ITEM */
} Selection;

typedef struct {
    const Rules *rules;
    const State *state; /* with an offer */
    Selection selection;
    bool is_settled; /* the selection has been carried out */
} OfferPage;

/*
 * Fills `body`. The buttons' items are places, or slots while replacing. A button has ACTION_SELECT
 * only if one click is enough for it.
 */
void offer_draw(Canvas *canvas, Rect body, const OfferPage *offer);

/* What was selected to make the move that answers the offer. */
Selection offer_selection_of(const State *state, Move move);

#endif
