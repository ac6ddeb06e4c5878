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

/* Goes for the largest sum whatever the target, as if runs themselves scored. */
static void farm_runs(Sight *sight, Turn *turn)
{
    Move chosen = {.verb = GET47_DEAL};
    int best = 0;

    FOR_EACH_CELL (cell, &sight->state.board) {
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
            Move swap = get47_swap(cell, side);

            if (get47_can_swap(&sight->state.board, cell, side) &&
                get47_first_sum(&sight->state, swap) > best) {
                best = get47_first_sum(&sight->state, swap);
                chosen = swap;
            }
        }
    }
    plan_add(&turn->plan, chosen);
    turn->think = 1000;
}

const Abuse get47_abuses[] = {{"any legal swap", take_any_swap}, {"farming runs", farm_runs}, {0}};
