/* The dailies, day by day. The history must be ready. */
#ifndef STORE_HISTORY_DAYS_H
#define STORE_HISTORY_DAYS_H

#include "modes/modes.h"
#include "store/history/stats.h"

enum { MONTH_DAYS_MAX = 31 };

/* A result that is missing has no rules. */
typedef struct {
    Day day;
    Streak streak;               /* up to that day */
    Result counted[MODE_COUNT];  /* the attempt that counts */
    Result practice[MODE_COUNT]; /* the best of the later attempts */
} DayResults;

/* How many dailies were finished on each day, the first of the month first. */
typedef struct {
    int finished[MONTH_DAYS_MAX];
} MonthResults;

DayResults days_results(const History *history, Day day);

/* A game's attempt that counts, or else its practice, or NULL. */
const Result *days_result(const DayResults *results, int mode);

/* How many of its games have an attempt that counts. */
int days_finished(const DayResults *results);

/* The month that has `day` in it. */
MonthResults days_month(const History *history, Day day);

#endif
