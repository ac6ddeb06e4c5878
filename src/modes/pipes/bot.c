/*
 * Plays through the whole queue, and judges a board by what it is likely to lose: the pipes that
 * water can no longer reach, and the discards that its awkward gaps will call for.
 */
#include "core/bot.h"
#include "core/util.h"
#include "modes/beam.h"
#include "modes/bits.h"
#include "modes/pipes/rules.h"

/* In sixteenths of a point, tuned over many games. */
enum { POINT = 16, STRETCH_COST = 400, GAP_COST = 500, OPEN_SOURCE_COST = 200 };

/* About how many lines to try for each pipe of the queue. */
enum { LINES_A_PIPE = 800 };

typedef struct {
    Bits empty, laid;
    Bits open[DIRECTION_COUNT];
} Layout;

static Layout layout_of(const Board *board)
{
    Bits by_tile[PIPE_KINDS + 1] = {0};
    Layout layout = {0};

    bits_sort_tiles(board, by_tile);
    layout.empty = by_tile[TILE_EMPTY];
    for (int pipe = 1; pipe <= PIPE_KINDS; pipe++) {
        unsigned openings = pipe_openings((Tile)pipe);

        layout.laid |= by_tile[pipe];
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            layout.open[side] |= (openings >> side & 1) ? by_tile[pipe] : 0;
    }
    return layout;
}

/* Where water goes from `cells`, if the cells of `crosses` are open on every side. */
static Bits spread(const Layout *layout, Bits cells, Bits crosses)
{
    Bits to_right = (layout->open[RIGHT] | crosses) & bits_step(layout->open[LEFT] | crosses, LEFT);
    Bits to_below = (layout->open[DOWN] | crosses) & bits_step(layout->open[UP] | crosses, UP);

    for (Bits before = 0; cells != before;) {
        before = cells;
        cells |= bits_step(cells & to_right, RIGHT) | (bits_step(cells, LEFT) & to_right);
        cells |= bits_step(cells & to_below, DOWN) | (bits_step(cells, UP) & to_below);
    }
    return cells;
}

/* How many of the open ends of `pipes` face one of `gaps`. */
static int count_ends(const Layout *layout, Bits pipes, Bits gaps)
{
    int ends = 0;

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        ends += bits_count(bits_step(pipes & layout->open[side], side) & gaps);
    return ends;
}

/* Every stretch of joined pipes must yet be joined to the rest, by one of its open ends. */
static int cost_of_stretches(const Layout *layout, Bits pipes)
{
    int cost = 0;

    while (pipes) {
        Bits stretch = spread(layout, bits_first(pipes), 0);

        cost += STRETCH_COST / max_int(1, count_ends(layout, stretch, layout->empty));
        pipes &= ~stretch;
    }
    return cost;
}

/* A gap is the easier to fill, the more sides water may come from. */
static int cost_of_gaps(const Layout *layout, Bits gaps)
{
    int cost = 0;

    for (; gaps; gaps &= gaps - 1) {
        Bits gap = bits_first(gaps);
        int ends = count_ends(layout, layout->laid, gap);
        int beside = bits_count(bits_around(gap) & layout->empty);

        cost += GAP_COST / max_int(1, 2 * ends + beside);
    }
    return cost;
}

static int64_t judge(const State *state, const State *start, const Setup *setup)
{
    Layout layout = layout_of(&state->board);
    Bits source = bits_of((Cell){0, 0}) & (layout.open[LEFT] | layout.empty);
    Bits reachable = spread(&layout, source, layout.empty);
    int64_t value = POINT * (PIPES_WET_SCORE * (int64_t)bits_count(reachable) -
                             PIPES_DISCARD_COST * (int64_t)PIPES(state)->discards);

    (void)start;
    (void)setup;
    if (!(reachable & layout.empty))
        return value;
    if (source & layout.empty)
        value -= OPEN_SOURCE_COST;
    return value - cost_of_stretches(&layout, reachable & layout.laid) -
           cost_of_gaps(&layout, reachable & layout.empty);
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
