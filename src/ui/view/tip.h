/* A move shown on the board without being made. */
#ifndef UI_VIEW_TIP_H
#define UI_VIEW_TIP_H

#include <string.h>

#include "core/state.h"

/* A plan with no moves is no tip. */
typedef struct {
    State from;
    Plan plan;
} Tip;

/* Steering a piece, or its falling, changes none of these; every other move changes one. */
static inline bool same_position(const State *a, const State *b)
{
    return a->score == b->score && a->dealer.supplied == b->dealer.supplied &&
           a->dealer.rng.state == b->dealer.rng.state &&
           memcmp(&a->board, &b->board, sizeof a->board) == 0;
}

/* The tip if it still applies, or NULL. */
static inline const Tip *tip_for(const Tip *tip, const State *state)
{
    return tip->plan.count > 0 && same_position(&tip->from, state) ? tip : NULL;
}

#endif
