#include "puzzle/rating.h"

#include <limits.h>

#include "modes/modes.h"
#include "puzzle/puzzles.h"

/* Each turn of a solution adds this much surprise, even if it is obvious. */
enum { TURN_SURPRISE = 4 };

Rating rating_of(int par, bool has_one_way, int depth, int load)
{
    return (Rating){.outcome = SOLVED,
                    .par = par,
                    .is_measured = true,
                    .has_one_way = has_one_way,
                    .grade = clamp_int(1 + depth / GRADE_DEPTH, 1, CHAPTER_COUNT),
                    .is_too_heavy = load > LOAD_MAX,
                    .depth = min_int(depth, CHAPTER_COUNT * GRADE_DEPTH),
                    .load = load};
}

Rating rating_by_survey(const Setup *setup, Budget *budget, Survey *survey)
{
    const Puzzles *puzzles = mode_puzzles(setup->rules);
    const Scale *scale = &puzzles->scale;
    const Prospects *start = &survey->start;
    State opening = setup_opening(setup);

    if (!survey_take(puzzles->search, &opening, setup,
                     min_int(setup->par + scale->spare_turns, SEARCH_DEPTH_MAX), budget, survey) ||
        start->par == SEARCH_NEVER)
        return (Rating){.outcome = SOLVED, .par = setup->par};

    /* The best hidden turn counts twice, so that one deep idea outranks many small doubts. */
    int surprise =
        survey_surprise(start->chance, SURVEY_CERTAIN) + start->key + TURN_SURPRISE * start->par;
    int64_t held = (int64_t)(start->par * SURVEY_TRY + start->tries) * scale->burden(setup);
    int64_t load = held / SURVEY_TRY * LOAD_MAX / scale->heaviest;

    return rating_of(start->par, scale->has_fixed_order ? start->solutions == 1 : start->way != 0,
                     (surprise - scale->shallowest) * CHAPTER_COUNT * GRADE_DEPTH /
                         (scale->deepest - scale->shallowest),
                     load < INT_MAX / 2 ? (int)load : INT_MAX / 2);
}

Rating puzzle_rate(const Setup *setup, Budget *budget)
{
    const Puzzles *puzzles = mode_puzzles(setup->rules);
    State opening = setup_opening(setup);
    Solution solution = puzzle_solve(&opening, setup, budget);
    Setup proved = *setup;
    Survey survey;

    LIST_FREE(&solution.moves);
    if (solution.outcome != SOLVED)
        return (Rating){.outcome = solution.outcome};
    proved.par = solution.turns;
    return puzzles->search ? rating_by_survey(&proved, budget, &survey)
                           : puzzles->measure(&proved, budget);
}
