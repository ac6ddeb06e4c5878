#include <stdlib.h>

#include "bench/skill.h"
#include "modes/get47/climb/rules.h"

static void take_any_swap(Sight *sight, Turn *turn)
{
    Move chosen = {.verb = GET47_DEAL};
    int seen = 0;

    FOR_EACH_CELL (cell, &sight->state.board)
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            if (get47_can_swap(&sight->state.board, cell, side) &&
                rng_below(&sight->rng, ++seen) == 0)
                chosen = get47_swap(cell, side);
    plan_add(&turn->plan, chosen);
    turn->think = 1000;
}

static void take_nearest_swap(Sight *sight, Turn *turn)
{
    Move chosen = {.verb = GET47_DEAL};
    int need = get47_need(&sight->state, &sight->setup);
    int best = INT16_MAX;

    FOR_EACH_CELL (cell, &sight->state.board) {
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
            Move swap = get47_swap(cell, side);

            if (get47_can_swap(&sight->state.board, cell, side) &&
                abs(need - get47_first_sum(&sight->state, swap)) < best) {
                best = abs(need - get47_first_sum(&sight->state, swap));
                chosen = swap;
            }
        }
    }
    plan_add(&turn->plan, chosen);
    turn->think = 1000;
}

const Abuse get47_abuses[] = {
    {"any legal swap", take_any_swap}, {"nearest swap", take_nearest_swap}, {0}};
