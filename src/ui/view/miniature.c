#include "ui/view/miniature.h"

void miniature_draw(Canvas *canvas, Rect face, const Rules *rules, const Board *board, int zoom,
                    bool is_locked)
{
    const Miniature *miniature = &mode_view(rules)->miniature;
    int x = face.x + (face.width - zoom * board->columns) / 2;
    Setup setup;

    setup_init(&setup, rules, 0);
    FOR_EACH_CELL (cell, board) {
        Tile tile = board_at(board, cell);
        Glyph glyph = miniature->glyphs[tile];
        Ink ink = miniature->inks ? miniature->inks[tile] : (Ink)(INK_TILE + tile - 1);
        Style style =
            STYLE(is_locked || tile == TILE_EMPTY ? INK_FRAME : ink, .ground = INK_SURFACE);
        int y = face.y + face.height - board->rows + cell.row;

        if (is_locked && glyph >= '1' && glyph <= '9')
            style.ink = INK_FAINT;
        if (glyph == u'█' && (canvas->is_ascii || !canvas->has_color))
            glyph = (Glyph)rules->shape(&setup).symbols[tile];
        else if (glyph == u'█')
            style.ground = style.ink;
        for (int i = 0; i < zoom && y >= face.y; i++)
            canvas_put(canvas, x + zoom * cell.column + i, y, style,
                       i == 0 || glyph == u'█'             ? glyph
                       : glyph_is_among(glyph, u"─┼└┌├┴┬") ? u'─'
                                                           : ' ');
    }
}
