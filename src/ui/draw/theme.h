/* Colours by what they mean, and what each theme makes of them on each kind of terminal. */
#ifndef UI_DRAW_THEME_H
#define UI_DRAW_THEME_H

#include <stdint.h>

enum { TILE_INKS = 7, COLOR_OF_TERMINAL = -1 };

typedef enum {
    INK_PLAIN, /* the terminal's own foreground or background */
    INK_FAINT,
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,
    INK_LINK, /* words that lead somewhere */
    INK_WATER,
    INK_STEEL,
    INK_STEEL_SHADE,
    INK_GOLD,
    INK_GOLD_SHADE,
    INK_DARK,  /* writing on a coloured ground */
    INK_LIGHT, /* the same, on a deep colour */
    INK_PLATE, /* a dark ground */
    INK_GRID,  /* lines between cells, where there are shades */
    INK_METAL,
    INK_METAL_SHADE,
    INK_ROCK,
    INK_TILE,
    INK_TILE_SHADE = INK_TILE + TILE_INKS,
    INK_TILE_GLOW = INK_TILE_SHADE + TILE_INKS,
    /* From here on are the colours of pictures, which are the same in every theme. */
    INK_PICTURE = INK_TILE_GLOW + TILE_INKS,
    INK_RED = INK_PICTURE,
    INK_RED_PALE,
    INK_RED_DEEP,
    INK_ORANGE,
    INK_ORANGE_PALE,
    INK_ORANGE_DEEP,
    INK_GREEN,
    INK_GREEN_PALE,
    INK_GREEN_DEEP,
    INK_TEAL,
    INK_TEAL_PALE,
    INK_TEAL_DEEP,
    INK_BLUE,
    INK_BLUE_PALE,
    INK_BLUE_DEEP,
    INK_PINK,
    INK_PINK_PALE,
    INK_PINK_DEEP,
    INK_LEATHER,
    INK_SKIN,
    INK_STEEL_GLAZE,
    INK_GOLD_GLAZE,
    INK_COUNT,
} Ink;

typedef enum { THEME_DEFAULT, THEME_COLORBLIND, THEME_MONO, THEME_COUNT } Theme;
typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256 } ColorDepth;

enum { LOOK_BOLD = 1, LOOK_REVERSE = 2, LOOK_DIM = 4 };

typedef struct {
    uint8_t ink, ground; /* both are Ink */
    uint8_t looks;
} Style;

#define STYLE(...) ((Style){.ink = __VA_ARGS__})
#define PLAIN STYLE(INK_PLAIN)
#define FAINT STYLE(INK_FAINT)
#define BOLD(color) STYLE(color, .looks = LOOK_BOLD)

/* A style in the terminal's terms. */
typedef struct {
    int16_t foreground, background;
    uint8_t looks;
} Paint;

/* Without colours, a coloured ground becomes reverse video. */
Paint theme_paint(Theme theme, ColorDepth depth, Style style);

#endif
