/* Tiles cleared, up to each level's goal. A new try begins its level again. */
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

static void retry(State *state, const Setup *setup)
{
    int level = CLUSTER(state)->level;

    (void)setup;
    *CLUSTER(state) = (Cluster){.level = level, .moves_left = cluster_moves(level)};
    do
        board_deal(&state->board, &state->dealer.rng, cluster_kinds(level));
    while (!cluster_has_group(&state->board));
}

const Racing cluster_racing = {
    .line = 4 * CLUSTER_GOAL,
    .rule = "Running out of moves costs a try, and the level begins again.",
    .progress = progress,
    .describe = describe,
    .retry = retry,
};
