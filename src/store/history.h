/* The player's past games. The records in games/ are the truth; any index is only a cache. */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "core/date.h"
#include "modes/modes.h"
#include "store/result.h"

typedef struct {
    uint32_t played; /* finished games */
    bool has_best, daily_is_done;
    Result best;  /* with the default options */
    Result daily; /* the first finished attempt at today's */
} ModeOverview;

typedef struct {
    ModeOverview modes[MODE_COUNT];
    int streak; /* days in a row, up to today or yesterday, with a daily finished */
} Overview;

/* What the menu shows. It takes no longer with many past games than with few. */
void history_overview(const Store *store, Day today, Overview *overview);

bool history_daily_is_done(const Store *store, const Rules *rules, Day today);

/* Every past game of the mode, unfinished ones too, oldest first. */
void history_list(const Store *store, const Rules *rules, Results *results);

size_t history_count_finished(const Results *history);

/* The latest finished games that can share a chart's scale, oldest first. Returns their number. */
size_t history_recent(const Results *history, Result recent[], size_t most);

/* The first finished attempt at each of the mode's dailies, newest first. */
void history_dailies(const Results *history, Results *dailies);

#endif
