/* Looks one move ahead, over imagined refills, at the pace of a very quick player. */
#include "core/bot.h"
#include "modes/diamond/minute/rules.h"
#include "modes/groups.h"

/* The meter gains no more for a group over ten. Levels stop getting harder long before the last. */
enum { LARGEST_THAT_COUNTS = 10, LAST_LEVEL = 30 };

static void choose(const State *state, const Setup *setup, Plan *plan)
{
    if (setup_is_minute(setup)) {
        plan_add(plan, move_at(DIAMOND_CLEAR, minute_choose(&state->board)));
        return;
    }

    const Diamond *diamond = DIAMOND(state);
    GroupGoal goal = {
        .kinds = setup->options[DIAMOND_OPTION_KINDS],
        .smallest = 2,
        .largest = LARGEST_THAT_COUNTS,
        .enough = 2,
        .samples = 6,
    };

    while (goal.enough <= DIAMOND_SIZE * DIAMOND_SIZE &&
           diamond->meter + diamond_meter_gain(diamond->level, goal.enough) < DIAMOND_METER_FULL)
        goal.enough++;
    *plan = (Plan){1, {move_at(DIAMOND_CLEAR, groups_choose(&state->board, &goal))}};
}

static bool retires(const State *state)
{
    return DIAMOND(state)->level > LAST_LEVEL;
}

const Bot diamond_bot = {.pace = 400, .plan = choose, .retires = retires};
