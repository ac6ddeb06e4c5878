/* Board after board, for points. A board's points are kept if three quarters get wet. */
#include "core/racing.h"
#include "modes/pipes/rules.h"

static int progress(const State *state, const Setup *setup)
{
    (void)setup;
    return PIPES_WET_SCORE * pipes_flow(&state->board).count -
           PIPES_DISCARD_COST * PIPES(state)->discards;
}

static Label describe(int points)
{
    return racing_count(points, "point");
}

static bool passes(const State *state)
{
    return 4 * PIPES(state)->wet >= 3 * state->board.columns * state->board.rows;
}

const Racing pipes_racing = {
    .line = 3500,
    .rule =
        "A full board's points are kept if three quarters of it are wet. If not, it costs a try.",
    .progress = progress,
    .describe = describe,
    .passes = passes,
};
