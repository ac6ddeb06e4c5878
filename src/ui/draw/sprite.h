/* Small pictures and large figures, drawn in half blocks: two square pixels to a character. */
#ifndef UI_DRAW_SPRITE_H
#define UI_DRAW_SPRITE_H

#include "ui/draw/canvas.h"

enum { SPRITE_PIXELS = 5, SPRITE_ROWS = 3 };

/* Five rows of equal length, in which '#' is ink. */
typedef const char *const Sprite[SPRITE_PIXELS];

/* `top` is in pixels, so row y starts at 2 * y. */
void sprite_draw(Canvas *canvas, int x, int top, Style style, const Sprite sprite);

const Sprite *sprite_of_digit(int digit);

/* A number SPRITE_ROWS high in the middle of `span`; in plain figures if it must be. */
void sprite_draw_number(Canvas *canvas, Rect span, int y, Ink ink, int64_t number);

#endif
