/*
 * Choosing a boon. The cards are held back until the level's banner is over and the keys have been
 * still for a moment, so that no key that was meant for the board can take one. A digit or a
 * first click only selects a pass, or a boon to give up; neither is selected to begin with.
 */
#ifndef UI_PLAY_CHOICE_H
#define UI_PLAY_CHOICE_H

#include "ui/play/animation.h"
#include "ui/terminal/link.h"
#include "ui/view/offer.h"

/* All zeroes is an offer in sight, with its first card selected. */
typedef struct {
    bool is_held_back;
    Instant quiet_at; /* when the keys will have been still for long enough */
    Instant seen_at;  /* a key that comes before this was pressed before the cards could arrive */
    Selection selection;
    bool shows_boss; /* the choice has led to a boss, which has the screen until the next key */
} Choice;

/* For a level that has just been completed. */
Choice choice_begin(Instant now);

/* When the cards are due, if only the keys hold them back; or NEVER. */
Instant choice_deadline(const Choice *choice, const Animation *animation);

/* Shows the cards if they are due. Call it after each input, with the animation advanced. */
void choice_advance(Choice *choice, const Animation *animation, const Link *link, Instant now);

/* The move that answers the offer, if the input asks for one. */
Plan choice_handle(Choice *choice, const State *state, const Input *input);

/* The keys of the step that the choice is at. */
Hints choice_hints(const Choice *choice, bool is_narrow);

#endif
