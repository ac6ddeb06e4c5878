/* Small pictures and large figures, drawn in block elements. */
#ifndef UI_DRAW_SPRITE_H
#define UI_DRAW_SPRITE_H

#include "ui/draw/canvas.h"

enum { SPRITE_PIXELS = 5, SPRITE_ROWS = 3 };

/* Five rows of equal length, in which '#' is ink. A character holds two of these square pixels. */
typedef const char *const Sprite[SPRITE_PIXELS];

/* `top` is in pixels, so row y starts at 2 * y. */
void sprite_draw(Canvas *canvas, int x, int top, Style style, const Sprite sprite);

const Sprite *sprite_of_digit(int digit);

/* A number SPRITE_ROWS high in the middle of `span`; in plain figures if it must be. */
void sprite_draw_number(Canvas *canvas, Rect span, int y, Ink ink, int64_t number);

/* The same, always with a sign. */
void sprite_draw_gain(Canvas *canvas, Rect span, int y, Ink ink, int gain);

/*
 * Paints an area whose `y` and `height` are in pixels, in the style's ground. The other half of a
 * character is kept. Blanks take the style's ink, which saves a change of colour beside writing.
 */
void pixels_fill(Canvas *canvas, Rect area, Style style);

enum { DRAWING_ROWS_MAX = 6, DRAWING_INKS = 5 };

/*
 * A picture in several inks, with two by two pixels to a character. The rows are of one even
 * length, and there is an even number of them. '.' is clear, and every other pixel is one of
 * DRAWING_PIXELS.
 */
typedef struct {
    const char *rows[DRAWING_ROWS_MAX];
} Drawing;

#define DRAWING_PIXELS "#+o-^"

/* The ink of each of DRAWING_PIXELS. INK_PLAIN leaves that kind of pixel clear. */
typedef struct {
    Ink inks[DRAWING_INKS];
} Palette;

/* Both are in characters. */
int drawing_width(const Drawing *drawing);
int drawing_height(const Drawing *drawing);

/* Clear pixels keep the ground that is on the canvas. */
void drawing_draw(Canvas *canvas, int x, int y, const Drawing *drawing, const Palette *palette,
                  bool is_mirrored);

/*
 * Paints the quarters of one character: top left, top right, bottom left, bottom right. It can
 * show only two colours, counting the ground, so a third becomes the first ink.
 */
void quarters_draw(Canvas *canvas, int x, int y, const Ink quarters[4]);

#endif
