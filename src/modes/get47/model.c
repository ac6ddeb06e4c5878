/*
 * Weighs the swaps that it notices by the need that each leaves. The novice sees a swap's first
 * step and heads straight for the target. The others follow the cascade as far as the digits shown
 * allow and mind the rule of three, and the expert looks a second move ahead.
 */
#include <limits.h>
#include <stdlib.h>

#include "core/model.h"
#include "modes/get47/rules.h"

enum { SWAPS_MAX = 2 * GET47_SIZE * (GET47_SIZE - 1) };

/* Costs are in tenths of a move. */
enum { MOVE_COST = 10, LONG_RUN_COST = 35, USUAL_STRIDE = 12 };

static const struct {
    int time;    /* milliseconds a move */
    int notices; /* percent of the swaps */
    int follows; /* percent of the swaps whose cascade it works out */
    int minds;   /* percent of the moves at which it minds the rule of three */
    bool looks_ahead;
} skills[SKILL_COUNT] = {
    {6000, 55, 0, 25, false}, {7000, 80, 50, 100, false}, {9000, 100, 100, 100, true}};

/* Past the digits shown come tiles that match nothing, so that no luck is counted on. */
static void look(const State *state, const Setup *setup, Sight *sight)
{
    enum { UNKNOWN_COUNT = 200 };
    Supply *supply = &sight->setup.supply;
    Dealer dealer = state->dealer;

    while (supply->count < GET47_NEXT_SHOWN)
        supply->tiles[supply->count++] = dealer_next(&dealer, &setup->supply, GET47_DIGITS);
    for (int i = 1; i <= UNKNOWN_COUNT; i++)
        supply->tiles[supply->count++] = (Tile)(GET47_DIGITS + i);
    sight->state.dealer.supplied = 0;
}

static int list_swaps(const Board *board, Move swaps[SWAPS_MAX])
{
    int count = 0;

    FOR_EACH_CELL (cell, board) {
        if (get47_can_swap(board, cell, RIGHT))
            swaps[count++] = get47_swap(cell, RIGHT);
        if (get47_can_swap(board, cell, DOWN))
            swaps[count++] = get47_swap(cell, DOWN);
    }
    return count;
}

static int need_of(const State *state, const Setup *setup)
{
    return (int)(setup->options[GET47_OPTION_TARGET] - state->score);
}

/* How long it expects to take from here. Far from the target, a long run may yet come by itself. */
static int cost_of_need(int need, bool minds_threes)
{
    int distance = abs(need);

    if (need == 0)
        return 0;
    if (!minds_threes)
        return MOVE_COST + distance;
    return 2 * MOVE_COST + max_int(distance, USUAL_STRIDE) * MOVE_COST / USUAL_STRIDE +
           (need % RUN_LENGTH ? LONG_RUN_COST : 0);
}

static int cost_of_swap(Sight *sight, Move swap, bool minds_threes)
{
    const Setup *setup = &sight->setup;
    State after = sight->state;

    if (!model_chance(sight, skills[sight->skill].follows))
        return cost_of_need(need_of(&after, setup) - get47_first_sum(&after.board, swap),
                            minds_threes);
    setup->rules->move(&after, setup, swap, NULL);

    int cost = cost_of_need(need_of(&after, setup), minds_threes);
    Move swaps[SWAPS_MAX];
    int count = skills[sight->skill].looks_ahead ? list_swaps(&after.board, swaps) : 0;
    for (int i = 0; i < count; i++) {
        int need = need_of(&after, setup) - get47_first_sum(&after.board, swaps[i]);

        cost = min_int(cost, MOVE_COST + cost_of_need(need, minds_threes));
    }
    return cost;
}

static void plan(Sight *sight, Turn *turn)
{
    bool minds_threes = model_chance(sight, skills[sight->skill].minds);
    Move swaps[SWAPS_MAX];
    Move best = {.verb = GET47_DEAL};
    int best_cost = INT_MAX;

    for (int i = list_swaps(&sight->state.board, swaps) - 1; i >= 0; i--) {
        if (best_cost < INT_MAX && !model_chance(sight, skills[sight->skill].notices))
            continue;

        int cost = cost_of_swap(sight, swaps[i], minds_threes);
        if (cost < best_cost) {
            best_cost = cost;
            best = swaps[i];
        }
    }
    plan_add(&turn->plan, best);
    turn->think = model_time(sight, skills[sight->skill].time);
}

const Model get47_model = {.look = look, .plan = plan};
