#include "modes/pipes/layout.h"

PipesLayout layout_of(const Board *board)
{
    Bits by_tile[PIPES_TILE_COUNT] = {0};
    PipesLayout layout = {0};

    bits_sort_tiles(board, by_tile);
    layout.empty = by_tile[TILE_EMPTY];
    layout.rocks = by_tile[PIPES_ROCK];
    layout.drains = by_tile[PIPES_DRAIN];
    for (int tile = 1; tile < PIPES_DRAIN; tile++) {
        if (!by_tile[tile] || tile == PIPES_ROCK)
            continue;

        unsigned openings = pipe_openings((Tile)tile);
        layout.laid |= by_tile[tile];
        layout.taps |= pipes_is_tap((Tile)tile) ? by_tile[tile] : 0;
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            layout.open[side] |= (openings >> side & 1) ? by_tile[tile] : 0;
    }
    layout.sources =
        by_tile[PIPES_SPRING] | (bits_of((Cell){0, 0}) & (layout.open[LEFT] | layout.empty));
    return layout;
}

Bits layout_spread(const PipesLayout *layout, Bits cells, Bits crosses)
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

Bits layout_faced(const PipesLayout *layout, Bits cells)
{
    Bits faced = 0;

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        faced |= bits_step(cells & layout->open[side], side);
    return faced;
}

Bits layout_wet(const PipesLayout *layout)
{
    return layout_spread(layout, layout->sources & layout->laid, 0);
}
