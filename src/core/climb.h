/* What all climbs share: levels, and after each a choice of boons that last for the climb. */
#ifndef CORE_CLIMB_H
#define CORE_CLIMB_H

#include "core/rules.h"

enum { BOON_NAME_MAX = 10 };

typedef struct {
    const char *name; /* one lower-case word, as records have it */
    const char *text; /* one short sentence */
    int most;         /* how many times it can be taken */
} Boon;

struct Climb {
    const Boon *boons; /* offers depend on their order, so a released table never changes */
    int boon_count;
    /* Sets up a level after the first. Its number and the new boon are already in the state. */
    void (*begin_level)(State *state, const Setup *setup, Events *events);
    /* A sentence about what is new in that level, or NULL. */
    const char *(*news)(int level);
};

/* How many times the boon has been taken. It is 0 in any other form. */
static inline int climb_held(const State *state, int boon)
{
    return state->climb.held[boon];
}

/* Whether the game stands still between two levels. */
static inline bool climb_is_choosing(const State *state)
{
    return state->climb.is_level_complete;
}

static inline Move climb_boon_move(int boon)
{
    return (Move){.verb = VERB_BOON, .boon = (uint8_t)boon};
}

/* For the rules, as the last thing that a move or a tick does. It adds `bonus` to the score. */
void climb_complete_level(State *state, int bonus, Events *events);

/*
 * For game_play, once a level is complete. The offer is drawn from the seed and the level alone.
 * It is shorter if fewer than three boons can still be taken; with none, the next level begins.
 */
void climb_make_offer(State *state, const Setup *setup, Events *events);

/* For game_play. Takes a boon and begins the next level, or changes nothing and says why not. */
const char *climb_take_boon(State *state, const Setup *setup, int boon, Events *events);

/* The boon called `name`, in any case, or -1. */
int climb_find_boon(const Climb *climb, const char *name);

#endif
