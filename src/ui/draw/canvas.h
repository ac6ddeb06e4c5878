/* A frame being drawn: a grid of styled characters, and the places in it that can be clicked. */
#ifndef UI_DRAW_CANVAS_H
#define UI_DRAW_CANVAS_H

#include "core/util.h"
#include "ui/draw/glyph.h"
#include "ui/draw/theme.h"
#include "ui/input/input.h"

/* Every screen fits in this. */
enum { SCREEN_MIN_WIDTH = 40, SCREEN_MIN_HEIGHT = 16 };
enum { BUTTONS_MAX = 64, LINE_SIZE = 400 };

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    Glyph glyph;
    Style style;
} Mark;

typedef struct {
    Rect area;
    Action action;
    int item;
} Button;

/* All zeroes is an empty canvas. */
typedef struct {
    int width, height;
    Mark *marks;
    Rect clip; /* nothing is drawn outside it */
    Rect tray; /* in it, a plain ground is INK_SURFACE */
    bool is_ascii, has_color;
    bool is_console;    /* with is_ascii: drawn in the same way, but some lines and shapes stay */
    bool has_shades;    /* an ink and its shade differ */
    bool has_surfaces;  /* INK_SURFACE differs from the page, and the link can afford it */
    const Keymap *keys; /* for naming keys on the screen */
    int focus_x, focus_y;
    int button_count;
    Button buttons[BUTTONS_MAX];
} Canvas;

static inline bool rect_has(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline Rect rect_inset(Rect rect, int x, int y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline Rect rect_centered(Rect outer, int width, int height)
{
    return (Rect){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                  height};
}

static inline Rect canvas_bounds(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

/* Blanks it, and forgets its buttons, its focus, its tray and its clip. */
void canvas_clear(Canvas *canvas);

/* Narrows the clip, and returns the old one for the caller to put back. */
Rect canvas_clip(Canvas *canvas, Rect area);

void canvas_put(Canvas *canvas, int x, int y, Style style, Glyph glyph);
void canvas_fill(Canvas *canvas, Rect area, Style style, Glyph glyph);

void canvas_restyle(Canvas *canvas, int x, int y, Style style);

/* Off the canvas is a plain blank. */
Mark canvas_mark_at(const Canvas *canvas, int x, int y);
Ink canvas_ground_at(const Canvas *canvas, int x, int y);

/* Both return the column after the text. */
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* Centres text between the sides of `span`. */
void canvas_center(Canvas *canvas, Rect span, int y, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* Breaks text at spaces and newlines to the width of `area`. Returns the number of lines. */
int canvas_wrap(Canvas *canvas, Rect area, Style style, const char *text);

/* A rounded frame along the edge of `area`. A box is blank inside. */
void canvas_outline(Canvas *canvas, Rect area, Style style);
void canvas_box(Canvas *canvas, Rect area, Style style);

/* Where the terminal's own cursor is to rest, for screen readers and magnifiers. The last wins. */
void canvas_focus(Canvas *canvas, int x, int y);

void canvas_add_button(Canvas *canvas, Rect area, Action action, int item);

/* The one added last, or NULL. */
const Button *canvas_button_at(const Canvas *canvas, int x, int y);

#endif
