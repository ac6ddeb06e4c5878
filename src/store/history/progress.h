/* How far the player has come up a game's ladder of puzzles. It is worked out from the results. */
#ifndef STORE_HISTORY_PROGRESS_H
#define STORE_HISTORY_PROGRESS_H

#include "puzzle/ladder.h"
#include "store/history/history.h"

/* How many unsolved puzzles of each chapter are open, so that one hard puzzle stops nobody. */
enum { OPEN_PUZZLES = 4 };

/* A tip still counts in a new attempt until its puzzle has been left alone for so long. */
enum { TIP_MEMORY_MINUTES = 10 };

typedef struct {
    Medal medal; /* the best so far */
    bool is_locked;
} PuzzleProgress;

/* The counts include the puzzles that the player solved and a later release replaced. */
typedef struct {
    int count; /* of puzzles; 0 for a game that has none */
    int solved;
    int medals[MEDAL_COUNT + 1];           /* by Medal */
    int latest;                            /* the number of the one last solved, or 0 */
    PuzzleProgress puzzles[LADDER_LENGTH]; /* puzzle N is at N - 1 */
} LadderProgress;

/* In all of these the history must be ready, and `rules` may be any form of the game. */

LadderProgress progress_of(const History *history, const Rules *rules);

/* The same for any ladder of LADDER_LENGTH. */
LadderProgress progress_on(const History *history, const Rules *rules, const LadderEntry entries[]);

/* The best medal won on any puzzle, in a ladder or not. */
Medal progress_medal(const History *history, const Setup *puzzle);

/* VERB_TIP or VERB_HINT if a recent attempt at the puzzle had one, and otherwise VERB_WAIT. */
uint8_t progress_recent_help(const History *history, const Setup *puzzle, int64_t now);

/* The next puzzle to play after `number`, going round, or 0 if all are solved. */
int progress_next(const LadderProgress *progress, int number);

#endif
