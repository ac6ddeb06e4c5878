/* get47's climb: one target after another, from a bank of moves that each hit tops up. */
#ifndef MODES_GET47_CLIMB_RULES_H
#define MODES_GET47_CLIMB_RULES_H

#include "core/climb.h"
#include "modes/get47/rules.h"

enum { GET47_NUDGE = GET47_DEAL + 1, GET47_PLUCK };

enum {
    GET47_NUDGED = GET47_SWAPPED + 1, /* the tile of `move` has just been raised */
    GET47_REFUNDED,                   /* the boon of `move` made this move free */
    GET47_FINED,                      /* ending past the target cost a move */
};

/* The boons. */
enum {
    GET47_NUDGES,
    GET47_PLUCKS,
    GET47_FREE_DEALS,
    GET47_RISE,
    GET47_SHIELD,
    GET47_PENNIES,
    GET47_LONG,
    GET47_CHAIN,
    GET47_TENS,
    GET47_BULLSEYE,
    GET47_BOON_COUNT,
};

typedef struct {
    int32_t total;                  /* of this level's runs; State.score holds the points */
    int32_t bank;                   /* moves left */
    uint8_t uses[GET47_BOON_COUNT]; /* in this level; plucks count through the whole climb */
} Get47Climb;

#define GET47_CLIMB(state) STATE_OWN(Get47Climb, state)

extern const Rules get47_climb_rules;

int get47_climb_target(int level);

/* The moves that a hit in this level brings. */
int get47_climb_top_up(const State *state, bool is_exact);

/* Of a boon that can be used only so often. */
int get47_uses_left(const State *state, int boon);

/* Whether the boon of that name would make a run of the digit that is needed a hit. */
bool get47_pennies_apply(const State *state, int need);

/* The rest serve every form of the game, so that views and model players need not ask which. */

int get47_need(const State *state, const Setup *setup);

/* How far from the target a hit may be. */
int get47_margin(const State *state);

/* How many of the next digits the player may see. */
int get47_digits_shown(const State *state);

/* What the run would add now. It is negative for one that subtracts. */
int get47_run_worth(const State *state, Run run);

/* What the first step of a legal swap would add. */
int get47_first_sum(const State *state, Move swap);

#endif
