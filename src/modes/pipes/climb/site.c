/* Grows a tree of pipes over the whole board. Its leaves become the taps and the rocks. */
#include "modes/pipes/climb/site.h"

#include <stdlib.h>

#include "modes/bits.h"

static const Cell source = {0, 0};

typedef struct {
    Site site;
    uint8_t sides[BOARD_MAX_ROWS][BOARD_MAX_COLUMNS]; /* on which the tree leaves each cell */
} Works;

typedef struct {
    int count;
    Cell cells[BOARD_MAX_CELLS];
} Cells;

Tile pipe_with_openings(unsigned openings)
{
    Tile pipe = 1;

    while (pipe < PIPE_KINDS && pipe_openings(pipe) != openings)
        pipe++;
    return pipe;
}

static uint8_t *sides_at(Works *works, Cell cell)
{
    return &works->sides[cell.row][cell.column];
}

static int distance(Cell a, Cell b)
{
    return abs(a.column - b.column) + abs(a.row - b.row);
}

static void flip_joint(Works *works, Cell cell, Direction side)
{
    *sides_at(works, cell) ^= (uint8_t)(1U << side);
    *sides_at(works, cell_step(cell, side)) ^= (uint8_t)(1U << direction_opposite(side));
}

static void grow_tree(Works *works, Rng *rng)
{
    const Board *board = &works->site.opening;
    Cells tree = {1, {source}};

    *sides_at(works, source) = 1U << LEFT;
    while (tree.count < board->columns * board->rows) {
        Cell cell = tree.cells[rng_below(rng, tree.count)];
        Direction side = (Direction)rng_below(rng, DIRECTION_COUNT);
        Cell next = cell_step(cell, side);

        if (board_has(board, next) && *sides_at(works, next) == 0) {
            flip_joint(works, cell, side);
            tree.cells[tree.count++] = next;
        }
    }
}

static Cells list_leaves(Works *works)
{
    Cells leaves = {0};

    FOR_EACH_CELL (cell, &works->site.opening)
        if (board_at(&works->site.opening, cell) == TILE_EMPTY && !cell_equal(cell, source) &&
            bits_count(*sides_at(works, cell)) == 1)
            leaves.cells[leaves.count++] = cell;
    return leaves;
}

static Direction stalk_of(Works *works, Cell leaf)
{
    return (Direction)bits_count(*sides_at(works, leaf) - 1U);
}

/* How far a cell is from the nearest of the source and the taps. */
static int remoteness(const Board *board, Cell cell)
{
    int nearest = distance(cell, source);

    FOR_EACH_CELL (other, board)
        if (pipes_is_tap(board_at(board, other)))
            nearest = min_int(nearest, distance(cell, other));
    return nearest;
}

static void add_tap(Works *works)
{
    Board *board = &works->site.opening;
    Cells leaves = list_leaves(works);
    int best = 0;

    for (int i = 1; i < leaves.count; i++)
        if (remoteness(board, leaves.cells[i]) > remoteness(board, leaves.cells[best]))
            best = i;
    if (leaves.count > 0)
        board_set(board, leaves.cells[best],
                  (Tile)(PIPES_TAP + stalk_of(works, leaves.cells[best])));
}

static void add_rock(Works *works, Tile rock, Rng *rng)
{
    Cells leaves = list_leaves(works);

    if (leaves.count == 0)
        return;

    Cell leaf = leaves.cells[rng_below(rng, leaves.count)];
    board_set(&works->site.opening, leaf, rock);
    flip_joint(works, leaf, stalk_of(works, leaf));
}

static void lay_pipes(Works *works, int branching, Rng *rng)
{
    works->site.solved = works->site.opening;
    FOR_EACH_CELL (cell, &works->site.opening) {
        unsigned sides = *sides_at(works, cell);

        if (board_at(&works->site.opening, cell) != TILE_EMPTY)
            continue;
        while (bits_count(sides) < 2)
            sides |= 1U << rng_below(rng, DIRECTION_COUNT);
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            if (rng_below(rng, 100) < branching)
                sides |= 1U << side;
        board_set(&works->site.solved, cell, pipe_with_openings(sides));
    }
}

/* The empty cells that can be filled with no risk of wetting a tap. */
static Cells list_spare_cells(const Site *site)
{
    Cells spare = {0};

    FOR_EACH_CELL (cell, &site->opening) {
        bool is_spare = board_at(&site->opening, cell) == TILE_EMPTY && !cell_equal(cell, source);

        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            if (pipes_joined(&site->solved, cell, side) &&
                pipes_is_tap(board_at(&site->solved, cell_step(cell, side))))
                is_spare = false;
        if (is_spare)
            spare.cells[spare.count++] = cell;
    }
    return spare;
}

static void fix_pipe(Site *site, Rng *rng)
{
    Cells spare = list_spare_cells(site);

    if (spare.count == 0)
        return;

    Cell cell = spare.cells[rng_below(rng, spare.count)];
    board_set(&site->opening, cell, board_at(&site->solved, cell));
}

Site site_make(const SitePlan *plan, Rng *rng)
{
    Works works = {.site.opening = board_empty(plan->columns, plan->rows)};

    grow_tree(&works, rng);
    for (int i = 0; i < plan->rocks + plan->drains; i++)
        add_rock(&works, i < plan->rocks ? PIPES_ROCK : PIPES_DRAIN, rng);
    for (int i = 0; i < plan->taps; i++)
        add_tap(&works);
    lay_pipes(&works, plan->branching, rng);
    for (int i = 0; i < plan->fixed; i++)
        fix_pipe(&works.site, rng);
    return works.site;
}

static void set_both(Site *site, Cell cell, Tile tile)
{
    board_set(&site->opening, cell, tile);
    board_set(&site->solved, cell, tile);
}

void site_add_spring(Site *site)
{
    Cells spare = list_spare_cells(site);
    int best = 0;

    for (int i = 1; i < spare.count; i++)
        if (distance(spare.cells[i], source) > distance(spare.cells[best], source))
            best = i;
    if (spare.count > 0)
        set_both(site, spare.cells[best], PIPES_SPRING);
}

void site_add_funnel(Site *site)
{
    Cells taps = {0};

    FOR_EACH_CELL (cell, &site->opening)
        if (pipes_is_tap(board_at(&site->opening, cell)) &&
            board_at(&site->opening, cell) != PIPES_FUNNEL)
            taps.cells[taps.count++] = cell;
    if (taps.count > 1)
        set_both(site, taps.cells[taps.count - 1], PIPES_FUNNEL);
}
