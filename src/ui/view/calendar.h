/* A month, with a mark on each day that has a daily finished. */
#ifndef UI_VIEW_CALENDAR_H
#define UI_VIEW_CALENDAR_H

#include "store/history/days.h"
#include "ui/draw/canvas.h"

/* Its name, the weekdays, six weeks and a legend. */
enum { CALENDAR_WIDTH = 28, CALENDAR_HEIGHT = 9 };

typedef struct {
    Day chosen, today;
    MonthResults month; /* the chosen day's */
    bool has_focus;     /* up and down go by weeks */
} Calendar;

/* It spreads out to fill `area`. A click is ACTION_SELECT, with the day as its item. */
void calendar_draw(Canvas *canvas, Rect area, const Calendar *calendar);

/* The day that an input goes to, which is never after today. */
Day calendar_follow(const Calendar *calendar, const Input *input);

#endif
