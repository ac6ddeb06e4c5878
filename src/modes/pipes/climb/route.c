#include "modes/pipes/climb/route.h"

/* The cells that `cells` could be joined to, if every gap held a cross. */
static Bits within_reach(const PipesLayout *layout, Bits cells)
{
    Bits reached = 0;

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        reached |= bits_step(cells & (layout->open[side] | layout->empty), side) &
                   (layout->open[direction_opposite(side)] | layout->empty);
    return reached;
}

/* The cells, and the laid pipes that they would feed. */
static Bits with_stretches(const PipesLayout *layout, Bits cells)
{
    Bits fed = within_reach(layout, cells) & layout->laid & ~cells;

    return fed ? cells | layout_spread(layout, fed, 0) : cells;
}

/* Follows the rings back from a tap, one gap in each, and returns the cells on the way. */
static Bits trace_back(const PipesLayout *layout, Bits tap, const Bits rings[], int count,
                       Route *route)
{
    Bits way = with_stretches(layout, tap);

    for (Bits last = way; count > 0; count--) {
        Bits gaps = within_reach(layout, last) & rings[count - 1];

        route->gaps++;
        route->narrows += gaps == bits_first(gaps);
        last = with_stretches(layout, bits_first(gaps));
        way |= last;
    }
    return way;
}

Route route_sketch(const PipesLayout *layout)
{
    Route route = {0};
    Bits wet = layout_wet(layout);
    Bits joined = wet;

    while (layout->taps & ~joined) {
        Bits rings[BITS_SIDE * BITS_SIDE] = {
            0}; /* of gaps, each a step farther from what is joined */
        Bits reached = joined;
        int count = 0;

        while (!(layout->taps & reached & ~joined)) {
            Bits ring =
                (within_reach(layout, reached) | layout->sources) & layout->empty & ~reached;

            if (!ring) {
                route.cut_off = bits_count(layout->taps & ~joined);
                return route;
            }
            rings[count++] = ring;
            reached = with_stretches(layout, reached | ring);
        }

        Bits way =
            trace_back(layout, bits_first(layout->taps & reached & ~joined), rings, count, &route);
        route.branches +=
            !(way & rings[0] & (within_reach(layout, joined & layout->laid) | layout->sources));
        joined |= way;
    }
    /* One gap that feeds several taps, or several stretches, must branch as well. */
    for (Bits gaps = joined & layout->empty; gaps; gaps &= gaps - 1)
        route.branches +=
            max_int(0, bits_count(within_reach(layout, bits_first(gaps)) & layout->taps) - 1);
    return route;
}
