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
    DIAMOND_RELAY, /* the first that revision 1 lacks */
    DIAMOND_ECHO,
    DIAMOND_GIANT,
    DIAMOND_GAZE,
    DIAMOND_VEIN,
    DIAMOND_BRINK,
    DIAMOND_FLOW,
    DIAMOND_BOON_COUNT,
};

/* The bosses. */
enum {
    DIAMOND_GOLEM,
    DIAMOND_DRIZZLE,
    DIAMOND_MAGPIE,
    DIAMOND_JESTER,
    DIAMOND_SHEARS,
    DIAMOND_PEACOCK,
    DIAMOND_LEECH,
    DIAMOND_TIDE,
    DIAMOND_BOSS_COUNT,
};

/* The rank at which each hardship begins. Rank 1 is all of revision 2. */
enum {
    DIAMOND_RANK_ROCKS = 2,
    DIAMOND_RANK_BOSSES,
    DIAMOND_RANK_LESS_KEPT,
    DIAMOND_RANK_METERS,
    DIAMOND_RANK_BOMBS,
    DIAMOND_RANK_LESS_TIME,
    DIAMOND_RANK_SIXTH_KIND,
};

enum { DIAMOND_CARAT_KIND = 1, DIAMOND_GAZE_TIME = 3000, DIAMOND_BRINK_TIME = 60000 };

typedef struct {
    CellSet cells; /* all that go */
    int blasts;    /* how many of them go off */
    bool is_lone;
    int worth;                      /* for the meter */
    int seconds;                    /* for the clock */
    int streak;                     /* afterwards */
    Tile leaves;                    /* in the chosen cell, or TILE_EMPTY */
    int earned[DIAMOND_BOON_COUNT]; /* each boon's share; 1 for one that only acts */
} Clear;

/* The cell must not hold a rock. */
Clear diamond_weigh_clear(const State *state, Cell cell);

int diamond_top_streak(const State *state);

/* How many times a gem counts for lying in that row. */
int diamond_row_worth(const State *state, int row);

#endif
