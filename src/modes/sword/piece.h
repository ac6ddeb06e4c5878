/* sword's falling pieces: their shapes, and how they move and turn in the well. */
#ifndef MODES_SWORD_PIECE_H
#define MODES_SWORD_PIECE_H

#include "core/board.h"

enum { PIECE_CELLS = 4, PIECE_KINDS = 5, PIECE_KINDS_WITH_MIRRORS = 7, PIECE_KICKS = 5 };
enum { BLOCK_STEEL = 1, BLOCK_GOLD = 2 };

typedef struct {
    int8_t column, row; /* in the piece's box */
    Tile block;
} PieceCell;

typedef struct {
    int8_t column, row; /* of the box's top left corner */
    int8_t width, height;
    PieceCell cells[PIECE_CELLS];
} Piece;

/* Kind 1 to 7, where it appears. */
Piece piece_new(Tile kind);

/* Where cell `index` of the piece is in the well. */
static inline Cell piece_cell(const Piece *piece, int index)
{
    return (Cell){piece->column + piece->cells[index].column, piece->row + piece->cells[index].row};
}

/* A quarter turn that keeps the box's corner, whether it fits or not. */
Piece piece_turned(const Piece *piece, bool clockwise);

/* A turned piece takes the first of these shifts with which it fits. */
extern const Cell piece_kicks[PIECE_KICKS];

/* Both leave the piece alone, and return false, if it does not fit. */
bool piece_shift(Piece *piece, const Board *well, int columns, int rows);
bool piece_turn(Piece *piece, const Board *well, bool clockwise);

bool piece_rests(const Piece *piece, const Board *well);

/* Where the piece would land. */
Piece piece_dropped(const Piece *piece, const Board *well);

/* Writes the piece's blocks into the well, and returns their cells. */
CellSet piece_stamp(const Piece *piece, Board *well);

#endif
