#include "bench/skill.h"
#include "modes/cluster/rules.h"

static void sweep_the_floor(Sight *sight, Turn *turn)
{
    const Board *board = &sight->state.board;
    Cell chosen = {0, 0};

    FOR_EACH_CELL (cell, board) {
        CellSet group = board_flood(board, cell);

        if (cells_count(&group) >= CLUSTER_SMALLEST_GROUP)
            chosen = cell;
    }
    plan_add(&turn->plan, move_at(CLUSTER_CLEAR, chosen));
    turn->think = 300;
}

const Abuse cluster_abuses[] = {{"always the lowest group", sweep_the_floor}, {0}};
