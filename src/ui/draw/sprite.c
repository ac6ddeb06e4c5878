#include "ui/draw/sprite.h"

#include <inttypes.h>
#include <string.h>

#include "core/text.h"

enum { DIGIT_PITCH = 4 };

static bool is_inked(const Sprite sprite, int column, int row)
{
    return row >= 0 && row < SPRITE_PIXELS && sprite[row][column] == '#';
}

void sprite_draw(Canvas *canvas, int x, int top, Style style, const Sprite sprite)
{
    static const Glyph halves[] = u" ▀▄█";
    int shift = top & 1;

    for (int line = 0; line < SPRITE_ROWS; line++) {
        int row = 2 * line - shift;

        for (int column = 0; sprite[0][column]; column++)
            canvas_put(
                canvas, x + column, (top - shift) / 2 + line, style,
                halves[is_inked(sprite, column, row) + 2 * is_inked(sprite, column, row + 1)]);
    }
}

/* Many fonts leave a seam above a block, so the upper half is always the character's ground. */
void pixels_fill(Canvas *canvas, Rect area, Style style)
{
    for (int half = max_int(area.y, 0); half < area.y + area.height; half++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Mark old = canvas_mark_at(canvas, x, half / 2);
            bool is_reversed = old.style.looks & LOOK_REVERSE;
            bool keeps_ink = (old.glyph == (half % 2 ? u'▀' : u'▄')) != is_reversed;
            Ink kept = keeps_ink ? old.style.ink : old.style.ground;
            Ink upper = half % 2 ? kept : style.ground, lower = half % 2 ? style.ground : kept;

            if (upper == lower)
                canvas_put(canvas, x, half / 2, style, ' ');
            else if (lower == INK_PLAIN)
                canvas_put(canvas, x, half / 2, STYLE(upper, .looks = LOOK_REVERSE), u'▄');
            else
                canvas_put(canvas, x, half / 2, STYLE(lower, .ground = upper), u'▄');
        }
    }
}

const Sprite *sprite_of_digit(int digit)
{
    static const Sprite digits[] = {
        {"###", "#.#", "#.#", "#.#", "###"}, {".#.", "##.", ".#.", ".#.", "###"},
        {"###", "..#", "###", "#..", "###"}, {"###", "..#", ".##", "..#", "###"},
        {"#.#", "#.#", "###", "..#", "..#"}, {"###", "#..", "###", "..#", "###"},
        {"###", "#..", "###", "#.#", "###"}, {"###", "..#", "..#", "..#", "..#"},
        {"###", "#.#", "###", "#.#", "###"}, {"###", "#.#", "###", "..#", "###"},
    };

    return &digits[digit];
}

static void draw_figures(Canvas *canvas, Rect span, int y, Ink ink, const char *figures)
{
    static const Sprite minus = {"...", "...", "###", "...", "..."};
    static const Sprite plus = {"...", ".#.", "###", ".#.", "..."};
    int width = DIGIT_PITCH * (int)strlen(figures) - 1;

    if (canvas->is_ascii || width > span.width) {
        canvas_center(canvas, span, y + 1, BOLD(ink), "%s", figures);
        return;
    }

    int x = span.x + (span.width - width) / 2;
    for (const char *figure = figures; *figure; figure++, x += DIGIT_PITCH)
        sprite_draw(canvas, x, 2 * y, STYLE(ink, .looks = LOOK_WRITING),
                    *figure == '-'   ? minus
                    : *figure == '+' ? plus
                                     : *sprite_of_digit(*figure - '0'));
}

void sprite_draw_number(Canvas *canvas, Rect span, int y, Ink ink, int64_t number)
{
    char figures[24];

    text_format(figures, sizeof figures, "%" PRId64, number);
    draw_figures(canvas, span, y, ink, figures);
}

void sprite_draw_gain(Canvas *canvas, Rect span, int y, Ink ink, int gain)
{
    char figures[24];

    text_format(figures, sizeof figures, "%+d", gain);
    draw_figures(canvas, span, y, ink, figures);
}

void quarters_draw(Canvas *canvas, int x, int y, const Ink quarters[4])
{
    static const Glyph shapes[] = u" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    Ink first = INK_PLAIN;
    Ink second = INK_PLAIN;
    bool shows_ground = !canvas->has_color;
    unsigned shape = 0;

    for (int i = 0; i < 4; i++) {
        if (quarters[i] == INK_PLAIN)
            shows_ground = true;
        else if (first == INK_PLAIN)
            first = quarters[i];
        else if (quarters[i] != first)
            second = quarters[i];
    }
    if (shows_ground)
        second = INK_PLAIN;
    for (unsigned i = 0; i < 4; i++)
        if (quarters[i] != INK_PLAIN && quarters[i] != second)
            shape |= 1U << i;
    if (second == INK_PLAIN)
        second = canvas_ground_at(canvas, x, y);
    if (shape != 0)
        canvas_put(canvas, x, y, STYLE(first, .ground = second), shapes[shape]);
}

int drawing_width(const Drawing *drawing)
{
    return (int)strlen(drawing->rows[0]) / 2;
}

int drawing_height(const Drawing *drawing)
{
    int rows = 0;

    while (rows < DRAWING_ROWS_MAX && drawing->rows[rows])
        rows++;
    return rows / 2;
}

static Ink ink_of_pixel(const Palette *palette, char pixel)
{
    static const char pixels[] = DRAWING_PIXELS;
    const char *found = strchr(pixels, pixel);

    return found ? palette->inks[found - pixels] : INK_PLAIN;
}

void drawing_draw(Canvas *canvas, int x, int y, const Drawing *drawing, const Palette *palette,
                  bool is_mirrored)
{
    int width = drawing_width(drawing);

    for (int line = 0; line < drawing_height(drawing); line++) {
        for (int place = 0; place < width; place++) {
            Ink quarters[4];

            for (int i = 0; i < 4; i++) {
                const char *row = drawing->rows[2 * line + i / 2];
                int column = 2 * place + i % 2;

                quarters[i] =
                    ink_of_pixel(palette, row[is_mirrored ? 2 * width - 1 - column : column]);
            }
            quarters_draw(canvas, x + place, y + line, quarters);
        }
    }
}
