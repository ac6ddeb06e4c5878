/*
 * One racer's game: any game but a puzzle, with a finish line and a time limit laid over its rules.
 * It is won at the line. What would end it short of that deals the next board or costs a try.
 */
#ifndef CORE_RACING_H
#define CORE_RACING_H

#include "core/game.h"

enum { RACE_TRIES = 3, RACE_LIMIT = 240, RACE_LIMIT_MAX = 3600 /* in seconds */ };
enum { RACE_LINE_MAX = 100000000, RACE_COUNTDOWN = 3000 /* ms */ };

/* How a game is raced. Records depend on all but `line`, `rule` and `describe`. */
struct Racing {
    int line;         /* the usual one */
    const char *rule; /* what keeps progress and what costs a try, in three short lines */
    /* How far this board or game has come. It also measures an ordinary game, for a ghost. */
    int (*progress)(const State *state, const Setup *setup);
    /* That much progress in a few words: "3 targets". */
    Label (*describe)(int progress);

    bool has_one_try; /* instead of RACE_TRIES */
    /* A game of levels goes on with the one that was lost. */
    void (*retry)(State *state, const Setup *setup);
    /* A game of boards has no `retry`. This says whether an ended board's progress is kept. */
    bool (*passes)(const State *state);
    int turns; /* a try is lost after so many on one board; 0 for no limit */
};

/* A climb is raced for points, with one try. */
const Racing *racing_of(const Setup *setup);
int racing_tries(const Setup *setup);

/* A race to the usual line, with the usual limit and no rivals yet. */
Setup racing_setup(const Rules *rules, uint64_t seed);

static inline PlayTime racing_limit(const Setup *setup)
{
    return (PlayTime)setup->limit * 1000;
}

/* From 0, and in a race up to its line. */
int racing_progress(const Game *game);

/* For game_play, after each move or tick. It may end the game, or let an ended one go on. */
void racing_judge(State *state, RaceState *race, const Setup *setup, bool has_turned);

/* For a Racing.describe: "12 points", and "2.5 levels". */
Label racing_count(int count, const char *unit);
Label racing_count_tenths(int tenths, const char *unit);

/* "1st" */
Label racing_place(int place);

#endif
