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

void sprite_draw_number(Canvas *canvas, Rect span, int y, Ink ink, int64_t number)
{
    static const Sprite minus = {"...", "...", "###", "...", "..."};
    char figures[24];

    text_format(figures, sizeof figures, "%" PRId64, number);

    int width = DIGIT_PITCH * (int)strlen(figures) - 1;
    if (canvas->is_ascii || width > span.width) {
        canvas_center(canvas, span, y + 1, BOLD(ink), "%s", figures);
        return;
    }

    int x = span.x + (span.width - width) / 2;
    for (const char *figure = figures; *figure; figure++, x += DIGIT_PITCH)
        sprite_draw(canvas, x, 2 * y, STYLE(ink),
                    *figure == '-' ? minus : *sprite_of_digit(*figure - '0'));
}
