/* A line to type a word into, and the key bar that goes with it. */
#ifndef UI_DRAW_FIELD_H
#define UI_DRAW_FIELD_H

#include "ui/draw/widgets.h"

enum { FIELD_MAX = 20, FIELD_LONG_MAX = 120, FIELD_HEIGHT = 3 };

typedef struct {
    char text[FIELD_LONG_MAX + 1];
    bool is_long; /* it takes more than FIELD_MAX */
} Field;

/* What the keys of the bar do; `tab` may be NULL. Letters all type, so the key map has no say. */
typedef struct {
    const char *enter, *tab, *escape;
} FieldKeys;

typedef enum {
    FIELD_NOTHING,
    FIELD_EDITED,
    FIELD_REFUSED,
    FIELD_ENTER,
    FIELD_TAB,
    FIELD_ESCAPE
} FieldEvent;

/* Takes a-z, 0-9, _ and -, typed or pasted, and Backspace. */
FieldEvent field_edit(Field *field, const Input *input);

/* In a frame, centred between the sides of `span`. */
void field_draw(Canvas *canvas, Rect span, int y, Ink ink, const char *text);

/* In a frame of any width. A text that is too long shows its end. */
void field_draw_wide(Canvas *canvas, Rect frame, Ink ink, const char *text);

void field_draw_keys(Canvas *canvas, Rect page, FieldKeys keys);

#endif
