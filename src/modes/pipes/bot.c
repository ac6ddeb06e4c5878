/* Plays through the whole queue, and keeps the line with the best prospect. */
#include "core/bot.h"
#include "modes/beam.h"
#include "modes/pipes/prospect.h"

/* About how many lines to try for each pipe of the queue. */
enum { LINES_A_PIPE = 800 };

static int64_t judge(const State *state, const State *start, const Setup *setup)
{
    (void)start;
    (void)setup;
    return pipes_prospect(state);
}

static int list_turns(const State *state, const State *start, Plan turns[BEAM_TURNS_MAX])
{
    int count = 0;

    (void)start;
    FOR_EACH_CELL (cell, &state->board)
        if (board_at(&state->board, cell) == TILE_EMPTY)
            turns[count++] = (Plan){1, {move_at(PIPES_PLACE, cell)}};
    turns[count++] = (Plan){1, {{.verb = PIPES_DISCARD}}};
    return count;
}

static void choose(const State *state, const Setup *setup, Plan *plan)
{
    int width = LINES_A_PIPE / board_count_empty(&state->board);
    Beam beam = {PIPES_QUEUE, min_int(width, BEAM_WIDTH_MAX), list_turns, judge};
    State seen = *state;

    seen.dealer = dealer_imagined(0);
    *plan = beam_search(&beam, &seen, setup);
}

const Bot pipes_bot = {.pace = 700, .plan = choose};
