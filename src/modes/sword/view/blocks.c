#include "modes/sword/view/blocks.h"

Rect block_face(const Grid *grid, Cell cell)
{
    Rect face = grid_cell(grid, cell);

    face.width--;
    return face;
}

Ink block_ink(Tile block)
{
    return block == TILE_EMPTY ? INK_PLAIN : block == BLOCK_GOLD ? INK_GOLD : INK_STEEL_BLOCK;
}

/* Without colour, gold is told by a pattern. */
static void fill_block(Canvas *canvas, Rect area, Tile block)
{
    if (block == BLOCK_GOLD && !canvas->has_color)
        canvas_fill(canvas, area, PLAIN, u'▒');
    else
        canvas_fill(canvas, area, STYLE(INK_PLAIN, .ground = block_ink(block)), ' ');
}

void block_draw(Canvas *canvas, Rect face, Tile block)
{
    Rect edge = {face.x, face.y + face.height - 1, face.width, 1};
    Ink shade = block == BLOCK_GOLD ? INK_GOLD_SHADE : INK_STEEL_SHADE;

    fill_block(canvas, face, block);
    if (face.height > 1 && (canvas->has_color || block == BLOCK_STEEL))
        canvas_fill(canvas, edge,
                    STYLE(canvas->has_shades ? shade : INK_DARK, .ground = block_ink(block)), u'▂');
}

Tile piece_block_at(const Piece *piece, Cell cell)
{
    for (int i = 0; i < PIECE_CELLS; i++)
        if (cell_equal(piece_cell(piece, i), cell))
            return piece->cells[i].block;
    return TILE_EMPTY;
}

/* A piece is one shape until it lands, so a block takes in the gap before the next. */
static Rect joined_face(const Grid *grid, const Piece *piece, int index)
{
    Cell cell = piece_cell(piece, index);

    return piece_block_at(piece, cell_step(cell, RIGHT)) ? grid_cell(grid, cell)
                                                         : block_face(grid, cell);
}

void piece_draw(Canvas *canvas, const Grid *grid, const Piece *piece)
{
    for (int i = 0; i < PIECE_CELLS; i++)
        fill_block(canvas, joined_face(grid, piece, i), piece->cells[i].block);
}

static void draw_sign(Canvas *canvas, const Grid *grid, const Piece *piece, Sign sign)
{
    Board well = board_empty(WELL_COLUMNS, WELL_ROWS);
    CellSet shape = piece_stamp(piece, &well);

    for (int i = 0; i < PIECE_CELLS; i++)
        cursor_draw_part(canvas, grid, &shape, piece_cell(piece, i), sign);
}

void piece_draw_landing(Canvas *canvas, const Grid *grid, const Piece *piece)
{
    for (int i = 0; i < PIECE_CELLS; i++) {
        Cell cell = piece_cell(piece, i);
        Rect area = grid_cell(grid, cell);
        int before = !piece_block_at(piece, cell_step(cell, LEFT));

        /* The ground runs on under the ring, which spares two changes of colour in each line. */
        area.x -= before;
        area.width += before;
        /* Without colour, solid steel would be lost in the ring. */
        if (canvas->has_color || piece->cells[i].block == BLOCK_GOLD)
            fill_block(canvas, area, piece->cells[i].block);
        else
            canvas_fill(canvas, area, PLAIN, ' ');
    }
    draw_sign(canvas, grid, piece, SIGN_CURSOR);
    /* And the ring would hide the pattern of gold. */
    for (int i = 0; i < PIECE_CELLS && !canvas->has_color; i++)
        if (piece->cells[i].block == BLOCK_GOLD)
            fill_block(canvas, block_face(grid, piece_cell(piece, i)), BLOCK_GOLD);
}

void piece_draw_mark(Canvas *canvas, const Grid *grid, const Piece *piece, Sign sign)
{
    for (int i = 0; i < PIECE_CELLS; i++) {
        Rect face = block_face(grid, piece_cell(piece, i));

        fill_block(canvas, (Rect){face.x + 2, face.y + (face.height - 1) / 2, face.width - 4, 1},
                   piece->cells[i].block);
    }
    draw_sign(canvas, grid, piece, sign);
}

void piece_draw_small(Canvas *canvas, Rect area, Piece piece, int scale)
{
    if (piece.height > area.height)
        piece = piece_turned(&piece, true);
    for (const PieceCell *cell = piece.cells; cell < piece.cells + PIECE_CELLS; cell++)
        fill_block(canvas, (Rect){area.x + scale * cell->column, area.y + cell->row, scale, 1},
                   cell->block);
}
