#include "bench/skill.h"
#include "modes/pipes/climb/rules.h"

static void fill_in_order(Sight *sight, Turn *turn)
{
    FOR_EACH_CELL (cell, &sight->state.board)
        if (turn->plan.count == 0 && pipes_legal_cells(&sight->state) & bits_of(cell))
            plan_add(&turn->plan, move_at(PIPES_PLACE, cell));
    turn->think = 300;
}

/* Heeds the warning that a pipe would end the climb, and nothing else. */
static void heed_warnings(Sight *sight, Turn *turn)
{
    FOR_EACH_CELL (cell, &sight->state.board) {
        State after = sight->state;
        Move move = move_at(PIPES_PLACE, cell);

        if (turn->plan.count == 0 && !pipes_climb_rules.move(&after, &sight->setup, move, NULL) &&
            after.status == STATUS_PLAYING)
            plan_add(&turn->plan, move);
    }
    if (turn->plan.count == 0 && PIPES_CLIMB(&sight->state)->discards > 0)
        plan_add(&turn->plan, (Move){.verb = PIPES_DISCARD});
    fill_in_order(sight, turn);
}

const Abuse pipes_abuses[] = {
    {"filling cells in order", fill_in_order}, {"the first safe cell", heed_warnings}, {0}};
