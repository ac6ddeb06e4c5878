/* Words in large capitals, SPRITE_ROWS high. */
#ifndef UI_DRAW_LETTERING_H
#define UI_DRAW_LETTERING_H

#include "ui/draw/sprite.h"

/* Anything but a letter, a digit, '-' or '!' is a space. */
int lettering_width(const char *words);

/* `top` is in pixels, as for a sprite. */
void lettering_draw(Canvas *canvas, int x, int top, Style style, const char *words);

/* Twice the size, SPRITE_PIXELS rows high. Returns the columns up to where the next letter goes. */
int lettering_draw_large(Canvas *canvas, int x, int y, Style style, const char *words);

#endif
