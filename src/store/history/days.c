#include "store/history/days.h"

#include "core/calendar.h"

/* The day of a finished daily, or 0. */
static Day finished_day(const Result *result)
{
    return result->rules && result->status != STATUS_PLAYING ? result_day(result) : 0;
}

static bool is_practice(const Result *result, Day day)
{
    return result->rules && rules_make_dailies(result->rules) && result->seed == day &&
           result->origin == ORIGIN_CHOSEN && result->status != STATUS_PLAYING;
}

DayResults days_results(const History *history, Day day)
{
    DayResults results = {.day = day, .streak = stats_streak(history, day)};

    for (int i = 0; i < MODE_COUNT; i++) {
        const PastGame *daily = stats_daily(history, mode_at(i), day);

        if (daily)
            results.counted[i] = daily->result;
    }
    for (size_t i = 0; i < history->games.count; i++) {
        const Result *result = &history->games.items[i].result;

        if (!is_practice(result, day))
            continue;

        Result *best = &results.practice[mode_index(result->rules)];
        if (!best->rules || result_compare(result, best) < 0)
            *best = *result;
    }
    return results;
}

const Result *days_result(const DayResults *results, int mode)
{
    if (results->counted[mode].rules)
        return &results->counted[mode];
    return results->practice[mode].rules ? &results->practice[mode] : NULL;
}

int days_finished(const DayResults *results)
{
    int count = 0;

    for (int i = 0; i < MODE_COUNT; i++)
        count += results->counted[i].rules != NULL;
    return count;
}

MonthResults days_month(const History *history, Day day)
{
    bool is_counted[MONTH_DAYS_MAX][MODE_COUNT] = {{false}};
    MonthResults month = {{0}};

    for (size_t i = 0; i < history->games.count; i++) {
        const Result *result = &history->games.items[i].result;
        /* Any other day, or a seed that is no date, comes out too large. */
        Day index = finished_day(result) - day_first_of_month(day);

        if (index < MONTH_DAYS_MAX && !is_counted[index][mode_index(result->rules)]) {
            is_counted[index][mode_index(result->rules)] = true;
            month.finished[index]++;
        }
    }
    return month;
}
