/* The parts that screens share: the page around them, key hints, lists and meters. */
#ifndef UI_DRAW_WIDGETS_H
#define UI_DRAW_WIDGETS_H

#include "ui/draw/canvas.h"

enum { HINTS_MAX = 12, PAGE_WIDTH = 76, PAGE_HEIGHT = 24, SHORT_PAGE_HEIGHT = 18 };

/* A key and what it does here. ACTION_LEFT and ACTION_UP stand for their pair. */
typedef struct {
    Action action;
    const char *label;
} Hint;

typedef struct {
    int count;
    Hint items[HINTS_MAX];
} Hints;

typedef struct {
    Ink ink;
    char text[LINE_SIZE];
} Message;

typedef struct {
    int count, selected;
    int top; /* the first row in sight */
} List;

/* Labels for a key that can be used only so often, by the number of uses left, from 0 to 6. */
#define COUNTED_LABELS(name)                                                                       \
    {                                                                                              \
        name " (0)", name " (1)", name " (2)", name " (3)", name " (4)", name " (5)", name " (6)"  \
    }

void hints_add(Hints *hints, Action action, const char *label);
void hints_add_all(Hints *hints, const Hint items[], int count);

void message_set(Message *message, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

int hint_width(const Canvas *canvas, Hint hint);

/* A clickable hint. Returns the column after it. */
int hint_draw(Canvas *canvas, int x, int y, Hint hint);

/* A block in the middle of the screen, at most this large. */
Rect page_area(const Canvas *canvas, int width, int height);

/* The page's first line, and its last. A crowded key bar keeps its first hints and its last two. */
void page_draw_title(Canvas *canvas, Rect page, const char *title, const char *aside);
void page_draw_keys(Canvas *canvas, Rect page, const Hints *hints);

/* The line above the key bar, from column `x`. A long message grows upward. */
void page_draw_message(Canvas *canvas, Rect page, int x, const Message *message);

/* A page with its title and key bar. Returns the space between them. */
Rect page_draw(Canvas *canvas, int height, const char *title, const char *aside,
               const Hints *hints);

/* A message beneath a body that page_draw returned. */
void page_draw_note(Canvas *canvas, Rect body, const Message *message);

void meter_draw(Canvas *canvas, Rect bar, Ink ink, int value, int full);

/* Follows arrows, the wheel and clicks. Returns whether the selected row was chosen. */
bool list_handle(List *list, const Input *input);

/* Words in styles of their own, laid out in lines. One that has no room is left out. */
typedef struct {
    Canvas *canvas;
    Rect area;
    int x, rows; /* where the last word ended */
} WordFlow;

WordFlow flow_begin(Canvas *canvas, Rect area);
void flow_add(WordFlow *flow, Style style, const char *word);

/* The sign of the chosen row, which also takes the focus. */
void list_mark(Canvas *canvas, int x, int y);

/* Scrolls the selection into `area` and marks it. Returns the index after the last row in sight. */
int list_draw(Canvas *canvas, List *list, Rect area);

/* Where the text of a row in sight goes. */
Rect list_row(const List *list, Rect area, int index);

#endif
