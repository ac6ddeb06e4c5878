/* What a run is worth and what is needed, in every form of the game. */
#include <stdlib.h>

#include "modes/get47/climb/rules.h"

enum { CLOSER_LEVEL = 3, EXACT_LEVEL = 6, FOG_LEVEL = 8, SHOWN_IN_FOG = 3 }; /* in revision 1 */
enum { PENNY_MAX = 2, SLACK = 2 };

int get47_need(const State *state, const Setup *setup)
{
    return setup_is_climb(setup) ? GET47_CLIMB(state)->target - GET47_CLIMB(state)->total
                                 : (int)(setup->options[GET47_OPTION_TARGET] - state->score);
}

int get47_margin(const State *state)
{
    int level = state->climb.level;

    if (climb_has_rank(state, 1))
        return climb_held(state, GET47_SLACK) && climb_boss_here(state) != GET47_PEDANT ? SLACK : 0;
    return level == 0 ? 0 : (level < CLOSER_LEVEL) + (level < EXACT_LEVEL);
}

int get47_digits_shown(const State *state)
{
    return climb_has_rank(state, 1) || state->climb.level < FOG_LEVEL ? GET47_NEXT_SHOWN
                                                                      : SHOWN_IN_FOG;
}

int get47_run_worth(const State *state, Run run)
{
    int need = GET47_CLIMB(state)->target - GET47_CLIMB(state)->total;
    bool adds = (run.along == RIGHT) != (climb_boss_here(state) == GET47_MIRROR) ||
                (climb_held(state, GET47_RISE) && need > 0);

    if (climb_held(state, GET47_PENNIES) && abs(need) <= PENNY_MAX && run.digit == abs(need))
        return need;
    return (adds ? 1 : -1) * run.length * run.digit;
}

int get47_first_sum(const State *state, Move swap)
{
    Board swapped = state->board;
    Run runs[GET47_RUNS_MAX];
    int sum = 0;

    board_swap(&swapped, move_cell(swap), cell_step(move_cell(swap), swap.direction));
    for (int i = get47_list_runs(&swapped, runs) - 1; i >= 0; i--)
        sum += get47_run_worth(state, runs[i]);
    return sum;
}

bool get47_climb_is_hit(const State *state, int total)
{
    int target = GET47_CLIMB(state)->target;
    bool has_twin = climb_held(state, GET47_TWIN) && climb_boss_here(state) != GET47_PEDANT;

    return abs(target - total) <= get47_margin(state) ||
           (has_twin && abs(target + total) <= get47_margin(state));
}
