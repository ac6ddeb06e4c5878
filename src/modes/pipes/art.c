#include "modes/pipes/art.h"

enum { ACROSS_PIPE = 1, DOWN_PIPE = 2 };

static Glyph glyph_of(const Canvas *canvas, Tile pipe, PipeLook look)
{
    static const Glyph *const lines[] = {
        [PIPE_GHOST] = u" ─│┼┐└┌┘├┴┬┤",
        [PIPE_DRY] = u" ═║╬╗╚╔╝╠╩╦╣",
        [PIPE_JOINED] = u" ━┃╋┓┗┏┛┣┻┳┫",
        [PIPE_WET] = u" ━┃╋┓┗┏┛┣┻┳┫",
    };
    /* Letters with the pipes' shapes, since a small cell has no room for arms. */
    static const char *const letters[] = {
        [PIPE_GHOST] = " -|+7LFJE^T3",
        [PIPE_DRY] = " -|+7LFJE^T3",
        [PIPE_JOINED] = " =H+7LFJE^T3",
        [PIPE_WET] = " ~H+7LFJE^T3",
    };

    return canvas->is_ascii ? (Glyph)letters[look][pipe] : lines[look][pipe];
}

Style pipe_style(PipeLook look)
{
    static const Style styles[] = {
        [PIPE_GHOST] = {INK_ACCENT, INK_PLAIN, 0},
        [PIPE_DRY] = {INK_PLAIN, INK_PLAIN, 0},
        [PIPE_JOINED] = {INK_WATER, INK_PLAIN, LOOK_BOLD},
        [PIPE_WET] = {INK_LIGHT, INK_WATER, 0},
    };

    return styles[look];
}

/* A body is a row high, so it takes three columns to look as thick going down. */
static void put_stretch(Canvas *canvas, int x, int y, Style style, Glyph glyph, bool is_widened)
{
    if (is_widened)
        canvas_fill(canvas, (Rect){x - 1, y, 3, 1}, style, ' ');
    canvas_put(canvas, x, y, style, glyph);
}

Style pipe_style_at(const Canvas *canvas, const PipePlace *place, PipeLook look)
{
    if (!place->is_thick || !canvas->has_shades)
        return pipe_style(look);
    return look == PIPE_DRY      ? STYLE(INK_DARK, .ground = INK_FAINT)
           : look == PIPE_JOINED ? STYLE(INK_DARK, .ground = INK_STEEL)
                                 : pipe_style(look);
}

static bool is_thick(const PipePlace *place, Style style)
{
    return place->is_thick && style.ground != INK_PLAIN;
}

void pipe_draw_arm(Canvas *canvas, const PipePlace *place, Direction side, int first, int last,
                   PipeLook look, Style style)
{
    Cell step = cell_step((Cell){0, 0}, side);
    Glyph glyph = glyph_of(canvas, step.row ? DOWN_PIPE : ACROSS_PIPE, look);

    for (int i = first; i <= last; i++)
        put_stretch(canvas, place->x + i * step.column, place->y + i * step.row, style, glyph,
                    step.row && is_thick(place, style));
}

void pipe_draw(Canvas *canvas, const PipePlace *place, Tile pipe, PipeLook look, Style style)
{
    Glyph middle = glyph_of(canvas, pipe, look);

    /* Where its arms show the shape, an ASCII joint needs no letter. */
    if (canvas->is_ascii && pipe > DOWN_PIPE && place->arms[UP] > 0 && place->arms[DOWN] > 0)
        middle = look >= PIPE_JOINED ? '#' : '+';
    put_stretch(canvas, place->x, place->y, style, middle, is_thick(place, style));
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        if (pipe_opens(pipe, side))
            pipe_draw_arm(canvas, place, side, 1, place->arms[side], look, style);
}
