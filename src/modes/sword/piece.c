#include "modes/sword/piece.h"

const Cell piece_kicks[PIECE_KICKS] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {-1, -1}};

Piece piece_new(Tile kind)
{
    static const char *const shapes[PIECE_KINDS_WITH_MIRRORS] = {
        "11/22", "10/22/01", "012/210", "122/010", "100/221", "210/012", "001/122",
    };
    Piece piece = {.column = 1, .height = 1};
    int count = 0;

    for (const char *symbol = shapes[kind - 1]; *symbol; symbol++) {
        if (*symbol == '/') {
            piece.width = 0;
            piece.height++;
            continue;
        }
        if (*symbol != '0')
            piece.cells[count++] =
                (PieceCell){piece.width, (int8_t)(piece.height - 1), (Tile)(*symbol - '0')};
        piece.width++;
    }
    return piece;
}

bool piece_shift(Piece *piece, const Board *well, int columns, int rows)
{
    Piece moved = *piece;

    moved.column = (int8_t)(moved.column + columns);
    moved.row = (int8_t)(moved.row + rows);
    for (int i = 0; i < PIECE_CELLS; i++) {
        Cell cell = piece_cell(&moved, i);

        if (!board_has(well, cell) || board_at(well, cell) != TILE_EMPTY)
            return false;
    }
    *piece = moved;
    return true;
}

Piece piece_turned(const Piece *piece, bool clockwise)
{
    Piece turned = *piece;

    turned.width = piece->height;
    turned.height = piece->width;
    for (int i = 0; i < PIECE_CELLS; i++) {
        PieceCell from = piece->cells[i];

        turned.cells[i].column = (int8_t)(clockwise ? piece->height - 1 - from.row : from.row);
        turned.cells[i].row = (int8_t)(clockwise ? from.column : piece->width - 1 - from.column);
    }
    return turned;
}

bool piece_turn(Piece *piece, const Board *well, bool clockwise)
{
    Piece turned = piece_turned(piece, clockwise);

    for (int i = 0; i < PIECE_KICKS; i++) {
        if (piece_shift(&turned, well, piece_kicks[i].column, piece_kicks[i].row)) {
            *piece = turned;
            return true;
        }
    }
    return false;
}

bool piece_rests(const Piece *piece, const Board *well)
{
    Piece lower = *piece;

    return !piece_shift(&lower, well, 0, 1);
}

Piece piece_dropped(const Piece *piece, const Board *well)
{
    Piece dropped = *piece;

    for (bool falls = true; falls;)
        falls = piece_shift(&dropped, well, 0, 1);
    return dropped;
}

CellSet piece_stamp(const Piece *piece, Board *well)
{
    CellSet cells = {0};

    for (int i = 0; i < PIECE_CELLS; i++) {
        board_set(well, piece_cell(piece, i), piece->cells[i].block);
        cells_add(&cells, piece_cell(piece, i));
    }
    return cells;
}
