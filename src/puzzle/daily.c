#include "puzzle/daily.h"

#include "core/calendar.h"
#include "core/kind.h"
#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/ladder.h"
#include "puzzle/twins.h"

/*
 * A grade is also an idea, so no game has the same one two days running. Two games follow each
 * row, and the rows swap in most weeks.
 */
int daily_grade(const Rules *rules, Day day)
{
    static const int grades[2][DAYS_A_WEEK] = {{2, 3, 2, 4, 3, 4, 5}, {2, 3, 4, 3, 4, 5, 4}};
    int turn = (int)(day_add(day, -day_weekday(day)) % 2);

    for (int i = 0; i < mode_index(rules); i++)
        turn += mode_puzzles(mode_at(i)) != NULL;
    return grades[turn % 2][day_weekday(day)];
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
