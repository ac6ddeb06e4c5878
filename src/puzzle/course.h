/* What makes a ladder a course: ideas that a puzzle cannot do without, and figures that rise. */
#ifndef PUZZLE_COURSE_H
#define PUZZLE_COURSE_H

#include "puzzle/puzzles.h"
#include "puzzle/survey.h"

/* A set of a game's ideas, with a bit for each. */
typedef unsigned Ideas;

/* A figure at a chapter's first puzzle and at its last. */
typedef struct {
    int first, last;
} Ramp;

typedef struct {
    Ideas needs;        /* there is no win without each of these */
    Ideas not_required; /* a win in par needs none of these, which come later or are unfair */
} Syllabus;

typedef struct {
    const Search *search;
    /* Which of `wanted` a listed turn uses. It may name others too. */
    Ideas (*ideas_of)(const State *state, const Setup *setup, const Plan *turn, Ideas wanted);
    Syllabus chapters[CHAPTER_COUNT];
} Course;

/* The figure at puzzle `number` of the ladder. */
int ramp_at(Ramp ramp, int number);

/* Ten for each time that a chance must double to become a certainty. It must not be 0. */
int course_surprise(float chance);

/* Whether the setup's par is the true one. False if the budget runs out. */
bool course_proves_par(const Course *course, const Setup *setup, Budget *budget);

/* Whether a puzzle, which has its true par, keeps to a syllabus. False if the budget runs out. */
bool course_fits(const Course *course, Syllabus syllabus, const Setup *setup, Budget *budget);

/*
 * Fills in a candidate's par and note, and its difficulty by how seldom random and greedy play win.
 * Its merit is 0 if that is `aim`, and less otherwise. False if it cannot be won within the budget.
 */
bool course_grade(const Course *course, int aim, Budget *budget, Candidate *candidate,
                  Survey *survey);

#endif
