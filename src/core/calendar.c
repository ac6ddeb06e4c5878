#include "core/calendar.h"

#include <time.h>

static struct tm parts_after(Day day, int days)
{
    struct tm parts = {.tm_year = (int)(day / 10000) - 1900,
                       .tm_mon = (int)(day / 100 % 100) - 1,
                       .tm_mday = (int)(day % 100) + days};

    timegm(&parts); /* brings each part into range, and fills in the weekday */
    return parts;
}

Day day_add(Day day, int days)
{
    struct tm parts = parts_after(day, days);

    return day_of(timegm(&parts));
}

int day_weekday(Day day)
{
    return (parts_after(day, 0).tm_wday + 6) % 7;
}

DateText day_format_month(Day day)
{
    struct tm parts = parts_after(day, 0);
    DateText month = {""};

    strftime(month.text, sizeof month.text, "%B %Y", &parts);
    return month;
}
