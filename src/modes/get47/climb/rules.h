/* get47's climb: one target after another, from a bank of moves that each hit tops up. */
#ifndef MODES_GET47_CLIMB_RULES_H
#define MODES_GET47_CLIMB_RULES_H

#include "core/climb.h"
#include "modes/get47/rules.h"

enum { GET47_NUDGE = GET47_DEAL + 1, GET47_PLUCK };

enum {
    GET47_NUDGED = GET47_SWAPPED + 1, /* the tile of `move` has just been raised */
    GET47_REFUNDED,                   /* the boon of `move` made this move free */
    GET47_HIT,                        /* a target that is not the level's last, for `gain` moves */
    GET47_FINED,                      /* the move cost `loss` more */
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
    GET47_SCOUT, /* the first that revision 1 lacks */
    GET47_SLACK,
    GET47_TWIN,
    GET47_HUMBLE,
    GET47_SEVENS,
    GET47_SMALL,
    GET47_PLUMB,
    GET47_COMBO,
    GET47_ACE,
    GET47_THRIFT,
    GET47_PURSE,
    GET47_BOON_COUNT,
};

/* The bosses. */
enum {
    GET47_MIRROR,
    GET47_SPHINX,
    GET47_TAXMAN,
    GET47_PEDANT,
    GET47_MISER,
    GET47_HYDRA,
    GET47_MOLE,
    GET47_BOSS_COUNT,
};

typedef struct {
    int32_t total, target; /* State.score holds the points */
    int32_t bank;          /* moves left */
    uint8_t plucks;        /* in revision 1 they count through the whole climb */

    /* The rest is for revision 2. */
    int32_t spent;   /* on this target */
    int32_t in_par;  /* hits in a row */
    uint32_t boards; /* dealt in this level */
    uint8_t hits, par;
    uint8_t first_row; /* of the solution that made the target */
    uint8_t brought;   /* moves, by the last hit */
    bool has_passed;   /* at the offer, until the level begins */
} Get47Climb;

#define GET47_CLIMB(state) STATE_OWN(Get47Climb, state)

extern const Rules get47_climb_rules;

/* A level's one target in revision 1. */
int get47_first_target(int level);

/* How many targets this level has. */
int get47_climb_targets(const State *state);

/* The moves that would go into the next level. */
int get47_moves_kept(const State *state);

/* Whether the player is shown `first_row`. */
bool get47_climb_is_scouting(const State *state);

/* Whether the total is a hit. */
bool get47_climb_is_hit(const State *state, int total);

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
