/* To the target, within so many moves. A new try has a new board. */
#include "core/racing.h"
#include "core/text.h"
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
    Label words = {"the target"};

    if (hundredths < HIT)
        words = label_of("%d%% there", hundredths);
    else if (hundredths > HIT)
        words = racing_count_tenths(hundredths * 10 / HIT, "hit");
    return words;
}

static bool passes(const State *state)
{
    return state->status == STATUS_WON;
}

const Racing get47_racing = {
    .line = HIT,
    .rule = "Land on it exactly. Twenty moves without that cost a try, and bring a new board.",
    .progress = progress,
    .describe = describe,
    .passes = passes,
    .turns = 20,
};
