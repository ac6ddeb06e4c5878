/* The colours of a 256-colour terminal as light, and how well one reads on another. */
#ifndef UI_DRAW_COLOR_H
#define UI_DRAW_COLOR_H

#include <stdbool.h>
#include <stdint.h>

/* The player may have changed the first 16 colours, so only those after them are known. */
enum { FIRST_KNOWN_COLOR = 16, PURE_BLACK = 16, PURE_WHITE = 231, COLOR_COUNT = 256 };

typedef struct {
    uint8_t red, green, blue;
} Rgb;

/* `color` must be a known one. */
Rgb color_rgb(int color);

/* The grey whose red, green and blue are nearest to `level`. */
int color_grey(int level);

/* The ratio that WCAG 2 defines, from 1 to 21. */
double color_contrast(Rgb a, Rgb b);

/* Whether writing in `ink` reaches 4.5:1. */
bool color_is_legible(Rgb ink, Rgb ground);

/* `color` itself if it is legible on `ground`, and otherwise the nearest that is. */
int color_made_legible(int color, Rgb ground);

#endif
