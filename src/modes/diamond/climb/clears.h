/* What one clear does in diamond's climb, with its blasts, its streak and the boons held. */
#ifndef MODES_DIAMOND_CLIMB_CLEARS_H
#define MODES_DIAMOND_CLIMB_CLEARS_H

#include "core/climb.h"
#include "modes/diamond/rules.h"

enum { DIAMOND_ROCK = DIAMOND_KINDS + 1, DIAMOND_BOMB, DIAMOND_CROSS, DIAMOND_PRISM };
enum { DIAMOND_STREAK_GROUP = 3, DIAMOND_MINED_ROWS = 2, DIAMOND_LONE_SECONDS = 3 };
enum { DIAMOND_BOMB_LEVEL = 2, DIAMOND_CROSS_LEVEL = 3 };

/* The boons. */
enum {
    DIAMOND_FUSE,
    DIAMOND_POWDER,
    DIAMOND_ARSENAL,
    DIAMOND_SAND,
    DIAMOND_RAINBOW,
    DIAMOND_GRACE,
    DIAMOND_FEVER,
    DIAMOND_CORNERS,
    DIAMOND_CARAT,
    DIAMOND_MINER,
    DIAMOND_SIEVE,
    DIAMOND_BOON_COUNT,
};

typedef struct {
    CellSet cells; /* all that go */
    int blasts;    /* how many of them go off */
    bool is_lone;
    int worth;   /* for the meter */
    int seconds; /* for the clock */
    int streak;  /* afterwards */
    Tile leaves; /* in the chosen cell, or TILE_EMPTY */
} Clear;

/* The cell must not hold a rock. */
Clear diamond_weigh_clear(const State *state, Cell cell);

int diamond_top_streak(const State *state);

#endif
