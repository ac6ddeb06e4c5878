#include "modes/pipes/view/art.h"

#include <stdlib.h>

enum { ACROSS_PIPE = 1, DOWN_PIPE = 2 };

typedef struct {
    Style on_body; /* its ground is the body */
    Ink collar;
    Style bare;
} Finish;

static const Finish finishes[] = {
    [PIPE_HELD] = {{INK_DARK, INK_ACCENT, 0}, INK_ACCENT, {INK_ACCENT, INK_PLAIN, 0}},
    [PIPE_GHOST] = {.bare = {INK_ACCENT, INK_PLAIN, 0}},
    [PIPE_DRY] = {{INK_LIGHT, INK_METAL, 0}, INK_METAL_SHADE, {INK_PLAIN, INK_PLAIN, 0}},
    [PIPE_JOINED] = {{INK_LIGHT, INK_STEEL, 0}, INK_STEEL_SHADE, {INK_WATER, INK_PLAIN, LOOK_BOLD}},
    [PIPE_WET] = {{INK_LIGHT, INK_WATER, 0}, INK_WATER, {INK_LIGHT, INK_WATER, 0}},
};

static const Finish fixed_finishes[] = {
    [PIPE_DRY] = {{INK_METAL, INK_GRID, 0}, INK_METAL_SHADE, {INK_FAINT, INK_PLAIN, 0}},
    [PIPE_JOINED] = {{INK_STEEL, INK_STEEL_SHADE, 0},
                     INK_STEEL_SHADE,
                     {INK_STEEL_SHADE, INK_PLAIN, 0}},
};

static const Finish *finish_of(const PipePlace *place, PipeLook look)
{
    bool shows_fixed = place->is_fixed && (look == PIPE_DRY || look == PIPE_JOINED);

    return shows_fixed ? &fixed_finishes[look] : &finishes[look];
}

/* A pipe that water can reach has a line of its own, so that this does not depend on colour. */
static Glyph line_glyph(const Canvas *canvas, Tile pipe, PipeLook look)
{
    /* The letters have the pipes' shapes, since a small cell has no room for arms. */
    const char *letters = look == PIPE_WET      ? " ~H+7LFJE^T3"
                          : look == PIPE_JOINED ? " =H+7LFJE^T3"
                                                : " -|+7LFJE^T3";
    const Glyph *lines = look >= PIPE_JOINED ? u" ━┃╋┓┗┏┛┣┻┳┫" : u" ═║╬╗╚╔╝╠╩╦╣";

    return canvas->is_ascii ? (Glyph)letters[pipe] : lines[pipe];
}

/* What a pipe is painted with. */
typedef struct {
    Style style;
    bool has_body; /* around the line */
} Brush;

/* The ghost is the line alone. A ground would double the bytes of a cursor move. */
static Brush brush_for(const Canvas *canvas, const PipePlace *place, PipeLook look)
{
    if (!place->has_body || look == PIPE_GHOST || (!canvas->has_shades && look != PIPE_WET))
        return (Brush){finish_of(place, look)->bare, false};
    return (Brush){finish_of(place, look)->on_body, true};
}

/* A body is a row high, so it takes three columns to look as thick going down. */
static void put_stretch(Canvas *canvas, int x, int y, Brush brush, Glyph glyph, bool is_upright)
{
    if (brush.has_body && is_upright)
        canvas_fill(canvas, (Rect){x - 1, y, 3, 1}, brush.style, ' ');
    canvas_put(canvas, x, y, brush.style, glyph);
}

static void put_collar(Canvas *canvas, int x, int y, Brush brush, Glyph glyph, bool is_upright)
{
    Style lip = STYLE(brush.style.ground);

    put_stretch(canvas, x, y, brush, glyph, is_upright);
    if (canvas->is_ascii)
        return;
    canvas_put(canvas, is_upright ? x - 2 : x, is_upright ? y : y - 1, lip,
               is_upright ? u'▕' : u'▁');
    canvas_put(canvas, is_upright ? x + 2 : x, is_upright ? y : y + 1, lip,
               is_upright ? u'▏' : u'▔');
}

static void draw_arm(Canvas *canvas, const PipePlace *place, Direction side, PipeLook look)
{
    Brush brush = brush_for(canvas, place, look);
    Cell step = cell_step((Cell){0, 0}, side);
    bool is_upright = step.row != 0;
    Glyph glyph = line_glyph(canvas, is_upright ? DOWN_PIPE : ACROSS_PIPE, look);
    int length = place->arms[side];

    for (int i = 1; i <= length; i++)
        put_stretch(canvas, place->x + i * step.column, place->y + i * step.row, brush, glyph,
                    is_upright);
    if (place->collars >> side & 1 && canvas->has_shades) {
        brush.style.ground = finish_of(place, look)->collar;
        put_collar(canvas, place->x + length * step.column, place->y + length * step.row, brush,
                   glyph, is_upright);
    }
}

/* A round head over the middle of a tap or a spring. `face` is three glyphs. */
static void draw_head(Canvas *canvas, const PipePlace *place, Tile tile, Style style,
                      const char *face)
{
    int reach = place->is_roomy ? 2 : 1;
    Rect row = {place->x - reach, place->y, 2 * reach + 1, 1};

    canvas_fill(canvas, row, style, ' ');
    canvas_text(canvas, place->x - 1, place->y, style, face);
    if (!place->has_body || !canvas->has_shades || canvas->is_ascii)
        return;
    for (Direction side = UP; side <= DOWN; side++) {
        row.y = place->y + (side == UP ? -1 : 1);
        for (int x = row.x; x < row.x + row.width; x++)
            if (!pipe_opens(tile, side) || abs(x - place->x) > 1)
                canvas_put(canvas, x, row.y, STYLE(style.ground), side == UP ? u'▄' : u'▀');
    }
}

static void draw_fixture(Canvas *canvas, const PipePlace *place, Tile tile, PipeLook look)
{
    Style wet = finishes[PIPE_WET].on_body;
    PipePlace reaching = *place;

    /* In the smallest cells the head would hide the arms, so they take the shared column. */
    reaching.arms[LEFT] = max_int(place->arms[LEFT], 2);
    reaching.arms[RIGHT] = max_int(place->arms[RIGHT], 2);
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        if (pipe_opens(tile, side))
            draw_arm(canvas, &reaching, side, look);
    if (tile == PIPES_SPRING) {
        draw_head(canvas, place, tile, wet, "≈≈≈");
    } else if (look >= PIPE_JOINED) {
        draw_head(canvas, place, tile, wet, "(●)");
    } else {
        static const char *const faces[] = {"(←)", "(→)", "(↑)", "(↓)", "(+)"};

        draw_head(canvas, place, tile, STYLE(INK_DARK, .ground = INK_GREEN),
                  faces[tile - PIPES_TAP]);
    }
}

void pipe_draw_cut_off(Canvas *canvas, const PipePlace *place, Tile tap)
{
    draw_head(canvas, place, tap, STYLE(INK_LIGHT, .ground = INK_BAD), "(!)");
}

void pipe_draw(Canvas *canvas, const PipePlace *place, Tile pipe, PipeLook look)
{
    if (pipe >= PIPES_TAP) {
        draw_fixture(canvas, place, pipe, look);
        return;
    }

    Glyph middle = line_glyph(canvas, pipe, look);

    /* Where its arms show the shape, an ASCII joint needs no letter. */
    if (canvas->is_ascii && pipe > DOWN_PIPE && place->arms[UP] > 0 && place->arms[DOWN] > 0)
        middle = look >= PIPE_JOINED ? '#' : '+';
    put_stretch(canvas, place->x, place->y, brush_for(canvas, place, look), middle, true);
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        if (pipe_opens(pipe, side))
            draw_arm(canvas, place, side, look);
}

void pipe_draw_leak(Canvas *canvas, const PipePlace *place, Direction side)
{
    Cell step = cell_step((Cell){0, 0}, side);
    int x = place->x + place->arms[side] * step.column;
    int y = place->y + place->arms[side] * step.row;
    Brush brush = {STYLE(INK_LIGHT, .ground = INK_BAD), place->has_body};

    /* With no arm to mark, the pipe's middle must keep its shape. */
    if (place->arms[side] == 0)
        canvas_restyle(canvas, x, y, brush.style);
    else
        put_stretch(canvas, x, y, brush, '!', step.row != 0);
}

void pipe_draw_rock(Canvas *canvas, Rect area)
{
    Style outside = STYLE(INK_ROCK);

    if (!canvas->has_shades || canvas->is_ascii) {
        canvas_fill(canvas, area, outside, canvas->is_ascii ? 'x' : u'░');
        return;
    }
    canvas_fill(canvas, area, STYLE(INK_PLATE, .ground = INK_ROCK), u'░');
    if (area.height == 1)
        return;
    /* The corners are rounded off, unevenly as a boulder's are. */
    canvas_text(canvas, area.x, area.y, outside, " ▄");
    canvas_text(canvas, area.x + area.width - 1, area.y, outside, "▄");
    canvas_text(canvas, area.x, area.y + area.height - 1, outside, "▀");
    canvas_text(canvas, area.x + area.width - 2, area.y + area.height - 1, outside, "▀ ");
}

void pipe_draw_source(Canvas *canvas, int x, int y, int length)
{
    canvas_fill(canvas, (Rect){x, y, length, 1}, finishes[PIPE_WET].bare, u'≈');
}
