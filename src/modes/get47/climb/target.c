#include "modes/get47/climb/target.h"

#include <stdlib.h>

enum { TRIES = 30, FIRST_BRANCH = 1000, BRANCHES_A_LEVEL = 1000, ODD_SUM_WORTH = 20 };

/* Random swaps, of which none but the last lets runs fall into place. Their sum, or else 0. */
static int try_line(State state, const Setup *setup, Rng *rng, int *first_row)
{
    int sum = 0;

    for (int left = GET47_CLIMB(&state)->par; left > 0; left--) {
        Move swaps[GET47_SWAPS_MAX];
        int count = get47_list_swaps(&state.board, swaps);
        Runs runs;

        if (count == 0 || get47_runs(&state.board, &runs))
            return 0;

        Move swap = swaps[rng_below(rng, count)];
        if (left == GET47_CLIMB(&state)->par)
            *first_row = swap.row;
        sum += get47_first_sum(&state, swap);
        get47_swap_tiles(&state, swap, NULL);
        get47_runs(&state.board, &runs);

        CellSet gone = cells_union(&runs.across, &runs.down);
        rules_collapse(&state, setup, &gone, GET47_DIGITS, NULL);
    }
    return sum;
}

static bool takes_one_swap(const State *state, int sum)
{
    Move swaps[GET47_SWAPS_MAX];

    for (int i = get47_list_swaps(&state->board, swaps) - 1; i >= 0; i--)
        if (get47_first_sum(state, swaps[i]) == sum)
            return true;
    return false;
}

/* Fewer lines reach a large sum, or one that needs a long run. */
static int rarity(int sum)
{
    return abs(sum) + (sum % RUN_LENGTH ? ODD_SUM_WORTH : 0);
}

bool get47_choose_target(State *state, const Setup *setup)
{
    Get47Climb *climb = GET47_CLIMB(state);
    int level = state->climb.level;
    Rng rng = rng_branch(setup->seed,
                         (uint64_t)(FIRST_BRANCH + BRANCHES_A_LEVEL * level) + climb->boards++);
    int wanted = 1 + level / 2;
    int prefers = climb_held(state, GET47_HUMBLE) ? -1 : 1;

    climb->target = 0;
    for (int i = 0; i < TRIES && wanted > 0; i++) {
        int row = 0;
        int sum = try_line(*state, setup, &rng, &row);

        if (sum == 0 || takes_one_swap(state, sum))
            continue;
        wanted--;
        if (climb->target == 0 || prefers * (rarity(sum) - rarity(climb->target)) > 0) {
            climb->target = sum;
            climb->first_row = (uint8_t)row;
        }
    }
    return climb->target != 0;
}
