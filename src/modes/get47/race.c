/* Board after board, each to be landed on its target within so many moves. */
#include "core/racing.h"
#include "modes/get47/rules.h"

/* What a hit is worth, and the most that being near is. */
enum { HIT = 100, NEAR = 75 };

static int progress(const State *state, const Setup *setup)
{
    int target = setup->options[GET47_OPTION_TARGET];
    int64_t distance = llabs(state->score - target);

    if (distance >= target)
        return 0;
    return distance == 0 ? HIT : NEAR - NEAR * (int)distance / target;
}

static Label describe(int hundredths)
{
    return racing_count(hundredths / HIT, "hit");
}

static bool passes(const State *state)
{
    return state->status == STATUS_WON;
}

const Racing get47_racing = {
    .line = 3 * HIT,
    .rule = "Each hit brings a new board. Twenty moves without one cost a try.",
    .progress = progress,
    .describe = describe,
    .passes = passes,
    .turns = 20,
};
