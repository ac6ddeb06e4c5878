#include "puzzle/course.h"

#include "core/text.h"

/* A search hands its setup to list_turns, which can so find the rest of this. */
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

int course_surprise(float chance)
{
    const float tenth_of_doubling = 1.0717735F;
    int tenths = 0;

    for (; chance < 0.99F; tenths++)
        chance *= tenth_of_doubling;
    return tenths;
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

bool course_grade(const Course *course, int aim, Budget *budget, Candidate *candidate,
                  Survey *survey)
{
    Setup *setup = &candidate->setup;
    State opening = setup_opening(setup);

    if (!survey_take(course->search, &opening, setup, SEARCH_DEPTH_MAX, budget, survey) ||
        survey->start.par == SEARCH_NEVER)
        return false;
    setup->par = survey->start.par;

    /* A greedy player who never wins is taken for one who now and then plays at random. */
    float random = survey->start.random_chance;
    float greedy = survey->start.greedy_chance;
    candidate->difficulty =
        5 * setup->par + (course_surprise(random) + course_surprise((3 * greedy + random) / 4)) / 2;
    candidate->merit = -abs(candidate->difficulty - aim);
    text_format(candidate->note.text, sizeof candidate->note.text,
                "won: 1 in %.0f at random, %.0f%% greedily", 1 / random, 100 * greedy);
    return true;
}
