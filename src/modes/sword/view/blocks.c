#include "modes/sword/view/blocks.h"

/*
 * A cell's edges are its last column and an underscore along its last line, in the terminal's own
 * ink. That is the cheapest edge on the wire: a byte a character, and no second colour.
 */
static Rect right_edge(Rect cell)
{
    return (Rect){cell.x + cell.width - 1, cell.y, 1, cell.height};
}

static Rect bottom_edge(Rect cell)
{
    return (Rect){cell.x, cell.y + cell.height - 1, cell.width, 1};
}

static Ink block_ink(Tile block, BlockLook look)
{
    static const Ink inks[][2] = {
        [BLOCK_IN_PLAY] = {INK_STEEL_SHADE, INK_GOLD_SHADE},
        [BLOCK_LANDING] = {INK_STEEL, INK_GOLD},
        [BLOCK_LOCKED] = {INK_STEEL_GLAZE, INK_GOLD_GLAZE},
    };

    return inks[look][block == BLOCK_GOLD];
}

/* Without colour, gold is told by a pattern. */
static Glyph block_glyph(const Canvas *canvas, Tile block)
{
    return block == BLOCK_GOLD && !canvas->has_color ? u'▒' : ' ';
}

void block_draw(Canvas *canvas, Rect cell, Tile block, BlockLook look)
{
    Style style = STYLE(INK_PLAIN, .ground = block_ink(block, look));

    canvas_fill(canvas, cell, style, block_glyph(canvas, block));
    if (block_glyph(canvas, block) == ' ')
        canvas_fill(canvas, bottom_edge(cell), style, '_');
    canvas_fill(canvas, right_edge(cell), style, u'▕');
}

Tile piece_block_at(const Piece *piece, Cell cell)
{
    for (int i = 0; i < PIECE_CELLS; i++)
        if (cell_equal(piece_cell(piece, i), cell))
            return piece->cells[i].block;
    return TILE_EMPTY;
}

void piece_draw(Canvas *canvas, const Grid *grid, const Piece *piece)
{
    for (int i = 0; i < PIECE_CELLS; i++)
        block_draw(canvas, grid_cell(grid, piece_cell(piece, i)), piece->cells[i].block,
                   BLOCK_IN_PLAY);
}

static void fill_bare(Canvas *canvas, Rect area, Style style, Glyph glyph)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (canvas_ground_at(canvas, x, y) == INK_PLAIN)
                canvas_put(canvas, x, y, style, glyph);
}

/* A cell's left and top sides are edges of its neighbours. */
static void outline_side(Canvas *canvas, const Grid *grid, const Piece *piece, Cell cell,
                         Direction side, Ink ink)
{
    Cell beyond = cell_step(cell, side);
    Rect owner = grid_cell(grid, side == LEFT || side == UP ? beyond : cell);

    if (piece_block_at(piece, beyond) != TILE_EMPTY)
        return;
    if (side == UP || side == DOWN)
        fill_bare(canvas, bottom_edge(owner), STYLE(ink), '_');
    else
        fill_bare(canvas, right_edge(owner), STYLE(ink), u'▕');
}

void piece_draw_outline(Canvas *canvas, const Grid *grid, const Piece *piece, Ink ink)
{
    static const Direction sides[] = {UP, DOWN, LEFT, RIGHT};
    Rect clip = canvas_clip(canvas, grid->inside);

    for (int side = 0; side < COUNT_OF(sides); side++)
        for (int i = 0; i < PIECE_CELLS; i++)
            outline_side(canvas, grid, piece, piece_cell(piece, i), sides[side], ink);
    for (int i = 0; i < PIECE_CELLS; i++) {
        Cell cell = piece_cell(piece, i);
        Rect center = {grid_center_x(grid, cell.column), grid_center_y(grid, cell.row), 1, 1};

        if (piece->cells[i].block == BLOCK_GOLD)
            fill_bare(canvas, center, STYLE(INK_GOLD_SHADE), u'◆');
    }
    canvas->clip = clip;
}

void piece_draw_shading(Canvas *canvas, const Grid *grid, const Piece *piece)
{
    for (int i = 0; i < PIECE_CELLS; i++) {
        Rect cell = grid_cell(grid, piece_cell(piece, i));
        bool is_gold = piece->cells[i].block == BLOCK_GOLD;

        cell.width--;
        fill_bare(canvas, cell, STYLE(is_gold ? INK_GOLD_SHADE : INK_STEEL_SHADE),
                  is_gold && !canvas->has_color ? u'▒' : u'░');
    }
}

void piece_draw_small(Canvas *canvas, int x, int y, const Piece *piece, int scale)
{
    for (int i = 0; i < PIECE_CELLS; i++) {
        PieceCell cell = piece->cells[i];

        canvas_fill(canvas, (Rect){x + scale * cell.column, y + cell.row, scale, 1},
                    STYLE(INK_PLAIN, .ground = block_ink(cell.block, BLOCK_IN_PLAY)),
                    block_glyph(canvas, cell.block));
    }
}
