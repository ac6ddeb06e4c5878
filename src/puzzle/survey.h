/* Goes through every way to play a puzzle, to tell how hard it is. */
#ifndef PUZZLE_SURVEY_H
#define PUZZLE_SURVEY_H

#include "puzzle/search.h"

/* What can come of a position. */
typedef struct {
    int par;             /* SEARCH_NEVER if it cannot be won */
    float solutions;     /* in par; another order of the same turns counts as another */
    float random_chance; /* that a player wins who takes any turn */
    float greedy_chance; /* that one wins who takes any of the turns with the most appeal */
} Prospects;

typedef struct {
    Prospects start;
    int positions;
    int first_turns;
    int winning_first_turns; /* those after which it can still be won */
} Survey;

/*
 * Counts only wins within `horizon` turns; SEARCH_DEPTH_MAX follows every line to its end. False if
 * the budget ran out.
 */
bool survey_take(const Search *search, const State *start, const Setup *setup, int horizon,
                 Budget *budget, Survey *survey);

#endif
