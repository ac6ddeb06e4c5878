/* Days among their weeks and months. */
#ifndef CORE_CALENDAR_H
#define CORE_CALENDAR_H

#include "core/date.h"

Day day_add(Day day, int days);

static inline Day day_before(Day day)
{
    return day_add(day, -1);
}

static inline Day day_first_of_month(Day day)
{
    return day - day % 100 + 1;
}

/* From 0 for Monday. */
int day_weekday(Day day);

/* "December 2026" */
DateText day_format_month(Day day);

#endif
