/*
 * Visits every line of a puzzle, to estimate how a model player fares. The model skips turns that
 * the search's lower bound rules out, tries tempting turns first, and backs up from a failure.
 */
#ifndef PUZZLE_SURVEY_H
#define PUZZLE_SURVEY_H

#include "puzzle/search.h"

#define SURVEY_CERTAIN (UINT64_C(1) << 48)

/* What one wrong position adds to `tries`. */
enum { SURVEY_TRY = 16 };

/* The survey's figures for one position. */
typedef struct {
    int par;         /* SEARCH_NEVER if it cannot be won */
    int solutions;   /* in par; another order of the same turns counts as another */
    uint64_t way;    /* a hash of the turns that all those solutions share; 0 if they differ */
    uint64_t chance; /* of SURVEY_CERTAIN, that the model wins without backing up */
    int key;         /* the surprise of the best hidden turn on the model's likeliest way to win */
    int tries;       /* the wrong positions that the model visits before it wins or gives up */
} Prospects;

typedef struct {
    Prospects start;
    int first_turns;
    int winning_first_turns; /* those after which it can still be won */
} Survey;

/*
 * Counts only wins within `horizon` turns; SEARCH_DEPTH_MAX follows every line to its end. False if
 * the budget ran out.
 */
bool survey_take(const Search *search, const State *start, const Setup *setup, int horizon,
                 Budget *budget, Survey *survey);

/* Returns 10 * log2(whole / part), rounded down. */
int survey_surprise(uint64_t part, uint64_t whole);

#endif
