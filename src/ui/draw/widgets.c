#include "ui/draw/widgets.h"

#include <stdarg.h>
#include <stdio.h>

enum { LIST_INDENT = 2 };

void hints_add(Hints *hints, Action action, const char *label)
{
    if (hints->count < HINTS_MAX)
        hints->items[hints->count++] = (Hint){action, label};
}

void hints_add_all(Hints *hints, const Hint items[], int count)
{
    for (int i = 0; i < count; i++)
        hints_add(hints, items[i].action, items[i].label);
}

void message_set(Message *message, Ink ink, const char *format, ...)
{
    va_list list;

    message->ink = ink;
    va_start(list, format);
    vsnprintf(message->text, sizeof message->text, format, list);
    va_end(list);
}

static bool is_pair(Hint hint)
{
    return hint.action == ACTION_LEFT || hint.action == ACTION_UP;
}

int hint_width(const Canvas *canvas, Hint hint)
{
    int width = glyph_count(keymap_label(canvas->keys, hint.action).text);

    if (is_pair(hint))
        width += glyph_count(keymap_label(canvas->keys, hint.action + 1).text);
    return width + 1 + glyph_count(hint.label);
}

int hint_draw(Canvas *canvas, int x, int y, Hint hint)
{
    Rect area = {x, y, hint_width(canvas, hint), 1};

    canvas_add_button(canvas, area, hint.action, NO_ITEM);
    x = canvas_text(canvas, x, y, STYLE(INK_ACCENT), keymap_label(canvas->keys, hint.action).text);
    if (is_pair(hint)) {
        canvas_add_button(canvas, (Rect){x, y, area.x + area.width - x, 1}, hint.action + 1,
                          NO_ITEM);
        x = canvas_text(canvas, x, y, STYLE(INK_ACCENT),
                        keymap_label(canvas->keys, hint.action + 1).text);
    }
    return canvas_text(canvas, x + 1, y, PLAIN, hint.label);
}

Rect page_area(const Canvas *canvas, int width, int height)
{
    return rect_centered(canvas_bounds(canvas), min_int(width, canvas->width),
                         min_int(height, canvas->height));
}

void page_draw_title(Canvas *canvas, Rect page, const char *title, const char *aside)
{
    static const char brand[] = "quadrille · ";
    int aside_x = page.x + page.width - glyph_count(aside);
    int x = page.x;

    if (x + glyph_count(brand) + glyph_count(title) < aside_x - 1)
        x = canvas_text(canvas, x, page.y, FAINT, brand);
    x = canvas_text(canvas, x, page.y, BOLD(INK_PLAIN), title);
    canvas_text(canvas, max_int(aside_x, x + 2), page.y, FAINT, aside);
}

static int hints_width(const Canvas *canvas, const Hints *hints, int gap)
{
    int width = -gap;

    for (int i = 0; i < hints->count; i++)
        width += hint_width(canvas, hints->items[i]) + gap;
    return width;
}

void page_draw_keys(Canvas *canvas, Rect page, const Hints *hints)
{
    Hints shown = *hints;
    int gap = hints_width(canvas, &shown, 3) <= page.width ? 3 : 2;

    while (shown.count > 2 && hints_width(canvas, &shown, gap) > page.width) {
        shown.count--;
        shown.items[shown.count - 2] = shown.items[shown.count - 1];
        shown.items[shown.count - 1] = shown.items[shown.count];
    }

    int x = page.x + max_int(0, page.width - hints_width(canvas, &shown, gap)) / 2;
    for (int i = 0; i < shown.count; i++)
        x = hint_draw(canvas, x, page.y + page.height - 1, shown.items[i]) + gap;
}

void page_draw_message(Canvas *canvas, Rect page, int x, const Message *message)
{
    int right = page.x + page.width;
    Rect area = {max_int(page.x, min_int(x, right - glyph_count(message->text))), 0, 0, 0};

    area.width = right - area.x;
    area.height = canvas_wrap(canvas, area, PLAIN, message->text);
    area.y = page.y + page.height - 1 - area.height;
    canvas_fill(canvas, area, PLAIN, ' ');
    canvas_wrap(canvas, area, STYLE(message->ink), message->text);
}

Rect page_draw(Canvas *canvas, int height, const char *title, const char *aside, const Hints *hints)
{
    Rect page = page_area(canvas, PAGE_WIDTH, height);

    page_draw_title(canvas, page, title, aside);
    page_draw_keys(canvas, page, hints);
    return rect_inset(page, 0, 2);
}

void page_draw_note(Canvas *canvas, Rect body, const Message *message)
{
    page_draw_message(canvas, rect_inset(body, 0, -2), body.x, message);
}

/* A few units are drawn apart, so that they can be counted. */
void meter_draw(Canvas *canvas, Rect bar, Ink ink, int value, int full)
{
    enum { LEAST_PITCH = 3 };
    /* Only nothing looks like nothing, and only all like all. */
    int filled = min_int((clamp_int(value, 0, full) * bar.width + full - 1) / full,
                         bar.width - (value < full));
    int pitch = (bar.width + 1) / full;

    for (int i = 0; i < bar.width; i++) {
        bool is_filled = pitch >= LEAST_PITCH ? i / pitch < value : i < filled;

        if (pitch < LEAST_PITCH || (i % pitch < pitch - 1 && i / pitch < full))
            canvas_put(canvas, bar.x + i, bar.y, STYLE(is_filled ? ink : INK_GRID),
                       is_filled || (canvas->has_surfaces && !canvas->is_ascii) ? u'━' : u'─');
    }
}

bool list_handle(List *list, const Input *input)
{
    enum { PAGE_ROWS = 10 };
    int last = list->count - 1;

    if (list->count == 0)
        return false;
    if (input->item != NO_ITEM && input->item < list->count)
        list->selected = input->item;
    else if (input->action == ACTION_UP || input->action == ACTION_DOWN)
        list->selected += input->action == ACTION_DOWN ? 1 : -1;
    else if (input->action == ACTION_FIRST || input->action == ACTION_LAST)
        list->selected = input->action == ACTION_LAST ? last : 0;
    else if (input->key == PAGE_UP_KEY || input->key == PAGE_DOWN_KEY)
        list->selected += input->key == PAGE_DOWN_KEY ? PAGE_ROWS : -PAGE_ROWS;
    list->selected = clamp_int(list->selected, 0, last);
    return input->action == ACTION_SELECT;
}

Rect list_row(const List *list, Rect area, int index)
{
    return (Rect){area.x + LIST_INDENT, area.y + index - list->top, area.width - LIST_INDENT, 1};
}

WordFlow flow_begin(Canvas *canvas, Rect area)
{
    return (WordFlow){canvas, area, area.x + area.width, 0};
}

void flow_add(WordFlow *flow, Style style, const char *word)
{
    int x = flow->x + (flow->area.width > SCREEN_MIN_WIDTH ? 2 : 1);

    if (x + glyph_count(word) > flow->area.x + flow->area.width) {
        if (flow->rows >= flow->area.height)
            return;
        flow->rows++;
        x = flow->area.x;
    }
    flow->x = canvas_text(flow->canvas, x, flow->area.y + flow->rows - 1, style, word);
}

void list_mark(Canvas *canvas, int x, int y)
{
    canvas_put(canvas, x, y, STYLE(INK_ACCENT), u'▸');
    canvas_focus(canvas, x, y);
}

int list_draw(Canvas *canvas, List *list, Rect area)
{
    list->top = clamp_int(list->top, list->selected - area.height + 1, list->selected);
    list->top = clamp_int(list->top, 0, list->count - area.height);

    int end = min_int(list->count, list->top + area.height);
    if (list->top > 0)
        canvas_put(canvas, area.x, area.y, FAINT, u'↑');
    if (end < list->count)
        canvas_put(canvas, area.x, area.y + area.height - 1, FAINT, u'↓');
    for (int i = list->top; i < end; i++) {
        Rect row = list_row(list, area, i);

        canvas_add_button(canvas, rect_inset(row, -LIST_INDENT, 0), ACTION_SELECT, i);
        if (i == list->selected)
            list_mark(canvas, area.x, row.y);
    }
    return end;
}
