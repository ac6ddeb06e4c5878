/* The meter, added up over the levels. A new try has a new minute, and keeps its meter. */
#include "core/racing.h"
#include "modes/diamond/rules.h"

static int progress(const State *state, const Setup *setup)
{
    const Diamond *diamond = DIAMOND(state);
    int levels = diamond->level - setup->options[DIAMOND_OPTION_LEVEL];

    return levels * DIAMOND_METER_FULL + diamond->meter;
}

static Label describe(int meter)
{
    return racing_count_tenths(meter * 10 / DIAMOND_METER_FULL, "level");
}

static void retry(State *state, const Setup *setup)
{
    (void)setup;
    DIAMOND(state)->level_ends = state->clock + DIAMOND_LEVEL_TIME;
}

const Racing diamond_racing = {
    .line = 5 * DIAMOND_METER_FULL / 2,
    .rule = "Running out of time costs a try, but the meter stays.",
    .progress = progress,
    .describe = describe,
    .retry = retry,
};
