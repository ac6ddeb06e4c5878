/* How the bots of the click-clear games choose a group. */
#ifndef MODES_GROUPS_H
#define MODES_GROUPS_H

#include "modes/bits.h"

enum { GROUPS_MAX = BITS_SIDE * BITS_SIDE / 2 };

/* Lists the groups of two or more among tiles 1..kinds, as bits_sort_tiles has sorted them. */
int groups_list(const Bits by_tile[], int kinds, Bits groups[GROUPS_MAX]);

/* What the groups on a board are worth to the moves to come, where a tile cleared is worth 5. */
int groups_promise(const Board *board);

typedef struct {
    int kinds;
    int smallest; /* a smaller group is not worth clearing, or may not be cleared */
    int largest;  /* a larger one is worth no more */
    int enough;   /* one of this size ends the level, so the board that it leaves is of no use */
    int samples;  /* how many refills to imagine for each group */
} GroupGoal;

/*
 * A cell of the group that is best by its own size and by the groups that it leaves behind. With
 * none worth clearing, the bottom left cell, whose fall moves the most tiles.
 */
Cell groups_choose(const Board *board, const GroupGoal *goal);

#endif
