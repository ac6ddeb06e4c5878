#include "puzzle/daily.h"

#include "core/calendar.h"
#include "core/kind.h"
#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/ladder.h"
#include "puzzle/twins.h"

/* A half is a grade higher in two games than in the others, and they swap from day to day. */
int daily_grade(const Rules *rules, Day day)
{
    static const int halves[DAYS_A_WEEK] = {4, 5, 5, 6, 7, 9, 9};
    int turn = (int)(day % 2);

    for (int i = 0; i < mode_index(rules); i++)
        turn += mode_puzzles(mode_at(i)) != NULL;
    return (halves[day_weekday(day)] + turn % 2) / 2;
}

static bool has_twin_in_ladder(const Setup *setup)
{
    Setup other;

    for (int number = 1; ladder_puzzle(setup->rules, number, &other); number++)
        if (twins_puzzles(setup, &other))
            return true;
    return false;
}

Setup daily_make(const Rules *rules, Day day)
{
    Setup setup;

    setup_init(&setup, mode_daily(rules), day);
    if (setup_is_minute(&setup)) {
        setup.rules->tune(&setup);
        return setup;
    }

    Rng rng = {day};
    for (const Day *redrawn = mode_puzzles(rules)->redrawn_days; redrawn && *redrawn; redrawn++)
        rng.state += (uint64_t)(*redrawn == day) << 32;
    do
        puzzle_generate(rules, daily_grade(rules, day), rng_next(&rng), &setup);
    while (has_twin_in_ladder(&setup));
    setup.seed = day;
    text_format(setup.puzzle, sizeof setup.puzzle, DAILY_PUZZLE_NAME);
    return setup;
}
