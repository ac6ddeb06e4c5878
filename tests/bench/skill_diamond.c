#include "bench/skill.h"
#include "modes/diamond/climb_rules.h"

/* Never a lone gem, but no looking for more than a pair, at four times the novice's pace. */
static void take_any_group(Sight *sight, Turn *turn)
{
    const Board *board = &sight->state.board;
    Cell chosen = {0, 0};
    int seen = 0;

    FOR_EACH_CELL (cell, board) {
        Cell right = cell_step(cell, RIGHT);

        if (board_has(board, right) && board_at(board, cell) == board_at(board, right) &&
            rng_below(&sight->whim, ++seen) == 0)
            chosen = cell;
    }
    plan_add(&turn->plan, move_at(DIAMOND_CLEAR, chosen));
    turn->think = 600;
}

/* Clears along the floor, where each fall brings a new gem under the cursor. */
static void sweep_the_floor(Sight *sight, Turn *turn)
{
    Cell cell = {rng_below(&sight->whim, DIAMOND_SIZE), DIAMOND_SIZE - 1};

    plan_add(&turn->plan, move_at(DIAMOND_CLEAR, cell));
    turn->think = 100;
}

const Abuse diamond_abuses[] = {
    {"any group, very fast", take_any_group}, {"hammering the floor", sweep_the_floor}, {0}};
