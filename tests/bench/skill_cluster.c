#include "bench/skill.h"
#include "modes/cluster/climb/rules.h"
#include "modes/modes.h"

/* Plays the group that `prefers` puts highest, the last of equals. */
static void clear_by(Sight *sight, Turn *turn, int (*prefers)(const State *, const MoveResult *))
{
    int best = -1;

    turn->think = 300;
    FOR_EACH_CELL (cell, &sight->state.board) {
        Move move = move_at(CLUSTER_CLEAR, cell);
        MoveResult result;

        if (!cluster_climb_foresee(&sight->state, move, &result) &&
            prefers(&sight->state, &result) >= best) {
            best = prefers(&sight->state, &result);
            turn->plan = (Plan){1, {move}};
        }
    }
}

static int any(const State *state, const MoveResult *result)
{
    (void)state;
    (void)result;
    return 0;
}

/* The most points that leave the level unfinished, until the last move. */
static int short_of_the_goal(const State *state, const MoveResult *result)
{
    const Cluster *tally = CLUSTER(state);
    bool ends_level = tally->cleared + result->tiles >= cluster_climb_goal(tally->level);

    return ends_level && tally->moves_left > 1 ? 0 : result->points;
}

static void clear_lowest(Sight *sight, Turn *turn)
{
    clear_by(sight, turn, any);
}

/* Plays as the novice does, but puts off the end of each level. */
static void farm(Sight *sight, Turn *turn)
{
    MoveResult result;

    mode_model(&cluster_climb_rules)->plan(sight, turn);
    if (!cluster_climb_foresee(&sight->state, turn->plan.moves[0], &result) &&
        short_of_the_goal(&sight->state, &result) == 0)
        clear_by(sight, turn, short_of_the_goal);
}

const Abuse cluster_abuses[] = {
    {"always the lowest group", clear_lowest}, {"farming each level", farm}, {0}};
