#include "ui/view/panel.h"

#include <stdarg.h>
#include <stdio.h>

#include "ui/draw/sprite.h"
#include "ui/draw/widgets.h"

enum { STRIP_GAP = 2, PADDING = 1 };

Panel panel_begin(Canvas *canvas, Rect area, bool is_strip)
{
    if (!is_strip)
        area = rect_inset(area, 0, 1);
    return (Panel){canvas, area, is_strip, area.x, area.y};
}

/* A card is as tall as the board, unless that would leave much of it empty. */
void panel_end(Panel *panel)
{
    enum { USUAL_ROWS = 14, TALLEST_MATCH = 20 };
    Rect card = panel->area;

    if (panel->is_strip)
        return;
    if (card.height > TALLEST_MATCH)
        card.height = clamp_int(panel->y - card.y, USUAL_ROWS, card.height);
    panel->y = card.y + card.height + 1;
    canvas_outline(panel->canvas, rect_inset(card, -1 - PADDING, -1), STYLE(INK_FRAME));
}

Rect panel_take_rows(Panel *panel, int rows)
{
    Rect taken = {panel->area.x, panel->y + (panel->x > panel->area.x), panel->area.width, rows};

    panel->x = panel->area.x;
    panel->y = taken.y + rows;
    return taken;
}

void panel_gap(Panel *panel)
{
    if (!panel->is_strip)
        panel->y++;
}

void panel_headline(Panel *panel, Ink ink, int64_t number)
{
    if (panel->is_strip)
        return;

    Rect rows = panel_take_rows(panel, SPRITE_ROWS);
    /* One ink for the gaps as well saves switching colour for every figure. */
    canvas_fill(panel->canvas, rows, STYLE(ink), ' ');
    sprite_draw_number(panel->canvas, rows, rows.y, ink, number);
}

void panel_heading(Panel *panel, const char *title)
{
    if (panel->is_strip)
        return;

    Rect row = panel_take_rows(panel, 1);
    if (!rect_has(panel->area, row.x, row.y))
        return;
    canvas_fill(panel->canvas, row, STYLE(INK_FRAME), u'─');
    if (*title)
        canvas_print(panel->canvas, row.x, row.y, FAINT, "%s ", title);
}

void panel_figure(Panel *panel, const char *label, Ink ink, const char *format, ...)
{
    char figure[LINE_SIZE];
    va_list list;

    va_start(list, format);
    vsnprintf(figure, sizeof figure, format, list);
    va_end(list);

    int label_width =
        panel->is_strip ? glyph_count(label) + 1 : panel->area.width - glyph_count(figure);
    if (panel->x + label_width + glyph_count(figure) > panel->area.x + panel->area.width)
        panel_take_rows(panel, 0);
    if (!rect_has(panel->area, panel->area.x, panel->y))
        return;
    canvas_text(panel->canvas, panel->x, panel->y, FAINT, label);
    panel->x = canvas_text(panel->canvas, panel->x + label_width, panel->y, STYLE(ink), figure) +
               STRIP_GAP;
    if (!panel->is_strip)
        panel_take_rows(panel, 0);
}

void panel_meter(Panel *panel, const char *label, Ink ink, int value, int full, const char *figure)
{
    enum { STRIP_TEXT_WIDTH = 16 };

    if (!panel->is_strip) {
        panel_figure(panel, label, INK_PLAIN, "%s", figure);
        meter_draw(panel->canvas, panel_take_rows(panel, 1), ink, value, full);
    } else if (panel->area.height > 1) {
        Rect bar = panel_take_rows(panel, 0);

        if (!rect_has(panel->area, bar.x, bar.y))
            return;
        panel_figure(panel, label, INK_PLAIN, "%s", figure);
        panel_take_rows(panel, 0);
        bar = (Rect){bar.x + STRIP_TEXT_WIDTH, bar.y, bar.width - STRIP_TEXT_WIDTH, 1};
        meter_draw(panel->canvas, bar, ink, value, full);
    } else {
        panel_figure(panel, label, INK_PLAIN, "%s", figure);
    }
}
