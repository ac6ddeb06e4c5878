/*
 * The exhaustive search that proves a par. It plays by the real rules, and suits any game in which
 * no position can come twice.
 */
#ifndef PUZZLE_SEARCH_H
#define PUZZLE_SEARCH_H

#include "core/rules.h"

enum { SEARCH_TURNS_MAX = 160, SEARCH_DEPTH_MAX = 64, SEARCH_NEVER = 255 };

typedef struct {
    /* Lists one way to each position that a turn can reach. There is none at a dead end. */
    int (*list_turns)(const State *state, const Setup *setup, Plan turns[SEARCH_TURNS_MAX]);
    /* A hash of everything that the rest of the game depends on, between two turns. */
    uint64_t (*key)(const State *state);
    /* No win takes fewer turns than this, which is SEARCH_NEVER if there is none. Optional. */
    int (*at_least)(const State *state, const Setup *setup);
    const char *hopeless; /* what to tell the player when `at_least` finds no win */
    /* How good a turn looks to a player who does not look ahead. Only a survey asks. */
    int (*appeal)(const State *before, const State *after, const Setup *setup);
} Search;

typedef enum { SOLVED, UNSOLVABLE, GAVE_UP } Outcome;

typedef struct {
    Outcome outcome;
    int turns;
    MoveList moves; /* without times; the caller frees them */
} Solution;

/* How many more turns may be tried. It bounds time by a count, so that results never vary. */
typedef int32_t Budget;

/* A shortest way to win a game that is being played. What it looks at comes out of `budget`. */
Solution search_solve(const Search *search, const State *start, const Setup *setup, Budget *budget);

/* Only whether there is a win, from a game that may be won already. */
Outcome search_outcome(const Search *search, const State *start, const Setup *setup,
                       Budget *budget);

/* The position after a listed turn. */
State search_after(const State *state, const Setup *setup, const Plan *turn);

/* Calls search->at_least if there is one. A game that is won gives 0. */
int search_at_least(const Search *search, const State *state, const Setup *setup);

/* For keys: folds `count` bytes into `hash`, which may start as any number. */
uint64_t search_hash(uint64_t hash, const void *bytes, size_t count);

#endif
