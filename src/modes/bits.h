/* Cells of a board of up to 8x8 as one word, so that a bot can flood or count them all at once. */
#ifndef MODES_BITS_H
#define MODES_BITS_H

#include "core/board.h"

enum { BITS_SIDE = 8 };

typedef uint64_t Bits; /* in reading order, from the lowest bit */

static inline Bits bits_of(Cell cell)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): no larger board comes */
    return (Bits)1 << (cell.row * BITS_SIDE + cell.column);
}

static inline int bits_count(Bits bits)
{
    /* Adds up pairs, then fours, then bytes; the product sums the bytes in its top one. */
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(bits * UINT64_C(0x0101010101010101) >> 56);
}

/* Only the first of the cells. */
static inline Bits bits_first(Bits bits)
{
    return bits & (~bits + 1);
}

/* Where the first of the cells is. There must be one. */
static inline Cell bits_cell(Bits bits)
{
    int index = bits_count(bits_first(bits) - 1);

    return (Cell){index % BITS_SIDE, index / BITS_SIDE};
}

static inline CellSet bits_to_cells(Bits bits)
{
    CellSet cells = {0};

    for (; bits; bits &= bits - 1)
        cells_add(&cells, bits_cell(bits));
    return cells;
}

/* Every cell moved by one. Those that leave the 8x8 square are lost. */
static inline Bits bits_step(Bits bits, Direction direction)
{
    const Bits first_column = UINT64_C(0x0101010101010101);

    if (direction == LEFT)
        return (bits & ~first_column) >> 1;
    if (direction == RIGHT)
        return bits << 1 & ~first_column;
    return direction == UP ? bits >> BITS_SIDE : bits << BITS_SIDE;
}

static inline Bits bits_around(Bits bits)
{
    return bits_step(bits, LEFT) | bits_step(bits, RIGHT) | bits_step(bits, UP) |
           bits_step(bits, DOWN);
}

/* `from`, and all of `within` that is joined to it edge to edge. */
static inline Bits bits_flood(Bits from, Bits within)
{
    for (Bits more; (more = bits_around(from) & within & ~from);)
        from |= more;
    return from;
}

static inline void bits_fill(Board *board, Bits cells, Tile tile)
{
    for (; cells; cells &= cells - 1)
        board_set(board, bits_cell(cells), tile);
}

/* Adds each cell to by_tile[its tile], which must start empty. */
static inline void bits_sort_tiles(const Board *board, Bits by_tile[])
{
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            by_tile[board->tiles[row][column]] |= bits_of((Cell){column, row});
}

#endif
