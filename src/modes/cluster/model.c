/*
 * Each skill weighs the moves that it notices. The novice goes by what a move takes, the regular
 * also by how the board will fall, and the expert pictures several refills.
 */
#include "core/model.h"
#include "modes/cluster/climb/rules.h"
#include "modes/groups.h"

static const struct {
    int time;    /* for a move, in milliseconds */
    int notices; /* percent of the moves */
    int samples; /* of the board that a move leaves */
} skills[SKILL_COUNT] = {{4200, 35, 0}, {3800, 65, 1}, {3200, 100, 8}};

/* In the units of groups_promise. */
enum { TILE = 5, MOVE = 45, PICK = 14, PURGE = 45, LEVEL = 1000 };

static int goal_of(const Sight *sight)
{
    return setup_is_climb(&sight->setup) ? cluster_climb_goal(sight->state.climb.level)
                                         : CLUSTER_GOAL;
}

/* Picks and purges lapse with the level, so they are worth less as its end comes near. */
static int judge(const Sight *sight, const State *after)
{
    const Cluster *before = CLUSTER(&sight->state);
    const ClusterClimb *now = CLUSTER_CLIMB(after);
    int worth = TILE * now->tally.cleared + MOVE * now->tally.moves_left;
    int to_go = goal_of(sight) - before->cleared;

    if (after->status == STATUS_OVER)
        return worth - LEVEL;
    if (climb_is_choosing(after))
        return LEVEL * (1 + now->tally.moves_left) + worth;
    if (now->tally.level > before->level)
        return LEVEL + (int)(after->score - sight->state.score);
    if (before->moves_left > 1)
        worth += (PICK * now->picks + PURGE * now->purges) * min_int(to_go, 40) / 40;
    if (skills[sight->skill].samples == 0)
        return worth;

    Board gems = cluster_climb_gems(&after->board);
    return worth + groups_promise(&gems);
}

/* Every move is tried with the same luck. */
static int weigh(const Sight *sight, Move move)
{
    int worth = 0;

    for (int sample = 0; sample < max_int(1, skills[sight->skill].samples); sample++) {
        State after = sight->state;

        after.dealer.rng = rng_branch(sight->state.dealer.rng.state, (uint64_t)sample);
        sight->setup.rules->move(&after, &sight->setup, move, NULL);
        worth += judge(sight, &after);
    }
    return worth;
}

/* A move for each group that can be cleared, and a purge for each kind. Returns their number. */
static int list_moves(const State *state, Move moves[])
{
    const ClusterClimb *climb = CLUSTER_CLIMB(state);
    bool is_purged[CLUSTER_GEMS + 1] = {0};
    CellSet seen = {0};
    int count = 0;

    FOR_EACH_CELL (cell, &state->board) {
        Tile kind = board_at(&state->board, cell);

        if (kind > CLUSTER_GEMS || cells_have(&seen, cell))
            continue;

        CellSet group = board_flood(&state->board, cell);
        seen = cells_union(&seen, &group);
        if (climb->picks > 0 || cells_count(&group) >= CLUSTER_SMALLEST_GROUP)
            moves[count++] = move_at(CLUSTER_CLEAR, cell);
        if (climb->purges > 0 && !is_purged[kind])
            moves[count++] = move_at(CLUSTER_PURGE, cell);
        is_purged[kind] = true;
    }
    return count;
}

static void plan(Sight *sight, Turn *turn)
{
    Move moves[CLUSTER_SIZE * CLUSTER_SIZE + CLUSTER_GEMS] = {{0}};
    int count = list_moves(&sight->state, moves);
    int first = rng_below(&sight->rng, count);
    Move best = moves[first];
    int best_worth = weigh(sight, best);

    for (int i = 0; i < count; i++) {
        if (i == first || !model_chance(sight, skills[sight->skill].notices))
            continue;

        int worth = weigh(sight, moves[i]);
        if (worth > best_worth) {
            best_worth = worth;
            best = moves[i];
        }
    }
    plan_add(&turn->plan, best);
    turn->think = model_time(sight, skills[sight->skill].time);
}

/* Interest needs spare moves to pay on, and the jackpot pays as well if it comes late. */
static int rate_boon(const State *state, int boon)
{
    static const int worths[CLUSTER_BOON_COUNT] = {
        [CLUSTER_BOON_PICK] = 40,    [CLUSTER_BOON_PURGE] = 70,  [CLUSTER_BOON_CORNERS] = 80,
        [CLUSTER_BOON_SWEEP] = 45,   [CLUSTER_BOON_PLUNGE] = 40, [CLUSTER_BOON_BLAST] = 90,
        [CLUSTER_BOON_ENCORE] = 60,  [CLUSTER_BOON_THRIFT] = 65, [CLUSTER_BOON_INTEREST] = 30,
        [CLUSTER_BOON_JACKPOT] = 25,
    };

    if (boon == CLUSTER_BOON_INTEREST)
        return worths[boon] + 3 * min_int(CLUSTER(state)->moves_left, 15);
    if (boon == CLUSTER_BOON_JACKPOT)
        return worths[boon] + 8 * min_int(state->climb.level, 10);
    return worths[boon];
}

const Model cluster_model = {.plan = plan, .rate_boon = rate_boon};
