#include "store/history/days.h"

#include "core/calendar.h"
#include "store/history/stats.h"

/* The day of a finished daily, or 0. */
static Day finished_day(const Result *result)
{
    return result->rules && result->status != STATUS_PLAYING ? result_day(result) : 0;
}

static bool is_practice(const Result *result, Day day)
{
    return result->rules && result->rules->form == FORM_ORDINARY && result->seed == day &&
           result->origin == ORIGIN_CHOSEN && result->status != STATUS_PLAYING &&
           options_are_default(result->rules, result->options);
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

static int by_date(const void *left, const void *right)
{
    return ORDER(*(const Day *)left, *(const Day *)right);
}

int days_best_streak(const History *history)
{
    LIST_OF(Day) days = {0};
    int best = 0;

    for (size_t i = 0; i < history->games.count; i++)
        if (finished_day(&history->games.items[i].result))
            LIST_ADD(&days, finished_day(&history->games.items[i].result));
    LIST_SORT(&days, by_date);
    for (size_t i = 0, streak = 0; i < days.count; i++) {
        if (i > 0 && days.items[i] == days.items[i - 1])
            continue;
        streak = i > 0 && day_before(days.items[i]) == days.items[i - 1] ? streak + 1 : 1;
        best = max_int(best, (int)streak);
    }
    LIST_FREE(&days);
    return best;
}
