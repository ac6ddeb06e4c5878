/*
 * Weighs the swaps that it notices by the need that each leaves. The novice sees a swap's first
 * step and heads straight for the target. The others follow the cascade as far as the digits shown
 * allow and mind the rule of three, and the expert looks a second move ahead.
 */
#include <limits.h>
#include <stdlib.h>

#include "core/model.h"
#include "modes/get47/climb/planner.h"

/* Costs are in tenths of a move. */
enum { MOVE_COST = 10, LONG_RUN_COST = 35, NEAR_MISS_COST = 12 };

enum { USUAL_STRIDE = 12 }; /* what a good swap adds */

static const struct {
    int time;    /* milliseconds a move */
    int notices; /* percent of the moves that it could make */
    int follows; /* percent of the swaps whose cascade it works out */
    int minds;   /* percent of the turns in which it minds the rule of three */
    bool looks_ahead;
} skills[SKILL_COUNT] = {
    {6000, 55, 0, 25, false}, {7000, 80, 50, 100, false}, {9000, 100, 100, 100, true}};

/* One turn's search. */
typedef struct {
    Sight *sight;
    bool minds_threes;
    Move best;
    int best_cost;
} Search;

/* Past the digits shown come tiles that match nothing, so that no luck is counted on. */
static void look(const State *state, const Setup *setup, Sight *sight)
{
    enum { UNKNOWN_COUNT = 200 };
    Supply *supply = &sight->setup.supply;
    Dealer dealer = state->dealer;

    while (supply->count < get47_digits_shown(state))
        supply->tiles[supply->count++] = dealer_next(&dealer, &setup->supply, GET47_DIGITS);
    for (int i = 1; i <= UNKNOWN_COUNT; i++)
        supply->tiles[supply->count++] = (Tile)(GET47_DIGITS + i);
    sight->state.dealer.supplied = 0;
}

/* How long it expects to take with this need. */
static int cost_of_need(const Search *search, int need)
{
    const State *state = &search->sight->state;
    int margin = get47_margin(state);
    int distance = abs(need);
    int long_run = margin > 0 ? NEAR_MISS_COST / 2 : LONG_RUN_COST;

    if (distance <= margin)
        return need == 0 ? 0 : NEAR_MISS_COST;
    if (!search->minds_threes)
        return MOVE_COST + NEAR_MISS_COST + distance;
    return 2 * MOVE_COST + max_int(distance, USUAL_STRIDE) * MOVE_COST / USUAL_STRIDE +
           (need % RUN_LENGTH ? long_run : 0);
}

/* The same, unless a swap that is already on the board would do better. */
static int cost_with_swap(const Search *search, const State *state)
{
    int need = get47_need(state, &search->sight->setup);
    int cost = cost_of_need(search, need);
    Move swaps[GET47_SWAPS_MAX];

    if (abs(need) <= get47_margin(state))
        return cost;
    for (int i = get47_list_swaps(&state->board, swaps) - 1; i >= 0; i--)
        cost = min_int(cost,
                       MOVE_COST + cost_of_need(search, need - get47_first_sum(state, swaps[i])));
    return cost;
}

static int cost_of_move(const Search *search, Move move, bool looks_ahead)
{
    const Sight *sight = search->sight;
    State after = sight->state;

    sight->setup.rules->move(&after, &sight->setup, move, NULL);
    return MOVE_COST + (looks_ahead ? cost_with_swap(search, &after)
                                    : cost_of_need(search, get47_need(&after, &sight->setup)));
}

static void consider(Search *search, Move move, int cost)
{
    if (cost < search->best_cost) {
        search->best = move;
        search->best_cost = cost;
    }
}

static void consider_swaps(Search *search, int need)
{
    Sight *sight = search->sight;
    Move swaps[GET47_SWAPS_MAX];

    for (int i = get47_list_swaps(&sight->state.board, swaps) - 1; i >= 0; i--) {
        if (search->best_cost < INT_MAX && !model_chance(sight, skills[sight->skill].notices))
            continue;
        consider(search, swaps[i],
                 model_chance(sight, skills[sight->skill].follows)
                     ? cost_of_move(search, swaps[i], skills[sight->skill].looks_ahead)
                     : MOVE_COST +
                           cost_of_need(search, need - get47_first_sum(&sight->state, swaps[i])));
    }
}

static void plan(Sight *sight, Turn *turn)
{
    if (climb_has_rank(&sight->state, 1)) {
        get47_plan_target(sight, turn);
        return;
    }

    int need = get47_need(&sight->state, &sight->setup);
    Search search = {.sight = sight,
                     .minds_threes = model_chance(sight, skills[sight->skill].minds),
                     .best = {.verb = GET47_DEAL},
                     .best_cost = INT_MAX};

    consider_swaps(&search, need);
    plan_add(&turn->plan, search.best);
    turn->think = model_time(sight, skills[sight->skill].time);
}

static int rate_pass(const State *state)
{
    return GET47_CLIMB(state)->bank < 5 ? 25 : 8;
}

extern const BoonRating get47_ratings[];

const Model get47_model = {
    .look = look, .plan = plan, .ratings = get47_ratings, .rate_pass = rate_pass};
