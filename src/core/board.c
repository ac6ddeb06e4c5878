#include "core/board.h"

int cells_count(const CellSet *cells)
{
    int count = 0;

    for (int row = 0; row < BOARD_MAX_ROWS; row++)
        for (unsigned bits = cells->rows[row]; bits; bits &= bits - 1)
            count++;
    return count;
}

CellSet cells_union(const CellSet *a, const CellSet *b)
{
    CellSet both;

    for (int row = 0; row < BOARD_MAX_ROWS; row++)
        both.rows[row] = a->rows[row] | b->rows[row];
    return both;
}

Board board_empty(int columns, int rows)
{
    return (Board){.columns = (uint8_t)columns, .rows = (uint8_t)rows};
}

int board_count_empty(const Board *board)
{
    int count = 0;

    FOR_EACH_CELL (cell, board)
        count += board_at(board, cell) == TILE_EMPTY;
    return count;
}

void board_swap(Board *board, Cell a, Cell b)
{
    Tile held = board_at(board, a);

    board_set(board, a, board_at(board, b));
    board_set(board, b, held);
}

void board_deal(Board *board, Rng *rng, int kinds)
{
    FOR_EACH_CELL (cell, board)
        board_set(board, cell, (Tile)(1 + rng_below(rng, kinds)));
}

CellSet board_flood(const Board *board, Cell start)
{
    Tile kind = board_at(board, start);
    CellSet group = {0};
    Cell pending[BOARD_MAX_CELLS];
    int count = 0;

    pending[count++] = start;
    cells_add(&group, start);
    while (count > 0) {
        Cell cell = pending[--count];

        for (Direction direction = LEFT; direction < DIRECTION_COUNT; direction++) {
            Cell next = cell_step(cell, direction);

            if (board_has(board, next) && board_at(board, next) == kind &&
                !cells_have(&group, next)) {
                cells_add(&group, next);
                pending[count++] = next;
            }
        }
    }
    return group;
}

/* Marks three equal tiles from `first` on. A longer run is several of these, overlapping. */
static bool mark_triple(const Board *board, Cell first, Direction direction, CellSet *runs)
{
    Cell second = cell_step(first, direction);
    Cell third = cell_step(second, direction);
    Tile kind = board_at(board, first);

    if (!board_has(board, third) || board_at(board, second) != kind ||
        board_at(board, third) != kind || kind == TILE_EMPTY)
        return false;
    cells_add(runs, first);
    cells_add(runs, second);
    cells_add(runs, third);
    return true;
}

bool board_runs(const Board *board, CellSet *across, CellSet *down)
{
    bool found = false;

    *across = *down = (CellSet){0};
    FOR_EACH_CELL (cell, board) {
        found |= mark_triple(board, cell, RIGHT, across);
        found |= mark_triple(board, cell, DOWN, down);
    }
    return found;
}

void board_remove(Board *board, const CellSet *cells)
{
    FOR_EACH_CELL (cell, board)
        if (cells_have(cells, cell))
            board_set(board, cell, TILE_EMPTY);
}

void board_fall(Board *board)
{
    for (int column = 0; column < board->columns; column++) {
        int floor = board->rows - 1;

        for (int row = floor; row >= 0; row--)
            if (board->tiles[row][column] != TILE_EMPTY)
                board_swap(board, (Cell){column, row}, (Cell){column, floor--});
    }
}

void board_refill(Board *board, Dealer *dealer, const Supply *supply, int kinds)
{
    for (int column = 0; column < board->columns; column++)
        for (int row = board->rows - 1; row >= 0; row--)
            if (board->tiles[row][column] == TILE_EMPTY)
                board->tiles[row][column] = dealer_next(dealer, supply, kinds);
}

int board_fall_distance(const Board *board, const CellSet *removed, Cell cell)
{
    int distance = 0;

    for (int row = board->rows - 1; row >= 0 && row + distance >= cell.row; row--)
        distance += cells_have(removed, (Cell){cell.column, row});
    return distance;
}

void board_format(const Board *board, const char *symbols, char text[BOARD_TEXT_SIZE])
{
    FOR_EACH_CELL (cell, board) {
        if (cell.column == 0 && cell.row > 0)
            *text++ = '/';
        *text++ = symbols[board_at(board, cell)];
    }
    *text = '\0';
}
