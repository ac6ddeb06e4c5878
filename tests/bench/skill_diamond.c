#include "bench/skill.h"
#include "modes/diamond/climb/rules.h"
#include "modes/groups.h"

/* Never a lone gem, but no choosing among the groups, at four times the novice's pace. */
static void take_any_group(Sight *sight, Turn *turn)
{
    Bits by_tile[DIAMOND_PRISM + 1] = {0};
    Bits groups[GROUPS_MAX] = {1};

    bits_sort_tiles(&sight->state.board, by_tile);

    int count = max_int(1, groups_list(by_tile, DIAMOND_KINDS, groups));
    plan_add(&turn->plan, move_at(DIAMOND_CLEAR, bits_cell(groups[rng_below(&sight->rng, count)])));
    turn->think = 600;
}

/* Clears along the floor, where each fall brings a new gem under the cursor. */
static void sweep_the_floor(Sight *sight, Turn *turn)
{
    Cell cell = {rng_below(&sight->rng, DIAMOND_SIZE), DIAMOND_SIZE - 1};

    plan_add(&turn->plan, move_at(DIAMOND_CLEAR, cell));
    turn->think = 100;
}

const Abuse diamond_abuses[] = {
    {"random group at speed", take_any_group}, {"hammering the floor", sweep_the_floor}, {0}};
