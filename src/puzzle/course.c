#include "puzzle/course.h"

#include "modes/modes.h"

/* A puzzle is rejected if its survey takes more than one part in this many of the budget. */
enum { SURVEY_SHARE = 16 };

/* `setup` comes first, so that list_allowed_turns can cast its Setup pointer back to a Trial. */
typedef struct {
    Setup setup;
    const Course *course;
    Ideas forbidden;
} Trial;

int ramp_at(Ramp ramp, int number)
{
    int step = (number - 1) % CHAPTER_LENGTH;

    return ramp.first +
           ((ramp.last - ramp.first) * step + CHAPTER_LENGTH / 2 - 1) / (CHAPTER_LENGTH - 1);
}

int course_depth_at(int number)
{
    return (chapter_of(number) - 1) * GRADE_DEPTH +
           ramp_at((Ramp){-GRADE_DEPTH / 2, GRADE_DEPTH - 1}, number);
}

static int list_allowed_turns(const State *state, const Setup *setup, Plan turns[SEARCH_TURNS_MAX])
{
    const Trial *trial = (const Trial *)setup;
    int count = trial->course->search->list_turns(state, setup, turns);
    int kept = 0;

    for (int i = 0; i < count; i++)
        if (!(trial->course->ideas_of(state, setup, &turns[i], trial->forbidden) &
              trial->forbidden))
            turns[kept++] = turns[i];
    return kept;
}

/* The solution comes without its moves. */
static Solution solve_without(const Course *course, Ideas forbidden, const Setup *setup,
                              Budget *budget)
{
    Trial trial = {*setup, course, forbidden};
    Search search = *course->search;
    State opening = setup_opening(setup);

    if (forbidden)
        search.list_turns = list_allowed_turns;

    Solution solution = search_solve(&search, &opening, &trial.setup, budget);
    LIST_FREE(&solution.moves);
    return solution;
}

bool course_proves_par(const Course *course, const Setup *setup, Budget *budget)
{
    return solve_without(course, 0, setup, budget).turns == setup->par;
}

bool course_fits(const Course *course, Syllabus syllabus, const Setup *setup, Budget *budget)
{
    for (Ideas idea = 1; idea <= syllabus.needs; idea <<= 1)
        if ((syllabus.needs & idea) &&
            solve_without(course, idea, setup, budget).outcome != UNSOLVABLE)
            return false;
    return !syllabus.not_required ||
           solve_without(course, syllabus.not_required, setup, budget).turns == setup->par;
}

int course_merit(Rating rating, int number)
{
    return -8 * abs(rating.depth - course_depth_at(number)) - rating.load / 3 -
           max_int(0, rating.load - LOAD_MAX);
}

bool course_rate(int number, Budget *budget, Candidate *candidate, Survey *survey)
{
    Setup *setup = &candidate->setup;
    const Budget share = mode_puzzles(setup->rules)->budget / SURVEY_SHARE;
    const int meant = setup->par;
    Budget left = share;

    candidate->rating = rating_by_survey(setup, &left, survey);
    setup->par = candidate->rating.par;
    /* The survey's horizon depends on the par. */
    if (candidate->rating.is_measured && setup->par != meant)
        candidate->rating = rating_by_survey(setup, &left, survey);
    *budget -= share - left;
    candidate->merit = course_merit(candidate->rating, number);
    return candidate->rating.is_measured;
}

void course_polish(Polish polish, int changes, int number, Rng *rng, Budget *budget,
                   Candidate *candidate)
{
    for (; changes > 0 && *budget > 0; changes--) {
        Candidate changed = *candidate;

        if (polish.change(&changed.setup.board, rng) && polish.judge(number, budget, &changed) &&
            changed.merit >= candidate->merit)
            *candidate = changed;
    }
}
