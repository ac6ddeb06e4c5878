/*
 * Each skill weighs the moves that it notices. The novice goes by what a move takes, the regular
 * also by how the board will fall, and the expert pictures several refills. In a climb, where
 * boons tie one move to the next, the expert also tries the move after.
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
enum { TILE = 5, LEVEL = 100000 };

/* In a climb, worths are hundredths of what a move must count to keep pace. */
enum { MOVE = 100, PICK = 25, WAND = 45, PURGE = 90, FULL_PACE = 16 };

static int judge_ordinary(const Sight *sight, const State *after)
{
    if (CLUSTER(after)->level > CLUSTER(&sight->state)->level)
        return LEVEL + (int)(after->score - sight->state.score);
    return TILE * CLUSTER(after)->cleared - LEVEL * (after->status == STATUS_OVER) +
           (skills[sight->skill].samples > 0 && after->status == STATUS_PLAYING
                ? groups_promise(&after->board)
                : 0);
}

static int worth_of(const State *state, int tiles)
{
    return MOVE * FULL_PACE * tiles / cluster_climb_goal(state);
}

/* What the groups on the board would count: the best above all, but every one matters. */
static int promise(const State *state)
{
    MoveResult groups[CLUSTER_GROUPS_MAX];
    int best = 0, sum = 0;

    for (int i = cluster_climb_groups(state, groups) - 1; i >= 0; i--) {
        int worth = worth_of(state, groups[i].tiles) + MOVE * groups[i].is_free;

        best = max_int(best, worth);
        sum += max_int(0, worth - MOVE / 3);
    }
    return best / 2 + sum / 6;
}

/* A boon's uses lapse with the level, so they are worth less as its end comes near. */
static int judge_climb(const Sight *sight, const State *after)
{
    const Cluster *before = CLUSTER(&sight->state), *now = CLUSTER(after);
    int worth = worth_of(after, now->cleared) + MOVE * now->moves_left;
    int moves_to_go = min_int(worth_of(after, cluster_climb_goal(after) - before->cleared) / MOVE,
                              before->moves_left - 1);
    int uses = PICK * climb_uses_left(after, CLUSTER_BOON_PICK) +
               WAND * climb_uses_left(after, CLUSTER_BOON_WAND) +
               PURGE * climb_uses_left(after, CLUSTER_BOON_PURGE);

    if (after->status == STATUS_OVER)
        return worth - LEVEL;
    if (now->cleared >= cluster_climb_goal(after))
        return LEVEL + MOVE * FULL_PACE * now->moves_left + worth;
    worth += uses * min_int(moves_to_go, 4) / 4;
    if (skills[sight->skill].samples == 0)
        return worth;
    return worth + promise(after);
}

static int judge_with_next_move(const Sight *sight, const State *after)
{
    MoveResult groups[CLUSTER_GROUPS_MAX];
    int best = -2 * LEVEL;

    if (after->status != STATUS_PLAYING || CLUSTER(after)->cleared >= cluster_climb_goal(after))
        return judge_climb(sight, after);
    for (int i = cluster_climb_groups(after, groups) - 1; i >= 0; i--) {
        State next = *after;

        sight->setup.rules->move(&next, &sight->setup, groups[i].move, NULL);
        best = max_int(best, judge_climb(sight, &next));
    }
    return best;
}

static int judge(const Sight *sight, const State *after)
{
    if (!setup_is_climb(&sight->setup))
        return judge_ordinary(sight, after);
    return (sight->skill == SKILL_EXPERT ? judge_with_next_move : judge_climb)(sight, after);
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

/* The tile which, made wild, adds most to the groups on the board. */
static Move best_wand(const State *state)
{
    State after = *state;
    Move best = {0};
    int best_worth = -1;

    FOR_EACH_CELL (cell, &state->board) {
        Tile tile = board_at(&state->board, cell);

        if (tile == TILE_EMPTY || tile == CLUSTER_WILD)
            continue;
        board_set(&after.board, cell, CLUSTER_WILD);

        int worth = promise(&after);
        if (worth > best_worth) {
            best_worth = worth;
            best = move_at(CLUSTER_WAND, cell);
        }
        board_set(&after.board, cell, tile);
    }
    return best;
}

/* Each group that can be cleared, each purge and one use of the wand. Returns their number. */
static int list_moves(const State *state, Move moves[])
{
    bool is_purged[CLUSTER_GEMS + 1] = {0};
    Bits seen[CLUSTER_GEMS + 1] = {0};
    int count = 0;

    FOR_EACH_CELL (cell, &state->board) {
        Tile kind = board_at(&state->board, cell);
        MoveResult result;

        if (kind == TILE_EMPTY || kind > CLUSTER_GEMS || seen[kind] & bits_of(cell))
            continue;
        if (!cluster_climb_foresee(state, move_at(CLUSTER_CLEAR, cell), &result)) {
            moves[count++] = result.move;
            seen[kind] |= result.group;
        }
        if (climb_uses_left(state, CLUSTER_BOON_PURGE) && !is_purged[kind])
            moves[count++] = move_at(CLUSTER_PURGE, cell);
        is_purged[kind] = true;
    }
    if (climb_uses_left(state, CLUSTER_BOON_WAND))
        moves[count++] = best_wand(state);
    return count;
}

static void plan(Sight *sight, Turn *turn)
{
    Move moves[CLUSTER_GROUPS_MAX + CLUSTER_GEMS + 1] = {{0}};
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

static int rate_pass(const State *state)
{
    (void)state;
    return 6;
}

extern const BoonRating cluster_ratings[];

const Model cluster_model = {.plan = plan, .ratings = cluster_ratings, .rate_pass = rate_pass};
