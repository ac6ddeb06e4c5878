#include "ui/view/panel.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/rules.h"
#include "core/text.h"
#include "ui/draw/lettering.h"
#include "ui/draw/widgets.h"

enum { STRIP_GAP = 2 };

Panel panel_begin(Canvas *canvas, Rect area, bool is_strip)
{
    return (Panel){canvas, area,  is_strip, !is_strip && area.width >= LARGE_PANEL_WIDTH,
                   area.x, area.y};
}

Rect panel_take_rows(Panel *panel, int rows)
{
    Rect taken = {panel->area.x, panel->y + (panel->x > panel->area.x), panel->area.width, rows};

    panel->x = panel->area.x;
    panel->y = taken.y + rows;
    return taken;
}

int panel_rows_left(const Panel *panel)
{
    return panel->area.y + panel->area.height - panel->y - (panel->x > panel->area.x);
}

static bool has_column_rows(const Panel *panel, int rows)
{
    return !panel->is_strip && panel_rows_left(panel) >= rows;
}

void panel_gap(Panel *panel)
{
    if (!panel->is_strip)
        panel->y++;
}

void panel_heading(Panel *panel, const char *title)
{
    panel_words(panel, INK_FAINT, "%s", title);
}

void panel_words(Panel *panel, Ink ink, const char *format, ...)
{
    char words[LINE_SIZE];
    va_list list;

    va_start(list, format);
    vsnprintf(words, sizeof words, format, list);
    va_end(list);

    int rows = canvas_wrap(panel->canvas, (Rect){.width = panel->area.width}, PLAIN, words);
    if (has_column_rows(panel, rows))
        canvas_wrap(panel->canvas, panel_take_rows(panel, rows), STYLE(ink), words);
}

Rect panel_figure(Panel *panel, const char *label, Ink ink, const char *format, ...)
{
    char figure[LINE_SIZE];
    va_list list;

    va_start(list, format);
    vsnprintf(figure, sizeof figure, format, list);
    va_end(list);

    int label_width = panel->is_strip ? glyph_count(label) + (*label != '\0')
                                      : panel->area.width - glyph_count(figure);
    if (panel->x + label_width + glyph_count(figure) > panel->area.x + panel->area.width)
        panel_take_rows(panel, 0);
    if (!rect_has(panel->area, panel->area.x, panel->y))
        return (Rect){0};

    Rect place = {panel->x + label_width, panel->y, glyph_count(figure), 1};
    canvas_text(panel->canvas, panel->x, panel->y, FAINT, label);
    panel->x = canvas_text(panel->canvas, place.x, place.y, STYLE(ink), figure) + STRIP_GAP;
    if (!panel->is_strip)
        panel_take_rows(panel, 0);
    return place;
}

void panel_bar(Panel *panel, Ink ink, int value, int full)
{
    if (has_column_rows(panel, 1))
        meter_draw(panel->canvas, panel_take_rows(panel, 1), ink, value, full);
}

static const char *of_in(const Panel *panel)
{
    return panel->is_strip ? "/" : " of ";
}

void panel_meter(Panel *panel, const char *label, Ink ink, int value, int full)
{
    panel_figure(panel, label, INK_PLAIN, "%d%s%d", value, of_in(panel), full);
    panel_bar(panel, ink, value, full);
}

void panel_headline(Panel *panel, const char *label, Ink ink, int64_t number, int goal)
{
    Canvas *canvas = panel->canvas;
    Style style = STYLE(ink == INK_PLAIN ? INK_STRONG : ink, .looks = LOOK_WRITING);
    Label figures, after = {""};

    text_format(figures.text, sizeof figures.text, "%" PRId64, number);
    if (goal != 0)
        text_format(after.text, sizeof after.text, "%s%d", of_in(panel), goal);

    int width = lettering_width(figures.text);
    int room = panel->area.width - glyph_count(after.text) - 1;
    if (canvas->is_ascii || width > room || !has_column_rows(panel, 1 + SPRITE_ROWS)) {
        panel_figure(panel, label, ink, "%s%s", figures.text, after.text);
        return;
    }
    panel_heading(panel, label);

    Rect rows = panel_take_rows(panel, panel->is_large ? SPRITE_PIXELS + 1 : SPRITE_ROWS);
    int last_row = rows.y + rows.height - 1;
    if (panel->is_large && 2 * width <= room)
        width = lettering_draw_large(canvas, rows.x, rows.y + 1, style, figures.text) - 2;
    else
        lettering_draw(canvas, rows.x, 2 * (last_row + 1) - SPRITE_PIXELS, style, figures.text);
    canvas_text(canvas, rows.x + width + 1, last_row, FAINT, after.text);
}
