/* Checks that a puzzle needs its chapter's ideas, and sets how difficulty rises along a ladder. */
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

/* The depth that puzzle `number` aims at. A chapter begins below its grade, and ends at the top. */
int course_depth_at(int number);

/* Whether the setup's par is the true one. False if the budget runs out. */
bool course_proves_par(const Course *course, const Setup *setup, Budget *budget);

/* Whether a puzzle, which has its true par, keeps to a syllabus. False if the budget runs out. */
bool course_fits(const Course *course, Syllabus syllabus, const Setup *setup, Budget *budget);

/* Scores a puzzle for its place: 0 if it has the depth wanted and no load, and otherwise less. */
int course_merit(Rating rating, int number);

/*
 * Fills in a candidate's par, rating and merit. It comes with the par that its generator aimed at.
 * False if it cannot be won in about that many turns, or has far too many positions.
 */
bool course_rate(int number, Budget *budget, Candidate *candidate, Survey *survey);

/* How a game improves on a puzzle, where good ones seldom come by chance. */
typedef struct {
    bool (*change)(Board *board, Rng *rng); /* slightly; false if the board is spoilt */
    bool (*judge)(int number, Budget *budget, Candidate *candidate); /* as course_rate */
} Polish;

/* Tries some changes to a judged candidate, and keeps each that has no less merit. */
void course_polish(Polish polish, int changes, int number, Rng *rng, Budget *budget,
                   Candidate *candidate);

#endif
