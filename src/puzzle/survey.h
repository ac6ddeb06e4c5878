/*
 * Goes through every way to play a puzzle, and follows a model of a person through them. The model
 * sees at a glance what the search's lower bound sees, tries tempting turns sooner than others, and
 * backs up from a failure.
 */
#ifndef PUZZLE_SURVEY_H
#define PUZZLE_SURVEY_H

#include "puzzle/search.h"

#define SURVEY_CERTAIN (UINT64_C(1) << 48)

/* What one wrong position adds to `tries`. */
enum { SURVEY_TRY = 16 };

/* What can come of a position. */
typedef struct {
    int par;         /* SEARCH_NEVER if it cannot be won */
    int solutions;   /* in par; another order of the same turns counts as another */
    uint64_t way;    /* a hash of the turns of every one of those, or 0 if their turns differ */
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
