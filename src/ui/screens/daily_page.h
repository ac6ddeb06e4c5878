/* What the daily's screen shows, and how that is drawn in a window of any size. */
#ifndef UI_SCREENS_DAILY_PAGE_H
#define UI_SCREENS_DAILY_PAGE_H

#include "store/row.h"
#include "ui/view/calendar.h"
#include "ui/view/game_list.h"

typedef struct {
    Calendar calendar;  /* a narrow window shows it in place of the games, while it has the focus */
    DayResults results; /* of the chosen day */
    bool is_begun[MODE_COUNT]; /* that day's daily waits unfinished */
    Rows tables[MODE_COUNT];   /* the host's, for that day */
    Streak streak;
    int minutes_left; /* of today */
    List games;
} DailyPage;

void daily_page_draw(Canvas *canvas, DailyPage *daily, const Message *notice, const Hints *hints);

#endif
