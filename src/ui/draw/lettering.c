#include "ui/draw/lettering.h"

#include <ctype.h>
#include <string.h>

static const Sprite *letter_of(char character)
{
    static const Sprite space = {".", ".", ".", ".", "."};
    static const Sprite minus = {"...", "...", "###", "...", "..."};
    static const Sprite exclamation = {"#", "#", "#", ".", "#"};
    // clang-format off
    static const Sprite letters['z' - 'a' + 1] = {
        {"###", "#.#", "###", "#.#", "#.#"}, {"##.", "#.#", "##.", "#.#", "##."},
        {"###", "#..", "#..", "#..", "###"}, {"##.", "#.#", "#.#", "#.#", "##."},
        {"###", "#..", "##.", "#..", "###"}, {"###", "#..", "##.", "#..", "#.."},
        {"###", "#..", "#.#", "#.#", "###"}, {"#.#", "#.#", "###", "#.#", "#.#"},
        {"###", ".#.", ".#.", ".#.", "###"}, {"..#", "..#", "..#", "#.#", "###"},
        {"#.#", "#.#", "##.", "#.#", "#.#"}, {"#..", "#..", "#..", "#..", "###"},
        {"#...#", "##.##", "#.#.#", "#...#", "#...#"}, {"#..#", "##.#", "#.##", "#..#", "#..#"},
        {"###", "#.#", "#.#", "#.#", "###"}, {"###", "#.#", "###", "#..", "#.."},
        {"###", "#.#", "#.#", "###", "..#"}, {"###", "#.#", "##.", "#.#", "#.#"},
        {"###", "#..", "###", "..#", "###"}, {"###", ".#.", ".#.", ".#.", ".#."},
        {"#.#", "#.#", "#.#", "#.#", "###"}, {"#.#", "#.#", "#.#", "#.#", ".#."},
        {"#...#", "#...#", "#.#.#", "##.##", "#...#"}, {"#.#", "#.#", ".#.", "#.#", "#.#"},
        {"#.#", "#.#", "###", ".#.", ".#."}, {"###", "..#", ".#.", "#..", "###"},
    };
    // clang-format on
    int lower = tolower((unsigned char)character);

    if (lower >= 'a' && lower <= 'z')
        return &letters[lower - 'a'];
    if (isdigit(lower))
        return sprite_of_digit(lower - '0');
    if (character == '-')
        return &minus;
    return character == '!' ? &exclamation : &space;
}

static int pitch_of(char character)
{
    return (int)strlen((*letter_of(character))[0]) + 1;
}

int lettering_width(const char *words)
{
    int width = -1;

    for (; *words; words++)
        width += pitch_of(*words);
    return width;
}

void lettering_draw(Canvas *canvas, int x, int top, Style style, const char *words)
{
    for (; *words; x += pitch_of(*words++))
        sprite_draw(canvas, x, top, style, *letter_of(*words));
}

int lettering_draw_large(Canvas *canvas, int x, int y, Style style, const char *words)
{
    int width = 0;

    for (; *words; width += 2 * pitch_of(*words++))
        for (int row = 0; row < SPRITE_PIXELS; row++)
            for (int column = 0; column < pitch_of(*words) - 1; column++)
                if ((*letter_of(*words))[row][column] == '#')
                    canvas_fill(canvas, (Rect){x + width + 2 * column, y + row, 2, 1}, style, u'█');
    return width;
}
