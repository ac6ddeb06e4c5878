/*
 * What all climbs share: levels, and after each a choice of boons. From revision 2 a climb has
 * bosses, a summit, five slots and ranks. Revision 1 has none of these, and goes on until it is
 * lost.
 */
#ifndef CORE_CLIMB_H
#define CORE_CLIMB_H

#include "core/rules.h"

enum { ACT_LEVELS = 4, ACT_COUNT = 3, SUMMIT_LEVEL = ACT_COUNT * ACT_LEVELS, RANK_COUNT = 8 };
enum { BOON_NAME_MAX = 10, BOSSES_MAX = 12, NO_BOSS = -1, NO_BOON = -1 };

/* Named as in the config file. By default they are x, z, u and y. */
typedef enum {
    BOON_KEY_NONE,
    BOON_KEY_SPECIAL,
    BOON_KEY_REVERSE,
    BOON_KEY_UNDO,
    BOON_KEY_REDO,
} BoonKey;

typedef struct {
    const char *name;  /* one lower-case word, as records have it; NULL if this revision lacks it */
    const char *text;  /* one short sentence */
    int family;        /* its place in Climb.families */
    const char *earns; /* what climb_earn counts, in the plural; or NULL */
    struct {
        const char *from, *to;
    } upgrade; /* the words of `text` that change if it is taken again; NULL if it cannot be */
    const char *price; /* its drawback, or NULL */
    int uses;          /* in each level, for each time that it was taken; 0 if not counted */
    BoonKey key;
    uint32_t spoilers; /* boons that would leave it useless: it is not offered while one is held */
    uint8_t from_act;  /* nor for an earlier act */
    uint8_t most;      /* in revision 1, how many times it can be taken */
} Boon;

typedef struct {
    const char *name; /* one lower-case word */
    const char *text; /* the rule that it bends, in one sentence */
    int from_act;
} Boss;

/* Draws depend on the order of these tables, and results store places in them. */
struct Climb {
    const Boon *boons; /* a boon has the same place in every revision */
    int boon_count;
    /* Sets up a level after the first. Its number, boons, uses and boss are already in the state.
     */
    void (*begin_level)(State *state, const Setup *setup, Events *events);
    /* A sentence about what is new in that level, or NULL. Optional. */
    const char *(*news)(int level);
    const char *const *families; /* names for the sets of boons that go together; NULL ends them */

    /* Revision 1 has none of the rest. */
    int pool; /* how many of the boons one climb draws its offers from */
    const Boss *bosses;
    int boss_count;
    const char *hardships[RANK_COUNT + 1]; /* what each rank from 2 adds, in one sentence */
    const char *pass_text;                 /* what passing an offer brings: "2 more moves" */
    void (*pass)(State *state);            /* brings it, before begin_level */
    const char *move_unit;                 /* what climb_note_move counts, in the plural */
};

extern const Option rank_option;

static inline bool rules_have_summit(const Rules *rules)
{
    return rules->climb && rules->climb->boss_count > 0;
}

/* How many times the boon has been taken, so 2 once it is upgraded. It is 0 in any other form. */
static inline int climb_held(const State *state, int boon)
{
    return state->climb.held[boon];
}

static inline int climb_uses_left(const State *state, int boon)
{
    return state->climb.uses[boon];
}

/* Whether the hardship that this rank adds is in force. Revision 1 is at rank 0. */
static inline bool climb_has_rank(const State *state, int rank)
{
    return state->climb.rank >= rank;
}

/* From 1. */
static inline int climb_act_of(int level)
{
    return (level + ACT_LEVELS - 1) / ACT_LEVELS;
}

/* The boss whose level this is, or NO_BOSS. */
static inline int climb_boss_here(const State *state)
{
    const ClimbState *progress = &state->climb;

    if (progress->rank == 0 || progress->level % ACT_LEVELS != 0)
        return NO_BOSS;
    return progress->offer_count > 0 ? progress->fallen_boss : progress->boss;
}

/* Whether the game stands still between two levels. */
static inline bool climb_is_choosing(const State *state)
{
    return state->climb.is_level_complete;
}

/* Whether taking the boon means giving up another. */
static inline bool climb_needs_room(const State *state, int boon)
{
    return state->climb.slot_count == SLOT_COUNT && !climb_held(state, boon);
}

static inline Move climb_boon_move(int boon)
{
    return (Move){.verb = VERB_BOON, .boon = (uint8_t)boon};
}

static inline Move climb_replace_move(int given_up, int boon)
{
    return (Move){.verb = VERB_REPLACE, .given_up = (uint8_t)given_up, .boon = (uint8_t)boon};
}

/* These five are for a game's rules. The first three do nothing with a boon that is not held. */

/* Notes that the boon took effect in this move, for the panel and the ending. */
void climb_fire(State *state, int boon);

/* The same for a boon that brings `amount` of what it earns, unless that is 0. Returns what it
 * brought. */
int climb_earn(State *state, int boon, int amount);

/* Spends one of the boon's uses and fires it. False if none is left. */
bool climb_use(State *state, int boon);

/* Notes how much a move did, in Climb.move_unit. The ending tells of the best. */
void climb_note_move(State *state, int amount);

/* The last thing that a move or a tick does. It adds `bonus` to the score. */
void climb_complete_level(State *state, int bonus, Events *events);

/* These four are for game_start and game_play. */

void climb_start(State *state, const Setup *setup);

/* Before each move and tick: forgets which boons fired in the last one. */
void climb_begin_move(State *state);

/* After each: a level that is complete leads to the summit or to an offer. */
void climb_end_move(State *state, const Setup *setup, Events *events);

/* Takes, replaces or passes and begins the next level; or changes nothing and says why not. */
const char *climb_choose(State *state, const Setup *setup, Move move, Events *events);

/* Takes a boon with no questions asked. `given_up` may be NO_BOON. */
void climb_put_boon(State *state, int given_up, int boon);

/* The boon's slot, or NULL. */
const BoonSlot *climb_slot_of(const State *state, int boon);

/* The boon called `name`, in any case, or NO_BOON. */
int climb_find_boon(const Climb *climb, const char *name);

/* What is new in a level, or NULL. */
const char *climb_news(const Climb *climb, int level);

#endif
