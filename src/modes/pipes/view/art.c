#include "modes/pipes/view/art.h"

#include <string.h>

#include "ui/draw/sprite.h"

typedef struct {
    Ink body, line, collar;
    Style bare; /* where there is no body */
} Finish;

static const Finish finishes[] = {
    [PIPE_SPENT] = {.bare = {.ink = INK_GRID}},
    [PIPE_HELD] = {INK_ACCENT, INK_DARK, INK_ACCENT, {.ink = INK_ACCENT}},
    [PIPE_DRY] = {INK_METAL, INK_PLATE, INK_IRON, {.ink = INK_PLAIN}},
    [PIPE_JOINED] = {INK_STEEL, INK_LIGHT, INK_STEEL_SHADE, {INK_WATER, INK_PLAIN, LOOK_BOLD}},
    [PIPE_WET] = {INK_FLOOD, INK_LIGHT, INK_FLOOD, {INK_LIGHT, INK_FLOOD, 0}},
};

/* The board's own pipes are all of a piece, so their collars do not show. */
static const Finish fixed_finishes[] = {
    [PIPE_DRY] = {INK_IRON, INK_PLATE, INK_IRON, {.ink = INK_FAINT}},
    [PIPE_JOINED] = {INK_STEEL_SHADE, INK_LIGHT, INK_STEEL_SHADE, {.ink = INK_STEEL_SHADE}},
};

/* What a pipe is painted with. */
typedef struct {
    Girth girth;
    Style style; /* of the line, on the body */
    Ink collar;
    const Glyph *lines; /* by pipe */
} Brush;

static Girth girth_of(const Canvas *canvas, const PipePlace *place)
{
    return canvas->has_color && !canvas->is_ascii ? place->girth : GIRTH_BARE;
}

/* A pipe that water can reach has a line of its own, so that this does not depend on colour. */
static Brush brush_for(const Canvas *canvas, const PipePlace *place, PipeLook look)
{
    bool is_fixed = place->is_fixed && (look == PIPE_DRY || look == PIPE_JOINED);
    const Finish *finish = is_fixed ? &fixed_finishes[look] : &finishes[look];
    Brush brush = {look == PIPE_SPENT ? GIRTH_BARE : girth_of(canvas, place), finish->bare,
                   finish->collar, look >= PIPE_JOINED ? u" ━┃╋┓┗┏┛┣┻┳┫" : u" ═║╬╗╚╔╝╠╩╦╣"};

    if (brush.girth != GIRTH_BARE)
        brush.style = STYLE(finish->line, .ground = finish->body, .looks = LOOK_PICTURE);
    if (look == PIPE_SPENT || (is_fixed && brush.girth != GIRTH_BARE))
        brush.lines = u" ─│┼╮╰╭╯├┴┬┤";
    /* The letters have the pipes' shapes, since a small cell has no room for arms. */
    if (canvas->is_ascii)
        brush.lines = look == PIPE_WET      ? u" ~H+7LFJE^T3"
                      : look == PIPE_JOINED ? u" =H+7LFJE^T3"
                                            : u" -|+7LFJE^T3";
    return brush;
}

/* Paints the pixels within `across` and `down` of the character at x, y. */
static void fill_round(Canvas *canvas, int x, int y, int across, int down, Style style)
{
    pixels_fill(canvas, (Rect){x - across, 2 * y - down, 2 * across + 1, 2 * down + 2}, style);
}

/* A style with no ground takes the one that is there. */
static void put_over(Canvas *canvas, int x, int y, Style style, Glyph glyph)
{
    if (style.ground == INK_PLAIN && canvas->has_surfaces)
        style.ground = canvas_ground_at(canvas, x, y);
    canvas_put(canvas, x, y, style, glyph);
}

/* One character of line, with the body on both sides of it. */
static void put_stretch(Canvas *canvas, int x, int y, Brush brush, Glyph glyph, bool is_upright)
{
    int girth = (int)brush.girth;

    if (girth > 0)
        fill_round(canvas, x, y, is_upright ? girth : 0, is_upright ? 0 : girth - 1, brush.style);
    put_over(canvas, x, y, brush.style, glyph);
}

static void draw_arm(Canvas *canvas, const PipePlace *place, Direction side, Brush brush)
{
    Cell step = cell_step((Cell){0, 0}, side);
    bool is_upright = step.row != 0;
    int length = is_upright ? place->arms[side] / 2 : place->arms[side];
    int girth = (int)brush.girth;

    if (is_upright && girth > 0)
        pixels_fill(canvas,
                    (Rect){place->x - girth, 2 * place->y + (side == UP ? -place->arms[UP] : 2),
                           2 * girth + 1, place->arms[side]},
                    brush.style);
    for (int i = 1; i <= length; i++) {
        if (i == length && girth > 0 && place->collars >> side & 1)
            brush.style.ground = brush.collar;
        put_stretch(canvas, place->x + i * step.column, place->y + i * step.row, brush,
                    brush.lines[is_upright ? PIPES_UPRIGHT : PIPES_ACROSS], is_upright);
    }
}

/* The head of a tap or a spring, which is a size larger than a pipe. `face` is three glyphs. */
static void draw_head(Canvas *canvas, const PipePlace *place, Style style, const char *face)
{
    int girth = (int)girth_of(canvas, place);

    if (girth > 0)
        fill_round(canvas, place->x, place->y, girth + (place->arms[LEFT] > 2),
                   girth - (place->arms[UP] < 2), style);
    canvas_text(canvas, place->x - 1, place->y, style, face);
}

static void draw_fixture(Canvas *canvas, const PipePlace *place, Tile tile, PipeLook look)
{
    /* An arrow shows the way that the water runs in. */
    static const char *const faces[] = {"(→)", "(←)", "(↓)", "(↑)", "(+)"};

    if (tile == PIPES_DRAIN)
        draw_head(canvas, place, STYLE(INK_LIGHT, .ground = INK_PINK_DEEP), "###");
    else if (tile == PIPES_SPRING || look >= PIPE_JOINED)
        draw_head(canvas, place, finishes[PIPE_WET].bare, tile == PIPES_SPRING ? "≈≈≈" : "(≈)");
    else
        draw_head(canvas, place, STYLE(INK_DARK, .ground = INK_GREEN), faces[tile - PIPES_TAP]);
}

void pipe_draw_cut_off(Canvas *canvas, const PipePlace *place)
{
    draw_head(canvas, place, STYLE(INK_LIGHT, .ground = INK_BAD), "(!)");
}

void pipe_draw_threat(Canvas *canvas, const PipePlace *place, int pipes)
{
    put_over(canvas, place->x - 1, place->y, BOLD(INK_BAD), u'▼');
    put_over(canvas, place->x, place->y, BOLD(INK_BAD), (Glyph)('0' + pipes));
    put_over(canvas, place->x + 1, place->y, BOLD(INK_BAD), u'▼');
}

void pipe_draw(Canvas *canvas, const PipePlace *place, Tile pipe, PipeLook look)
{
    Brush brush = brush_for(canvas, place, look);

    if (brush.girth != GIRTH_BARE)
        fill_round(canvas, place->x, place->y, (int)brush.girth, (int)brush.girth - 1, brush.style);
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        if (pipe_opens(pipe, side))
            draw_arm(canvas, place, side, brush);
    if (pipe >= PIPES_TAP)
        draw_fixture(canvas, place, pipe, look);
    else if (canvas->is_ascii && pipe > PIPES_UPRIGHT && place->arms[UP] > 1)
        /* Where its arms show the shape, an ASCII joint needs no letter. */
        put_over(canvas, place->x, place->y, brush.style, look >= PIPE_JOINED ? '#' : '+');
    else
        put_over(canvas, place->x, place->y, brush.style, brush.lines[pipe]);
}

void pipe_draw_leak(Canvas *canvas, const PipePlace *place, Direction side)
{
    Cell step = cell_step((Cell){0, 0}, side);
    int length = step.row ? (place->arms[side] + 1) / 2 : place->arms[side];
    Brush brush = {.girth = girth_of(canvas, place), .style = STYLE(INK_LIGHT, .ground = INK_BAD)};

    /* With no arm to mark, the pipe's middle must keep its shape. */
    if (length == 0)
        canvas_restyle(canvas, place->x, place->y, brush.style);
    else
        put_stretch(canvas, place->x + length * step.column, place->y + length * step.row, brush,
                    '!', step.row != 0);
}

/* A boulder that is lit from the upper left. */
void pipe_draw_rock(Canvas *canvas, Rect pixels)
{
    static const char *const boulders[][5] = {
        {"++.", "+##"},
        {".++.", "++##", "+###"},
        {".++..", "+++#.", "++###", "+####"},
        {"..+++..", ".++++#.", "+++++##", "++++###", "+######"},
    };
    int scale = pixels.width >= 10 ? 2 : 1;
    int rows = clamp_int(pixels.height / scale, 2, pixels.width / scale >= 7 ? 5 : 4);
    const char *const *boulder = boulders[rows - 2];
    int left = pixels.x + (pixels.width - scale * (int)strlen(boulder[0]) + 1) / 2;
    int top = pixels.y + (pixels.height - scale * rows + 1) / 2;

    for (int row = 0; row < rows; row++) {
        for (int column = 0; boulder[row][column]; column++) {
            Rect pixel = {left + scale * column, top + scale * row, scale, scale};

            if (boulder[row][column] == '.')
                continue;
            if (canvas->is_ascii || !canvas->has_color)
                canvas_fill(
                    canvas, (Rect){pixel.x, pixel.y / 2, scale, 1},
                    STYLE(INK_ROCK, .ground = canvas_ground_at(canvas, pixel.x, pixel.y / 2)),
                    canvas->is_ascii ? '%' : u'▒');
            else
                pixels_fill(canvas, pixel,
                            STYLE(INK_PLAIN,
                                  .ground = boulder[row][column] == '+' ? INK_LEATHER : INK_ROCK));
        }
    }
}

void pipe_draw_source(Canvas *canvas, int x, int y, int length)
{
    canvas_fill(canvas, (Rect){x, y, length, 1}, finishes[PIPE_WET].bare, u'≈');
}
