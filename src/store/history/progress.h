/* How far the player has come up a game's ladder of puzzles. It is worked out from the results. */
#ifndef STORE_HISTORY_PROGRESS_H
#define STORE_HISTORY_PROGRESS_H

#include "puzzle/ladder.h"
#include "store/history/history.h"

/* How many unsolved puzzles are open at once, so that one hard puzzle stops nobody. */
enum { OPEN_PUZZLES = 4 };

typedef enum { PUZZLE_LOCKED, PUZZLE_OPEN, PUZZLE_SOLVED, PUZZLE_PERFECT } PuzzleMark;

typedef struct {
    PuzzleMark mark;
    int par;
    const PastGame *best; /* NULL until it is solved; good until the history is read again */
} PuzzleProgress;

typedef struct {
    int count;                             /* of puzzles; 0 for a game that has none */
    int solved, perfect;                   /* the solved include the perfect */
    int others_solved;                     /* games won on puzzles that are not in the ladder */
    PuzzleProgress puzzles[LADDER_LENGTH]; /* puzzle N is at N - 1 */
} LadderProgress;

/* `rules` may be any form of the game. The history must be ready. */
LadderProgress progress_of(const History *history, const Rules *rules);

/* Just its `solved`. The ladder is read only if some puzzle of the game has been won. */
int progress_count_solved(const History *history, const Rules *rules);

/* The next puzzle to play after `number`, going round, or 0 if all are solved. */
int progress_next(const LadderProgress *progress, int number);

#endif
