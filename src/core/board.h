/* The grid that all games share: groups, runs, falling and refilling. */
#ifndef CORE_BOARD_H
#define CORE_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "core/dealer.h"

enum {
    BOARD_MAX_COLUMNS = 8,
    BOARD_MAX_ROWS = 10,
    BOARD_MAX_CELLS = BOARD_MAX_COLUMNS * BOARD_MAX_ROWS,
    BOARD_TEXT_SIZE = BOARD_MAX_CELLS + BOARD_MAX_ROWS,
    RUN_LENGTH = 3,
};

typedef enum { LEFT, RIGHT, UP, DOWN, DIRECTION_COUNT } Direction;

/* Counted from 0 here, and from 1 wherever a person reads it. */
typedef struct {
    int column, row;
} Cell;

typedef struct {
    uint8_t rows[BOARD_MAX_ROWS]; /* a bit for each column */
} CellSet;

typedef struct {
    uint8_t columns, rows;
    Tile tiles[BOARD_MAX_ROWS][BOARD_MAX_COLUMNS];
} Board;

/* Runs the next statement with `cell` at each cell of `board`, in reading order. */
#define FOR_EACH_CELL(cell, board)                                                                 \
    for (Cell cell = {0, 0}; (cell).row < (board)->rows; (cell) = board_next_cell(board, cell))

static inline bool cell_equal(Cell a, Cell b)
{
    return a.column == b.column && a.row == b.row;
}

static inline Cell cell_step(Cell cell, Direction direction)
{
    return (Cell){cell.column + (direction == RIGHT) - (direction == LEFT),
                  cell.row + (direction == DOWN) - (direction == UP)};
}

static inline Direction direction_opposite(Direction direction)
{
    return (Direction)(direction ^ 1);
}

/* False for a cell outside any board. */
static inline bool cells_have(const CellSet *cells, Cell cell)
{
    return (unsigned)cell.row < BOARD_MAX_ROWS && (unsigned)cell.column < BOARD_MAX_COLUMNS &&
           (cells->rows[cell.row] >> cell.column & 1);
}

static inline void cells_add(CellSet *cells, Cell cell)
{
    cells->rows[cell.row] |= (uint8_t)(1U << cell.column);
}

int cells_count(const CellSet *cells);
CellSet cells_union(const CellSet *a, const CellSet *b);

static inline bool board_has(const Board *board, Cell cell)
{
    return cell.column >= 0 && cell.column < board->columns && cell.row >= 0 &&
           cell.row < board->rows;
}

static inline Tile board_at(const Board *board, Cell cell)
{
    return board->tiles[cell.row][cell.column];
}

static inline void board_set(Board *board, Cell cell, Tile tile)
{
    board->tiles[cell.row][cell.column] = tile;
}

static inline Cell board_next_cell(const Board *board, Cell cell)
{
    return cell.column + 1 < board->columns ? (Cell){cell.column + 1, cell.row}
                                            : (Cell){0, cell.row + 1};
}

Board board_empty(int columns, int rows);
int board_count_empty(const Board *board);
void board_swap(Board *board, Cell a, Cell b);

/* Fills every cell with a random tile of 1..kinds, in reading order. */
void board_deal(Board *board, Rng *rng, int kinds);

/* The tile at `start` and all of its kind that edges join to it. */
CellSet board_flood(const Board *board, Cell start);

/* The tiles in horizontal and in vertical runs. Returns whether there is any. */
bool board_runs(const Board *board, CellSet *across, CellSet *down);

void board_remove(Board *board, const CellSet *cells);

/* Lets tiles fall straight down into the gaps. */
void board_fall(Board *board);

/* Fills the gaps: columns from the left, each from its lowest gap upward. */
void board_refill(Board *board, Dealer *dealer, const Supply *supply, int kinds);

/* How many rows the tile now at `cell` fell after `removed` went. New tiles start above. */
int board_fall_distance(const Board *board, const CellSet *removed, Cell cell);

/* Rows top first, parted by '/'. Tile n is symbols[n]. */
void board_format(const Board *board, const char *symbols, char text[BOARD_TEXT_SIZE]);

#endif
