/*
 * Tiles cleared, up to each level's goal. Random play often passes a level, and at any speed, so
 * there is one try and a stock of moves for the whole race.
 */
#include "core/racing.h"
#include "modes/cluster/rules.h"

static int progress(const State *state, const Setup *setup)
{
    (void)setup;
    return (CLUSTER(state)->level - 1) * CLUSTER_GOAL + CLUSTER(state)->cleared;
}

static Label describe(int tiles)
{
    return racing_count_tenths(tiles * 10 / CLUSTER_GOAL, "level");
}

const Racing cluster_racing = {
    .line = 4 * CLUSTER_GOAL,
    .rule = "You have 44 moves in all. If those or a level's run out, you are out.",
    .progress = progress,
    .describe = describe,
    .has_one_try = true,
    .turns = 44,
};
