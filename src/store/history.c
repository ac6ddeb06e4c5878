#include "store/history.h"

#include <string.h>

#include "store/archive.h"

void history_overview(const Store *store, Day today, Overview *overview)
{
    Summary summary;

    archive_summary(store, today, &summary);
    *overview = (Overview){0};
    if (summary.streak > 0 && summary.streak_end >= day_before(today))
        overview->streak = (int)summary.streak;
    for (int i = 0; i < MODE_COUNT; i++) {
        ModeOverview *mode = &overview->modes[i];
        const Result *daily = &summary.highlights[i][HIGHLIGHT_DAILY];

        mode->played = summary.played[i];
        mode->best = summary.highlights[i][HIGHLIGHT_BEST];
        mode->has_best = mode->best.rules != NULL;
        mode->daily_is_done = daily->rules && daily->seed == today;
        if (mode->daily_is_done)
            mode->daily = *daily;
    }
}

bool history_daily_is_done(const Store *store, const Rules *rules, Day today)
{
    Overview overview;

    history_overview(store, today, &overview);
    return overview.modes[mode_index(rules)].daily_is_done;
}

void history_list(const Store *store, const Rules *rules, Results *results)
{
    Results all;

    archive_list(store, rules, &all);
    *results = (Results){0};
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].rules == rules)
            results_add(results, &all.items[i]);
    results_free(&all);
}

size_t history_count_finished(const Results *history)
{
    size_t count = 0;

    for (size_t i = 0; i < history->count; i++)
        count += history->items[i].status != STATUS_PLAYING;
    return count;
}

size_t history_recent(const Results *history, Result recent[], size_t most)
{
    size_t first = most;

    for (size_t i = history->count; i-- > 0 && first > 0;) {
        const Result *game = &history->items[i];

        if (game->status != STATUS_PLAYING && options_are_default(game->rules, game->options))
            recent[--first] = *game;
    }
    memmove(recent, recent + first, (most - first) * sizeof *recent);
    return most - first;
}

static bool has_seed(const Results *results, uint64_t seed)
{
    for (size_t i = results->count; i-- > 0;)
        if (results->items[i].seed == seed)
            return true;
    return false;
}

static int by_latest_day(const void *left, const void *right)
{
    const Result *a = left, *b = right;

    return ORDER(b->seed, a->seed);
}

void history_dailies(const Results *history, Results *dailies)
{
    Day latest = 0;

    *dailies = (Results){0};
    for (size_t i = 0; i < history->count; i++) {
        const Result *game = &history->items[i];
        Day day = game->status == STATUS_PLAYING ? 0 : result_day(game);

        if (day > latest || (day && !has_seed(dailies, day)))
            results_add(dailies, game);
        if (day > latest)
            latest = day;
    }
    results_sort(dailies, by_latest_day);
}
