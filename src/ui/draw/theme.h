/*
 * Colours by what they mean, and what each theme makes of them on each kind of terminal.
 * A new ink is a name here and a row in theme.c.
 */
#ifndef UI_DRAW_THEME_H
#define UI_DRAW_THEME_H

#include "ui/draw/color.h"
#include "ui/draw/glyph.h"

enum { TILE_INKS = 7, COLOR_OF_TERMINAL = -1 };

typedef enum {
    INK_PLAIN, /* the terminal's own foreground or background */
    INK_FAINT, /* secondary words */
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,
    INK_WATER,
    INK_STRONG, /* as far from the page as can be */
    INK_FRAME,
    INK_GRID, /* lines between cells, fainter than a frame */
    /* These two show only on a known page with 256 colours, so neither may be the only sign. */
    INK_SURFACE, /* the ground of a card or an empty cell */
    INK_RAISED,  /* the ground of what is chosen */
    INK_DARK,    /* black, or white for writing that would not read in black */
    INK_LIGHT,   /* the other way round */
    INK_PLATE,   /* a dark ground */
    INK_STEEL,
    INK_STEEL_SHADE,
    INK_GOLD,
    INK_GOLD_SHADE,
    INK_METAL,
    INK_METAL_SHADE,
    INK_IRON,  /* darker than metal, but still a ground with 8 colours */
    INK_FLOOD, /* running water, as a ground */
    INK_ROCK,
    INK_BRONZE_MEDAL,
    INK_SILVER_MEDAL,
    INK_GOLD_MEDAL,
    INK_TILE,
    INK_TILE_SHADE = INK_TILE + TILE_INKS,      /* a tile's edge */
    INK_TILE_GLOW = INK_TILE_SHADE + TILE_INKS, /* a tile that is lit */
    /* From here on are the colours of pictures. */
    INK_RED = INK_TILE_GLOW + TILE_INKS,
    INK_RED_PALE,
    INK_RED_DEEP,
    INK_ORANGE,
    INK_ORANGE_DEEP,
    INK_GREEN,
    INK_GREEN_DEEP,
    INK_TEAL,
    INK_TEAL_PALE,
    INK_BLUE,
    INK_BLUE_DEEP,
    INK_PINK,
    INK_PINK_DEEP,
    INK_LEATHER,
    INK_SKIN,
    INK_STEEL_BLOCK,
    INK_ALARM, /* a ground under a warning */
    INK_COUNT,
} Ink;

typedef enum { THEME_DEFAULT, THEME_COLORBLIND, THEME_MONO, THEME_COUNT } Theme;
typedef enum { DEPTH_NONE, DEPTH_8, DEPTH_256 } ColorDepth;

/* All that decides what colour an ink is. */
typedef struct {
    Theme theme;
    ColorDepth depth;
    bool knows_page; /* the terminal has told its background */
    Rgb page;
} Coloring;

enum {
    LOOK_BOLD = 1,
    LOOK_REVERSE = 2,
    LOOK_DIM = 4,
    LOOK_WRITING = 8,  /* for blocks that spell something, and so must be as legible as letters */
    LOOK_PICTURE = 16, /* for blanks beside lines, which then keep the same ink and cost less */
    LOOK_SOLID = 32,   /* the ground takes the colour that the ink comes to */
};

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

/*
 * Writing in any ink comes out legible on any ground: with 256 colours, it takes the nearest that
 * reaches 4.5:1. Lines and blocks keep their ink. Without colours, a coloured ground becomes
 * reverse video.
 */
Paint theme_paint(const Coloring *coloring, Style style, Glyph glyph);

#endif
