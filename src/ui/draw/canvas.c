#include "ui/draw/canvas.h"

#include <stdarg.h>
#include <stdio.h>

#include "ui/draw/foreign.h"
#include <stdlib.h>

void canvas_resize(Canvas *canvas, int width, int height)
{
    canvas->width = width;
    canvas->height = height;
    canvas->marks = resize_array(canvas->marks, (size_t)width * (size_t)height, sizeof(Mark));
    canvas_clear(canvas);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->marks);
    *canvas = (Canvas){0};
}

void canvas_clear(Canvas *canvas)
{
    Mark *marks = canvas->marks;

    for (int left = canvas->width * canvas->height; left > 0; left--)
        *marks++ = (Mark){.glyph = ' '};
    canvas->clip = canvas_bounds(canvas);
    canvas->tray = (Rect){0};
    canvas->button_count = 0;
    canvas_focus(canvas, 0, canvas->height - 1);
}

static Rect overlap(Rect a, Rect b)
{
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);

    return (Rect){x, y, min_int(a.x + a.width, b.x + b.width) - x,
                  min_int(a.y + a.height, b.y + b.height) - y};
}

Rect canvas_clip(Canvas *canvas, Rect area)
{
    Rect old = canvas->clip;

    canvas->clip = overlap(old, area);
    return old;
}

void canvas_put(Canvas *canvas, int x, int y, Style style, Glyph glyph)
{
    if (!rect_has(canvas->clip, x, y))
        return;
    if (canvas->is_ascii)
        glyph = canvas->is_console ? glyph_for_console(glyph) : (Glyph)glyph_to_ascii(glyph);
    if (style.ground == INK_PLAIN && rect_has(canvas->tray, x, y))
        style.ground = INK_SURFACE;
    /* In many fonts a block falls short of its cell, and would leave cracks in a large letter. */
    if (glyph == u'█' && style.looks == LOOK_WRITING && canvas->has_surfaces &&
        style.ink != INK_PLAIN)
        style.looks |= LOOK_SOLID;
    canvas->marks[y * canvas->width + x] = (Mark){glyph, style};
}

void canvas_fill(Canvas *canvas, Rect area, Style style, Glyph glyph)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, y, style, glyph);
}

void canvas_restyle(Canvas *canvas, int x, int y, Style style)
{
    if (rect_has(canvas->clip, x, y))
        canvas->marks[y * canvas->width + x].style = style;
}

Mark canvas_mark_at(const Canvas *canvas, int x, int y)
{
    if (!rect_has(canvas_bounds(canvas), x, y))
        return (Mark){.glyph = ' '};
    return canvas->marks[y * canvas->width + x];
}

Ink canvas_ground_at(const Canvas *canvas, int x, int y)
{
    return (Ink)canvas_mark_at(canvas, x, y).style.ground;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    while (*text)
        canvas_put(canvas, x++, y, style, glyph_next(&text));
    return x;
}

int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    char text[LINE_SIZE];
    va_list list;

    va_start(list, format);
    vsnprintf(text, sizeof text, format, list);
    va_end(list);
    return canvas_text(canvas, x, y, style, text);
}

void canvas_center(Canvas *canvas, Rect span, int y, Style style, const char *format, ...)
{
    char text[LINE_SIZE];
    va_list list;

    va_start(list, format);
    vsnprintf(text, sizeof text, format, list);
    va_end(list);
    canvas_text(canvas, span.x + (span.width - glyph_count(text)) / 2, y, style, text);
}

/* Where the first line of `text` ends. */
static const char *line_end(const char *text, int width)
{
    const char *last_space = NULL, *previous = text;

    for (int count = 0; *text && *text != '\n'; count++) {
        if (*text == ' ')
            last_space = text;
        if (count >= max_int(width, 1)) {
            bool splits = count > 1 && glyph_next(&(const char *){text}) == GLYPH_SECOND_HALF;

            return last_space ? last_space : splits ? previous : text;
        }
        previous = text;
        glyph_next(&text);
    }
    return text;
}

int canvas_wrap(Canvas *canvas, Rect area, Style style, const char *text)
{
    int lines = 0;

    for (; *text; lines++) {
        const char *end = line_end(text, area.width);

        for (int x = area.x; text < end; x++) {
            Glyph glyph = glyph_next(&text);

            if (lines < area.height)
                canvas_put(canvas, x, area.y + lines, style, glyph);
        }
        text += *text == ' ' || *text == '\n';
    }
    return lines;
}

void canvas_outline(Canvas *canvas, Rect area, Style style)
{
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;

    canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1}, style, u'─');
    canvas_fill(canvas, (Rect){area.x, bottom, area.width, 1}, style, u'─');
    canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height}, style, u'│');
    canvas_fill(canvas, (Rect){right, area.y, 1, area.height}, style, u'│');
    canvas_put(canvas, area.x, area.y, style, u'╭');
    canvas_put(canvas, right, area.y, style, u'╮');
    canvas_put(canvas, area.x, bottom, style, u'╰');
    canvas_put(canvas, right, bottom, style, u'╯');
}

void canvas_box(Canvas *canvas, Rect area, Style style)
{
    canvas_fill(canvas, area, PLAIN, ' ');
    canvas_outline(canvas, area, style);
}

void canvas_focus(Canvas *canvas, int x, int y)
{
    if (rect_has(canvas->clip, x, y)) {
        canvas->focus_x = x;
        canvas->focus_y = y;
    }
}

void canvas_add_button(Canvas *canvas, Rect area, Action action, int item)
{
    area = overlap(area, canvas->clip);
    if (canvas->button_count < BUTTONS_MAX && area.height > 0)
        canvas->buttons[canvas->button_count++] = (Button){area, action, item};
}

const Button *canvas_button_at(const Canvas *canvas, int x, int y)
{
    for (int i = canvas->button_count - 1; i >= 0; i--)
        if (rect_has(canvas->buttons[i].area, x, y))
            return &canvas->buttons[i];
    return NULL;
}
