/*
 * Weighs the swaps that it notices by the need that each leaves. The novice sees a swap's first
 * step and heads straight for the target. The others follow the cascade as far as the digits shown
 * allow and mind the rule of three, and the expert looks a second move ahead.
 */
#include <limits.h>
#include <stdlib.h>

#include "core/model.h"
#include "modes/get47/climb/rules.h"

enum { SWAPS_MAX = 2 * GET47_SIZE * (GET47_SIZE - 1) };

/* Costs are in tenths of a move. */
enum { MOVE_COST = 10, LONG_RUN_COST = 35, NUDGE_COST = 4, PLUCK_COST = 30, NEAR_MISS_COST = 12 };

/* What a good swap adds, and the need from which a deal or a tool could bring the hit. */
enum { USUAL_STRIDE = 12, WITHIN_REACH = 28 };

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

/* How long it expects to take with this need. */
static int cost_of_need(const Search *search, int need)
{
    const State *state = &search->sight->state;
    int margin = get47_margin(state);
    int distance = abs(need);
    bool has_remedy = get47_uses_left(state, GET47_PLUCKS) > 0 || get47_pennies_apply(state, need);
    int long_run = margin > 0 ? NEAR_MISS_COST / 2 : has_remedy ? LONG_RUN_COST / 3 : LONG_RUN_COST;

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
    Move swaps[SWAPS_MAX];

    if (abs(need) <= get47_margin(state))
        return cost;
    for (int i = list_swaps(&state->board, swaps) - 1; i >= 0; i--)
        cost = min_int(cost,
                       MOVE_COST + cost_of_need(search, need - get47_first_sum(state, swaps[i])));
    return cost;
}

/* Plays the move through, and counts what it takes from a climb's bank. */
static int cost_of_move(const Search *search, Move move, bool looks_ahead)
{
    const Sight *sight = search->sight;
    State after = sight->state;
    int spent = 1;

    sight->setup.rules->move(&after, &sight->setup, move, NULL);

    int need = get47_need(&after, &sight->setup);
    if (setup_is_climb(&sight->setup))
        spent = GET47_CLIMB(&sight->state)->bank - GET47_CLIMB(&after)->bank +
                (climb_is_choosing(&after) ? get47_climb_top_up(&after, need == 0) : 0);
    return spent * MOVE_COST +
           (looks_ahead ? cost_with_swap(search, &after) : cost_of_need(search, need));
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
    Move swaps[SWAPS_MAX];

    for (int i = list_swaps(&sight->state.board, swaps) - 1; i >= 0; i--) {
        if (search->best_cost < INT_MAX && !model_chance(sight, skills[sight->skill].notices))
            continue;
        consider(search, swaps[i],
                 model_chance(sight, skills[sight->skill].follows)
                     ? cost_of_move(search, swaps[i], skills[sight->skill].looks_ahead)
                     : MOVE_COST +
                           cost_of_need(search, need - get47_first_sum(&sight->state, swaps[i])));
    }
}

/* A nudge that makes no run is worth the swap that it prepares, which is harder to see. */
static void consider_boons(Search *search, int need)
{
    enum { LOW_BANK = 3 };
    Sight *sight = search->sight;
    const State *state = &sight->state;
    int notices = skills[sight->skill].notices;
    bool is_near = abs(need) <= WITHIN_REACH;

    FOR_EACH_CELL (cell, &state->board) {
        Move nudge = move_at(GET47_NUDGE, cell);
        Move pluck = move_at(GET47_PLUCK, cell);

        if (get47_uses_left(state, GET47_NUDGES) > 0 && is_near && model_chance(sight, notices)) {
            int cost = cost_of_move(search, nudge, model_chance(sight, notices * notices / 100));

            if (cost < cost_of_need(search, need))
                consider(search, nudge, NUDGE_COST + cost);
        }
        if (get47_uses_left(state, GET47_PLUCKS) > 0 && board_at(&state->board, cell) == abs(need))
            consider(search, pluck,
                     MOVE_COST + (GET47_CLIMB(state)->bank > LOW_BANK ? PLUCK_COST : 0));
    }
    if (get47_uses_left(state, GET47_FREE_DEALS) > 0 && model_chance(sight, notices))
        consider(search, (Move){.verb = GET47_DEAL}, cost_of_need(search, need));
}

static void plan(Sight *sight, Turn *turn)
{
    int need = get47_need(&sight->state, &sight->setup);
    Search search = {.sight = sight,
                     .minds_threes = model_chance(sight, skills[sight->skill].minds),
                     .best = {.verb = GET47_DEAL},
                     .best_cost = INT_MAX};

    consider_swaps(&search, need);
    if (setup_is_climb(&sight->setup))
        consider_boons(&search, need);
    plan_add(&turn->plan, search.best);
    turn->think = model_time(sight, skills[sight->skill].time);
}

static int rate_boon(const State *state, int boon)
{
    static const int worths[GET47_BOON_COUNT] = {
        [GET47_NUDGES] = 70, [GET47_PLUCKS] = 50,   [GET47_FREE_DEALS] = 70, [GET47_RISE] = 90,
        [GET47_SHIELD] = 55, [GET47_PENNIES] = 55,  [GET47_LONG] = 45,       [GET47_CHAIN] = 65,
        [GET47_TENS] = 40,   [GET47_BULLSEYE] = 60,
    };

    (void)state;
    return worths[boon];
}

const Model get47_model = {.look = look, .plan = plan, .rate_boon = rate_boon};
