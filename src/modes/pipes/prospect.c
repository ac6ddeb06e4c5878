/*
 * Judges a board by what it is likely to lose: the pipes that water can no longer reach, and the
 * discards that its awkward gaps will call for.
 */
#include "modes/pipes/prospect.h"

#include "modes/pipes/layout.h"

/* In sixteenths of a point, tuned over many games. */
enum { STRETCH_COST = 400, GAP_COST = 500, OPEN_SOURCE_COST = 200 };

/* How many of the open ends of `pipes` face one of `gaps`. */
static int count_ends(const PipesLayout *layout, Bits pipes, Bits gaps)
{
    int ends = 0;

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        ends += bits_count(bits_step(pipes & layout->open[side], side) & gaps);
    return ends;
}

/* Every stretch of joined pipes must yet be joined to the rest, by one of its open ends. */
static int cost_of_stretches(const PipesLayout *layout, Bits pipes)
{
    int cost = 0;

    while (pipes) {
        Bits stretch = layout_spread(layout, bits_first(pipes), 0);

        cost += STRETCH_COST / max_int(1, count_ends(layout, stretch, layout->empty));
        pipes &= ~stretch;
    }
    return cost;
}

/* A gap is the easier to fill, the more sides water may come from. */
static int cost_of_gaps(const PipesLayout *layout, Bits gaps)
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
    PipesLayout layout = layout_of(&state->board);
    Bits reachable = layout_spread(&layout, layout.sources, layout.empty);
    int64_t value = PROSPECT_POINT * (PIPES_WET_SCORE * (int64_t)bits_count(reachable) -
                                      PIPES_DISCARD_COST * (int64_t)PIPES(state)->discards);

    if (!(reachable & layout.empty))
        return value;
    if (layout.sources & layout.empty)
        value -= OPEN_SOURCE_COST;
    return value - cost_of_stretches(&layout, reachable & layout.laid) -
           cost_of_gaps(&layout, reachable & layout.empty);
}
