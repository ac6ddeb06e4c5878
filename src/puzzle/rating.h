/*
 * How hard a puzzle is for a person: how well its idea is hidden, and how much there is to track.
 */
#ifndef PUZZLE_RATING_H
#define PUZZLE_RATING_H

#include "puzzle/survey.h"

/* Each grade spans GRADE_DEPTH, and a load above LOAD_MAX is drudgery. */
enum { GRADE_DEPTH = 10, LOAD_MAX = 100 };

typedef struct {
    Outcome outcome;
    int par;           /* if it is solved */
    bool is_measured;  /* it is solved, and the budget was enough for all that follows */
    bool has_one_way;  /* to win in par, whatever the order of the turns */
    int grade;         /* from 1 to CHAPTER_COUNT, by depth */
    bool is_too_heavy; /* by load */
    int depth, load;
} Rating;

/* How a game's survey becomes a rating. */
typedef struct {
    int spare_turns;                   /* how far past par a person follows a line */
    bool has_fixed_order;              /* the same turns in another order count as another way */
    int (*burden)(const Setup *setup); /* how much a person holds in mind in each position */
    int heaviest;                      /* the positions times the burden that make LOAD_MAX */
    int shallowest, deepest;           /* the surprise where grade 1 begins and the last ends */
} Scale;

/* For any puzzle that its rules accept, whatever par it claims. The work comes out of `budget`. */
Rating puzzle_rate(const Setup *setup, Budget *budget);

/* For a game with a search, and a setup with its true par. */
Rating rating_by_survey(const Setup *setup, Budget *budget, Survey *survey);

/* A measured rating with these figures. */
Rating rating_of(int par, bool has_one_way, int depth, int load);

#endif
