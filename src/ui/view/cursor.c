#include "ui/view/cursor.h"

static const struct {
    Ink ink;
    bool is_closed;
    const Glyph *pair; /* for the left and the right */
} signs[] = {
    [SIGN_CURSOR] = {INK_STRONG, true, u"[]"},
    [SIGN_PICKED] = {INK_STRONG, true, u"◄►"},
    [SIGN_TIP] = {INK_GOOD, false, u"»«"},
    [SIGN_LESSON] = {INK_ACCENT, false, u"►◄"},
};

/* The colour of one half of a character. */
static Ink ink_of_half(Mark mark, bool is_upper)
{
    bool is_covered = glyph_is_among(mark.glyph, is_upper ? u"▀█" : u"▄█");
    bool is_reversed = mark.style.looks & LOOK_REVERSE;

    return (Ink)(is_covered != is_reversed ? mark.style.ink : mark.style.ground);
}

/* Paints halves of one character. The other half keeps its colour, and a number stays. */
static void paint(Canvas *canvas, int x, int y, Ink ink, bool upper, bool lower)
{
    Mark old = canvas_mark_at(canvas, x, y);
    Ink kept = canvas->has_color && upper != lower ? ink_of_half(old, lower) : INK_PLAIN;

    if (!upper && !lower)
        return;

    Style style = STYLE(ink, .ground = kept, .looks = upper ? LOOK_REVERSE : 0);

    /* Reverse video costs more bytes, and is needed only for the terminal's own colours. */
    if (upper && canvas->has_surfaces && (lower || kept != INK_PLAIN))
        style = STYLE(kept, .ground = ink);
    if (old.glyph >= '1' && old.glyph <= '9')
        canvas_restyle(canvas, x, y, STYLE(ink, .looks = LOOK_REVERSE));
    else if (glyph_is_among(old.glyph, u" ▀▄█·─│┼├┤┬┴╭╮╰╯┌┐└┘"))
        canvas_put(canvas, x, y, style, upper && lower ? ' ' : u'▄');
}

/* `ring` and `half` count half rows, which are about as high as a column is wide. */
static bool is_on_ring(Rect ring, int x, int half, bool is_closed)
{
    int across = min_int(x - ring.x, ring.x + ring.width - 1 - x);
    int down = min_int(half - ring.y, ring.y + ring.height - 1 - half);
    int corner = min_int(ring.width, ring.height) / 4;

    return min_int(across, down) == 0 && (is_closed || max_int(across, down) <= corner);
}

/* An open sign's arrows go inside the face, where the cursor's ring does not hide them. */
static bool draw_arrow(Canvas *canvas, int x, int y, Ink ink, Glyph arrow)
{
    Mark under = canvas_mark_at(canvas, x, y);

    if (under.style.ground >= INK_DARK)
        ink = INK_DARK;
    if (under.glyph != ' ')
        return false;
    canvas_put(canvas, x, y, STYLE(ink, .ground = under.style.ground, .looks = LOOK_BOLD), arrow);
    return true;
}

static void draw(Canvas *canvas, const Grid *grid, Rect face, int extra_halves, Sign sign)
{
    Rect ring = {face.x - 1, 2 * face.y - 1, face.width + 2, 2 * face.height + extra_halves + 2};
    bool has_ring = grid->size.height > 1 && !canvas->is_ascii;
    bool is_closed = signs[sign].is_closed;
    Ink ink = signs[sign].ink;
    int middle = face.y + (face.height - 1 + extra_halves) / 2;

    for (int y = face.y - 1; has_ring && y <= face.y + face.height; y++)
        for (int x = ring.x; x < ring.x + ring.width; x++)
            paint(canvas, x, y, ink, is_on_ring(ring, x, 2 * y, is_closed),
                  is_on_ring(ring, x, 2 * y + 1, is_closed));
    for (int side = 0; side < 2; side++) {
        Glyph glyph = signs[sign].pair[side];

        if (!is_closed && draw_arrow(canvas, face.x + side * (face.width - 1), middle, ink, glyph))
            glyph = ' ';
        if (!has_ring || sign == SIGN_PICKED)
            canvas_fill(canvas,
                        (Rect){ring.x + side * (ring.width - 1), has_ring ? middle : face.y, 1,
                               has_ring ? 1 : face.height},
                        STYLE(ink, .looks = LOOK_REVERSE), glyph);
    }
}

void cursor_draw(Canvas *canvas, const Grid *grid, Rect face, Sign sign)
{
    draw(canvas, grid, face, 0, sign);
}

void cursor_draw_on_tile(Canvas *canvas, const Grid *grid, Rect face, Sign sign)
{
    draw(canvas, grid, face, grid->size.height > 1, sign);
}

static bool is_on_outline(Rect ring, const bool edges[], int x, int half, bool is_closed)
{
    bool has_side = edges[2 * (x - ring.x) < ring.width ? LEFT : RIGHT];
    bool has_end = edges[2 * (half - ring.y) < ring.height ? UP : DOWN];

    if (!is_closed)
        return has_side && has_end && is_on_ring(ring, x, half, false);
    return (has_side && (x == ring.x || x == ring.x + ring.width - 1)) ||
           (has_end && (half == ring.y || half == ring.y + ring.height - 1));
}

/*
 * A shape's ring is long, so it is full blocks in the terminal's own ink. Reverse video or a colour
 * would add a third to the bytes of each step.
 */
static void draw_outline(Canvas *canvas, Rect area, const bool edges[], Sign sign)
{
    static const Glyph halves[] = u" ▀▄█";
    Rect ring = {area.x, 2 * area.y, area.width, 2 * area.height};
    Ink ink = signs[sign].is_closed ? INK_PLAIN : signs[sign].ink;

    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int shape = is_on_outline(ring, edges, x, 2 * y, signs[sign].is_closed) +
                        2 * is_on_outline(ring, edges, x, 2 * y + 1, signs[sign].is_closed);
            Ink ground = canvas->has_color ? canvas_ground_at(canvas, x, y) : INK_PLAIN;

            if (shape != 0 && canvas_mark_at(canvas, x, y).glyph != u'█')
                canvas_put(canvas, x, y, STYLE(ink, .ground = ground), halves[shape]);
        }
    }
}

void cursor_draw_part(Canvas *canvas, const Grid *grid, const CellSet *shape, Cell cell, Sign sign)
{
    Rect area = grid_cell(grid, cell);
    bool has_ring = area.height > 1 && !canvas->is_ascii;
    bool edges[DIRECTION_COUNT];

    area.x--;
    area.width++;
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        edges[side] = !cells_have(shape, cell_step(cell, side));
    if (has_ring)
        draw_outline(canvas, area, edges, sign);
    for (Direction side = LEFT; side <= RIGHT; side++) {
        Rect gap = {side == LEFT ? area.x : area.x + area.width - 1, area.y, 1, area.height};

        if (!edges[side])
            continue;
        /* A face may be full, so an arrow goes in the gap, clear of the corner. */
        if (!has_ring)
            canvas_fill(canvas, gap, STYLE(signs[sign].ink, .looks = LOOK_REVERSE),
                        signs[sign].pair[side]);
        else if (!signs[sign].is_closed)
            draw_arrow(canvas, gap.x, gap.y + (gap.height - !edges[UP]) / 2, signs[sign].ink,
                       signs[sign].pair[side]);
    }
}
