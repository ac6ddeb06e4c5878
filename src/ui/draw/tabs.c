#include "ui/draw/tabs.h"

/* Of the tabs from `first` to before `end`, with an arrow at each side that has more. */
static int width_of(const Tabs *tabs, int first, int end)
{
    int width = (first > 0) + (end < tabs->count);

    for (int i = first; i < end; i++)
        width += glyph_count(tabs->names[i]) + 2;
    return width;
}

Style tabs_chosen_style(bool is_idle)
{
    return is_idle ? BOLD(INK_PLAIN) : STYLE(INK_DARK, .ground = INK_ACCENT);
}

static int draw_tab(Canvas *canvas, int x, int y, const Tabs *tabs, int index)
{
    Style style = index == tabs->chosen ? tabs_chosen_style(tabs->is_idle) : FAINT;
    bool is_bracketed = index == tabs->chosen && tabs->is_idle && !canvas->has_shades;
    int end = canvas_print(canvas, x, y, style, is_bracketed ? "[%s]" : " %s ", tabs->names[index]);

    canvas_add_button(canvas, (Rect){x, y, end - x, 1}, tabs->action, tabs->first_item + index);
    return end;
}

static void draw_arrow(Canvas *canvas, int x, int y, const Tabs *tabs, int index, Glyph arrow)
{
    canvas_put(canvas, x, y, FAINT, arrow);
    canvas_add_button(canvas, (Rect){x, y, 1, 1}, tabs->action, tabs->first_item + index);
}

int tabs_draw(Canvas *canvas, Rect line, const Tabs *tabs)
{
    int first = 0;
    int end = tabs->count;
    int x = line.x;
    int chosen_x = x;

    while (end > tabs->chosen + 1 && width_of(tabs, first, end) > line.width)
        end--;
    while (first < tabs->chosen && width_of(tabs, first, end) > line.width)
        first++;
    while (end < tabs->count && width_of(tabs, first, end + 1) <= line.width)
        end++;
    if (first > 0)
        draw_arrow(canvas, x++, line.y, tabs, first - 1, u'←');
    for (int i = first; i < end; i++) {
        if (i == tabs->chosen)
            chosen_x = x;
        x = draw_tab(canvas, x, line.y, tabs, i);
    }
    if (end < tabs->count)
        draw_arrow(canvas, x, line.y, tabs, end, u'→');
    return chosen_x;
}
