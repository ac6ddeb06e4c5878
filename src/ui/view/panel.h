/*
 * A game's figures: a column beside the board, or a strip beneath it on a narrow screen. A view
 * names its figures once, the most needed first, and they are laid out for either.
 */
#ifndef UI_VIEW_PANEL_H
#define UI_VIEW_PANEL_H

#include "ui/draw/canvas.h"

enum { PANEL_WIDTH = 28, LARGE_PANEL_WIDTH = 38 };

/* Whatever does not fit in `area` is left out. */
typedef struct {
    Canvas *canvas;
    Rect area;
    bool is_strip;
    bool is_large; /* a column with room for larger figures and more words */
    int x, y;      /* where the next item goes */
} Panel;

Panel panel_begin(Canvas *canvas, Rect area, bool is_strip);

/* The game's main number in large figures, under its label. If `goal` is not 0, "of GOAL" follows.
 */
void panel_headline(Panel *panel, const char *label, Ink ink, int64_t number, int goal);

/* Returns where the figure went, which has no width if it was left out. */
Rect panel_figure(Panel *panel, const char *label, Ink ink, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* A figure, "3 of 10", over its bar. */
void panel_meter(Panel *panel, const char *label, Ink ink, int value, int full);

/* A strip leaves out these four. */
void panel_bar(Panel *panel, Ink ink, int value, int full);
void panel_heading(Panel *panel, const char *title);
void panel_words(Panel *panel, Ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void panel_gap(Panel *panel);

/* Whole rows, for the view to draw in. */
Rect panel_take_rows(Panel *panel, int rows);
int panel_rows_left(const Panel *panel);

#endif
