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

/* A row's tiles side by side, a byte each, with the first column lowest. */
static uint64_t row_word(const Board *board, int row)
{
    const Tile *tiles = board->tiles[row];

    return tiles[0] | (uint64_t)tiles[1] << 8 | (uint64_t)tiles[2] << 16 |
           (uint64_t)tiles[3] << 24 | (uint64_t)tiles[4] << 32 | (uint64_t)tiles[5] << 40 |
           (uint64_t)tiles[6] << 48 | (uint64_t)tiles[7] << 56;
}

/* A bit for each column in which all three words hold the same tile. */
static unsigned columns_alike(uint64_t a, uint64_t b, uint64_t c)
{
    /* Tiles are under 128, so adding 127 sets the top bit of just those bytes that are not 0. */
    const uint64_t low_bits = UINT64_C(0x7F7F7F7F7F7F7F7F);
    uint64_t differ = ((a ^ b) | (a ^ c)) + low_bits;
    uint64_t alike = (a + low_bits) & ~differ & ~low_bits;

    /* The product gathers the eight top bits in its top byte. */
    return (unsigned)((alike >> 7) * UINT64_C(0x0102040810204080) >> 56);
}

/* A row at a time, because searches spend most of their time here. A long run is triples. */
bool board_runs(const Board *board, CellSet *across, CellSet *down)
{
    uint64_t above = 0;
    uint64_t two_above = 0;
    unsigned found = 0;

    *across = *down = (CellSet){0};
    for (int row = 0; row < board->rows; row++) {
        uint64_t tiles = row_word(board, row);
        unsigned starts = columns_alike(tiles, tiles >> 8, tiles >> 16);
        unsigned ends = columns_alike(tiles, above, two_above);

        across->rows[row] = (uint8_t)(starts | starts << 1 | starts << 2);
        for (int back = 0; ends && back < RUN_LENGTH; back++)
            down->rows[row - back] |= (uint8_t)ends;
        found |= starts | ends;
        two_above = above;
        above = tiles;
    }
    return found != 0;
}

void board_remove(Board *board, const CellSet *cells)
{
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; cells->rows[row] >> column; column++)
            if (cells->rows[row] >> column & 1)
                board->tiles[row][column] = TILE_EMPTY;
}

void board_fall(Board *board)
{
    for (int column = 0; column < board->columns; column++) {
        int floor = board->rows - 1;

        for (int row = floor; row >= 0; row--) {
            Tile tile = board->tiles[row][column];

            board->tiles[row][column] = TILE_EMPTY;
            board->tiles[floor][column] = tile;
            floor -= tile != TILE_EMPTY;
        }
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
