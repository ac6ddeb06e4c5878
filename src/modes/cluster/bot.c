/* Looks one move ahead, over imagined refills. */
#include "core/bot.h"
#include "modes/cluster/rules.h"
#include "modes/groups.h"

static void choose(const State *state, const Setup *setup, Plan *plan)
{
    const Cluster *cluster = CLUSTER(state);
    GroupGoal goal = {
        .kinds = cluster_kinds(cluster->level),
        .smallest = CLUSTER_SMALLEST_GROUP,
        .largest = CLUSTER_GOAL,
        .enough = cluster->moves_left > 1 ? CLUSTER_GOAL - cluster->cleared : 0,
        .samples = 32,
    };

    (void)setup;
    *plan = (Plan){1, {move_at(CLUSTER_CLEAR, groups_choose(&state->board, &goal))}};
}

const Bot cluster_bot = {.pace = 800, .plan = choose};
