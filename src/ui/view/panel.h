/* A game's figures: a card beside the board, or a strip beneath it on a narrow screen. */
#ifndef UI_VIEW_PANEL_H
#define UI_VIEW_PANEL_H

#include "ui/draw/canvas.h"

enum { PANEL_WIDTH = 28 };

typedef struct {
    Canvas *canvas;
    Rect area;
    bool is_strip;
    int x, y; /* where the next item goes */
} Panel;

/* Ending a card frames it: within the rows of `area`, and a little beyond its sides. */
Panel panel_begin(Canvas *canvas, Rect area, bool is_strip);
void panel_end(Panel *panel);

/* A card's number in large figures, where they fit. A strip has none. */
void panel_headline(Panel *panel, Ink ink, int64_t number);

/* A rule across a card, which may have a title. A strip has none. */
void panel_heading(Panel *panel, const char *title);

/* A strip leaves out what it has no room for, so give the most needed first. */
void panel_figure(Panel *panel, const char *label, Ink ink, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* A figure with a bar, where there is room for one. */
void panel_meter(Panel *panel, const char *label, Ink ink, int value, int full, const char *figure);

/* A blank line, on a card. */
void panel_gap(Panel *panel);

/* Whole rows, for the view to draw in. */
Rect panel_take_rows(Panel *panel, int rows);

#endif
