#include "ui/draw/theme.h"

#include <stdbool.h>

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, OWN = COLOR_OF_TERMINAL };

/* Writing is of middle brightness, so that it shows on black and on white alike. */
// clang-format off
static const int16_t palettes[][DEPTH_256 + 1][INK_PICTURE] = {
    /* In the order of Ink: the meanings, grounds and materials, the tiles, their shades and their glows. */
    [THEME_DEFAULT] = {
        [DEPTH_8] =   {OWN, OWN, MAGENTA, GREEN, RED, CYAN, BLUE, CYAN, CYAN, YELLOW, YELLOW, BLACK, WHITE,
                       BLACK, OWN, WHITE, BLACK, YELLOW,
                       RED, CYAN, YELLOW, GREEN, MAGENTA, BLUE, WHITE,
                       RED, CYAN, YELLOW, GREEN, MAGENTA, BLUE, WHITE,
                       RED, CYAN, YELLOW, GREEN, MAGENTA, BLUE, WHITE},
        [DEPTH_256] = {OWN, 244, 172, 35, 197, 32, 32, 110, 67, 220, 178, BLACK, 231,
                       235, 240, 248, 242, 95,
                       203, 69, 220, 77, 213, 208, 80,
                       124, 25, 136, 28, 127, 130, 30,
                       217, 153, 229, 157, 225, 222, 159},
    },
    /* After Okabe and Ito's palette; good and bad are blue and orange. */
    [THEME_COLORBLIND] = {
        [DEPTH_8] =   {OWN, OWN, MAGENTA, CYAN, RED, CYAN, BLUE, CYAN, CYAN, YELLOW, YELLOW, BLACK, WHITE,
                       BLACK, OWN, WHITE, BLACK, YELLOW,
                       YELLOW, BLUE, WHITE, RED, CYAN, MAGENTA, GREEN,
                       YELLOW, BLUE, WHITE, RED, CYAN, MAGENTA, GREEN,
                       YELLOW, BLUE, WHITE, RED, CYAN, MAGENTA, GREEN},
        [DEPTH_256] = {OWN, 244, 172, 33, 166, 32, 32, 110, 67, 227, 185, BLACK, 231,
                       235, 240, 248, 242, 95,
                       166, 117, 227, 36, 175, 33, 254,
                       94, 31, 142, 23, 96, 19, 245,
                       215, 195, 230, 121, 225, 111, 231},
    },
};
// clang-format on

/* With 8 colours, and with 256. */
static const int16_t picture_colors[][2] = {
    [INK_RED] = {RED, 196},
    [INK_RED_PALE] = {RED, 210},
    [INK_RED_DEEP] = {RED, 52},
    [INK_ORANGE] = {YELLOW, 208},
    [INK_ORANGE_PALE] = {YELLOW, 215},
    [INK_ORANGE_DEEP] = {YELLOW, 52},
    [INK_GREEN] = {GREEN, 70},
    [INK_GREEN_PALE] = {GREEN, 119},
    [INK_GREEN_DEEP] = {GREEN, 22},
    [INK_TEAL] = {CYAN, 37},
    [INK_TEAL_PALE] = {CYAN, 87},
    [INK_TEAL_DEEP] = {CYAN, 23},
    [INK_BLUE] = {BLUE, 69},
    [INK_BLUE_PALE] = {BLUE, 153},
    [INK_BLUE_DEEP] = {BLUE, 18},
    [INK_PINK] = {MAGENTA, 170},
    [INK_PINK_PALE] = {MAGENTA, 213},
    [INK_PINK_DEEP] = {MAGENTA, 53},
    [INK_LEATHER] = {YELLOW, 137},
    [INK_SKIN] = {YELLOW, 216},
    [INK_STEEL_GLAZE] = {CYAN, 24},
    [INK_GOLD_GLAZE] = {YELLOW, 136},
};

static int16_t color_of(Theme theme, ColorDepth depth, Ink ink)
{
    if (ink >= INK_PICTURE)
        return picture_colors[ink][depth == DEPTH_256];
    return palettes[theme][depth][ink];
}

static bool is_deep(int color)
{
    return color == RED || color == BLUE || color == MAGENTA;
}

Paint theme_paint(Theme theme, ColorDepth depth, Style style)
{
    Paint paint = {OWN, OWN, style.looks};

    if (theme == THEME_MONO)
        depth = DEPTH_NONE;
    if (depth != DEPTH_256 && style.ink == INK_FAINT)
        paint.looks |= LOOK_DIM;
    if (depth == DEPTH_NONE) {
        paint.looks |= style.ground != INK_PLAIN ? LOOK_REVERSE : 0;
        return paint;
    }
    paint.foreground = color_of(theme, depth, style.ink);
    paint.background = color_of(theme, depth, style.ground);
    if (style.ink == INK_DARK && is_deep(paint.background))
        paint.foreground = WHITE;
    return paint;
}
