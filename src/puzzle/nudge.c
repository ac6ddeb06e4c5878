#include "puzzle/nudge.h"

#include <stdarg.h>
#include <stdio.h>

void nudge_say(Nudge *nudge, const char *format, ...)
{
    size_t length = strlen(nudge->words);
    va_list list;

    va_start(list, format);
    vsnprintf(nudge->words + length, sizeof nudge->words - length, format, list);
    va_end(list);
}

void nudge_mark(Nudge *nudge, Bits cells)
{
    for (; cells; cells &= cells - 1)
        cells_add(&nudge->cells, bits_cell(cells));
}

Board origins_begin(const Board *board)
{
    Board origins = *board;

    FOR_EACH_CELL (cell, board)
        if (board_at(board, cell) != TILE_EMPTY)
            board_set(&origins, cell, (Tile)(1 + cell.row * BITS_SIDE + cell.column));
    return origins;
}

Bits origins_of(const Board *origins, Bits cells)
{
    Bits began = 0;

    for (; cells; cells &= cells - 1)
        began |= (Bits)1 << (board_at(origins, bits_cell(cells)) - 1);
    return began;
}

void origins_clear(Board *origins, Bits cells)
{
    for (; cells; cells &= cells - 1)
        board_set(origins, bits_cell(cells), TILE_EMPTY);
    board_fall(origins);
}
