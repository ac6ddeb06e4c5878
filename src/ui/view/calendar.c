#include "ui/view/calendar.h"

#include "core/calendar.h"

enum { WEEKS = 6, WEEK = 7, CELL_WIDTH = 4 };

static Day within_bounds(const Calendar *calendar, Day day)
{
    return (Day)clamp_int((int)day, DAY_FIRST, (int)calendar->today);
}

/* The last day of the month before, or the first of the month after. */
static Day next_month(const Calendar *calendar, int step)
{
    Day first = day_first_of_month(calendar->chosen);

    if (step < 0)
        return within_bounds(calendar, day_before(first));
    return within_bounds(calendar, day_first_of_month(day_add(first, MONTH_DAYS_MAX)));
}

static void draw_arrow(Canvas *canvas, int x, int y, const Calendar *calendar, int step)
{
    Day day = next_month(calendar, step);

    if (day_first_of_month(day) == day_first_of_month(calendar->chosen))
        return;
    canvas_put(canvas, x + 1, y, STYLE(INK_ACCENT), step < 0 ? u'←' : u'→');
    canvas_add_button(canvas, (Rect){x, y, CELL_WIDTH, 1}, ACTION_SELECT, (int)day);
}

static void draw_day(Canvas *canvas, Rect cell, const Calendar *calendar, Day day)
{
    int number = (int)(day % 100);
    int finished = calendar->month.finished[number - 1];
    Glyph mark = finished == MODE_COUNT ? u'●' : finished > 0 ? u'+' : ' ';
    Style style = day == calendar->today ? BOLD(INK_PLAIN) : finished > 0 ? PLAIN : FAINT;
    Style mark_style = STYLE(finished == MODE_COUNT ? INK_GOLD_SHADE : INK_GOOD);

    if (day > calendar->today) {
        canvas_put(canvas, cell.x + 1, cell.y, FAINT, u'·');
        return;
    }
    if (day == calendar->chosen)
        style = mark_style =
            STYLE(INK_DARK, .ground = calendar->has_focus ? INK_ACCENT : INK_METAL);
    canvas_put(canvas, canvas_print(canvas, cell.x, cell.y, style, "%2d", number), cell.y,
               mark_style, mark);
    canvas_add_button(canvas, cell, ACTION_SELECT, (int)day);
    if (day == calendar->chosen && calendar->has_focus)
        canvas_focus(canvas, cell.x, cell.y);
}

void calendar_draw(Canvas *canvas, Rect area, const Calendar *calendar)
{
    static const char *const weekdays[WEEK] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    Day first = day_first_of_month(calendar->chosen);
    int width = area.width / WEEK;
    int height = area.height >= 2 * CALENDAR_HEIGHT - 2 ? 2 : 1;
    int top = area.y + height;

    canvas_center(canvas, area, area.y, BOLD(calendar->has_focus ? INK_ACCENT : INK_PLAIN), "%s",
                  day_format_month(first).text);
    draw_arrow(canvas, area.x, area.y, calendar, -1);
    draw_arrow(canvas, area.x + (WEEK - 1) * width, area.y, calendar, 1);
    for (int i = 0; i < WEEK; i++)
        canvas_text(canvas, area.x + i * width, top, FAINT, weekdays[i]);
    for (Day day = first; day_first_of_month(day) == first; day = day_add(day, 1)) {
        int place = day_weekday(first) + (int)(day - first);

        draw_day(canvas,
                 (Rect){area.x + place % WEEK * width, top + 1 + place / WEEK * height, width, 1},
                 calendar, day);
    }
    canvas_center(canvas, area, top + 1 + WEEKS * height, FAINT, "+ some done  ● all");
}

Day calendar_follow(const Calendar *calendar, const Input *input)
{
    int step = 0;

    if (input->item >= DAY_FIRST)
        return (Day)input->item;
    if (input->key == PAGE_UP_KEY || input->key == PAGE_DOWN_KEY)
        return next_month(calendar, input->key == PAGE_UP_KEY ? -1 : 1);
    if (input->action == ACTION_LAST)
        return calendar->today;
    if (input->action == ACTION_LEFT || input->action == ACTION_RIGHT)
        step = input->action == ACTION_LEFT ? -1 : 1;
    else if (calendar->has_focus && action_is_arrow(input->action))
        step = input->action == ACTION_UP ? -WEEK : WEEK;
    return within_bounds(calendar, day_add(calendar->chosen, step));
}
