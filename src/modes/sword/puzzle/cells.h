/* Cells of the well as one word, so that a search can test them all at once. */
#ifndef MODES_SWORD_PUZZLE_CELLS_H
#define MODES_SWORD_PUZZLE_CELLS_H

#include "modes/sword/rules.h"

enum { WELL_CELLS = WELL_COLUMNS * WELL_ROWS };

typedef uint64_t WellCells; /* in reading order, from the lowest bit */

#define WELL_ALL (((WellCells)1 << WELL_CELLS) - 1)
#define WELL_TOP_ROW (((WellCells)1 << WELL_COLUMNS) - 1)
#define WELL_LEFT_COLUMN (WELL_ALL / WELL_TOP_ROW)

static inline WellCells well_cell(Cell cell)
{
    return (WellCells)1 << (cell.row * WELL_COLUMNS + cell.column);
}

static inline WellCells well_row(int row)
{
    return WELL_TOP_ROW << row * WELL_COLUMNS;
}

/* The cells and all that touch them by an edge. */
static inline WellCells well_spread(WellCells cells)
{
    return (cells | (cells & ~WELL_LEFT_COLUMN) >> 1 | (cells << 1 & ~WELL_LEFT_COLUMN) |
            cells >> WELL_COLUMNS | cells << WELL_COLUMNS) &
           WELL_ALL;
}

static inline WellCells well_blocks(const Board *well)
{
    WellCells blocks = 0;

    /* Between turns the scabbard is empty. */
    for (int row = SCABBARD_ROWS; row < WELL_ROWS; row++)
        for (int column = 0; column < WELL_COLUMNS; column++)
            blocks |= (WellCells)(well->tiles[row][column] != TILE_EMPTY)
                      << (row * WELL_COLUMNS + column);
    return blocks;
}

#endif
