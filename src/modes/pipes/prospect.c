/*
 * Judges a board by what it is likely to lose: the pipes that water can no longer reach, and the
 * discards that its awkward gaps will call for.
 */
#include "modes/pipes/prospect.h"

#include "modes/bits.h"

/* In sixteenths of a point, tuned over many games. */
enum { STRETCH_COST = 400, GAP_COST = 500, OPEN_SOURCE_COST = 200 };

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

int64_t pipes_prospect(const State *state)
{
    Layout layout = layout_of(&state->board);
    Bits source = bits_of((Cell){0, 0}) & (layout.open[LEFT] | layout.empty);
    Bits reachable = spread(&layout, source, layout.empty);
    int64_t value = PROSPECT_POINT * (PIPES_WET_SCORE * (int64_t)bits_count(reachable) -
                             PIPES_DISCARD_COST * (int64_t)PIPES(state)->discards);

    if (!(reachable & layout.empty))
        return value;
    if (source & layout.empty)
        value -= OPEN_SOURCE_COST;
    return value - cost_of_stretches(&layout, reachable & layout.laid) -
           cost_of_gaps(&layout, reachable & layout.empty);
}
