#include "modes/pipes/puzzle/network.h"

#include "modes/pipes/puzzle/choices.h"

typedef enum {
    HALF_TURN,
    QUARTER_TURN,
    LEFT_RIGHT,
    TOP_BOTTOM,
    DIAGONAL,
    OTHER_DIAGONAL,
    SYMMETRY_COUNT
} Symmetry;

static Cell counterpart(Cell cell, Symmetry symmetry, int size)
{
    Cell far = {size - 1 - cell.column, size - 1 - cell.row};
    const Cell counterparts[SYMMETRY_COUNT] = {
        [HALF_TURN] = far,
        [QUARTER_TURN] = {far.row, cell.column},
        [LEFT_RIGHT] = {far.column, cell.row},
        [TOP_BOTTOM] = {cell.column, far.row},
        [DIAGONAL] = {cell.row, cell.column},
        [OTHER_DIAGONAL] = {far.row, far.column},
    };

    return counterparts[symmetry];
}

Cell network_random_cell(Rng *rng, int size)
{
    int index = rng_below(rng, size * size);

    return (Cell){index % size, index / size};
}

static void scatter_rocks(Board *board, Rng *rng)
{
    int size = board->columns;
    Symmetry symmetry = (Symmetry)rng_below(rng, SYMMETRY_COUNT);
    int rocks = (size > 4) + rng_below(rng, size * size / 6 + 1);

    while (size * size - board_count_empty(board) < rocks)
        for (Cell cell = network_random_cell(rng, size); board_at(board, cell) != PIPES_ROCK;
             cell = counterpart(cell, symmetry, size))
            board_set(board, cell, PIPES_ROCK);
}

/* TILE_EMPTY for fewer than two openings. */
static Tile pipe_with(unsigned openings)
{
    FOR_EACH_PIPE (pipe)
        if (pipe_openings(pipe) == openings)
            return pipe;
    return TILE_EMPTY;
}

static void join_all(Board *board)
{
    FOR_EACH_CELL (cell, board) {
        unsigned openings = 0;

        for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
            Cell next = cell_step(cell, side);

            if (pipes_is_source(cell, side) ||
                (board_has(board, next) && board_at(board, next) != PIPES_ROCK))
                openings |= 1U << side;
        }
        if (board_at(board, cell) != PIPES_ROCK)
            board_set(board, cell, pipe_with(openings));
    }
}

static bool is_all_wet(const Board *board)
{
    int wet = pipes_flow(board).count;
    int rocks = 0;

    FOR_EACH_CELL (cell, board)
        rocks += board_at(board, cell) == PIPES_ROCK;
    return wet > 0 && wet + rocks == board->columns * board->rows;
}

static void close_side(Board *board, Cell cell, Direction side)
{
    board_set(board, cell, pipe_with(pipe_openings(board_at(board, cell)) & ~(1U << side)));
}

/* Joins all neighbouring cells, then removes joints that the water does not need. */
bool network_deal(int size, Rng *rng, Board *board)
{
    *board = board_empty(size, size);
    scatter_rocks(board, rng);
    join_all(board);
    if (!is_all_wet(board))
        return false;
    for (int tries = size * size * (2 + rng_below(rng, 6)); tries > 0; tries--) {
        Cell cell = network_random_cell(rng, size);
        Direction side = (Direction)rng_below(rng, DIRECTION_COUNT);
        Board parted = *board;

        if (!pipes_joined(board, cell, side))
            continue;
        close_side(&parted, cell, side);
        close_side(&parted, cell_step(cell, side), direction_opposite(side));
        if (is_all_wet(&parted))
            *board = parted;
    }
    return true;
}
