/* What a game provides for its puzzles, and what is then the same for all of them. */
#ifndef PUZZLE_PUZZLES_H
#define PUZZLE_PUZZLES_H

#include "core/date.h"
#include "core/game.h"
#include "puzzle/nudge.h"
#include "puzzle/rating.h"

/* A chapter's number is also the grade of its puzzles. Both, and puzzles, count from 1. */
enum { CHAPTER_COUNT = 6, CHAPTER_LENGTH = 10, LADDER_LENGTH = CHAPTER_COUNT * CHAPTER_LENGTH };

enum { CHAPTER_NAME_MAX = 16, CHAPTER_IDEA_MAX = 72 };

/* A tip may spend 1 / TIP_SHARE of a game's budget, and a proof of par PROOF_BUDGETS budgets. */
enum { TIP_SHARE = 2, PROOF_BUDGETS = 2 };

typedef struct {
    const char *name;
    const char *idea; /* a sentence that explains it */
} Chapter;

typedef struct {
    Setup setup; /* with its true par */
    Rating rating;
    int merit; /* the candidate with the most is chosen */
} Candidate;

typedef struct Puzzles Puzzles;

struct Puzzles {
    const Rules *rules;
    const char *ladder; /* the text of ladder.txt */
    Chapter chapters[CHAPTER_COUNT];
    const char *first_ideas[CHAPTER_LENGTH]; /* for those of chapter 1 that have their own */

    /* Days whose daily is drawn again, since `make check-dailies` found a twin. NULL, or ends in 0.
     */
    const Day *redrawn_days;

    /* A game has either turns for the shared search, or a solver that works as search_solve. */
    const Search *search;
    Solution (*solve)(const State *start, const Setup *setup, Budget *budget);
    Budget budget; /* the work of about one second */
    const Nudger *nudger;

    /* A game with a solver of its own also measures for itself, given the true par. */
    Scale scale;
    Rating (*measure)(const Setup *setup, Budget *budget);

    /*
     * Makes one try at a puzzle fit to be `number` in the ladder, and returns whether it is. The
     * candidate comes with default options. The work comes out of `budget`, and once that is spent
     * the try must end soon.
     */
    bool (*propose)(int number, Rng *rng, Budget *budget, Candidate *candidate);
};

static inline int chapter_of(int number)
{
    return (number - 1) / CHAPTER_LENGTH + 1;
}

/* The sentence for puzzle `number` of a ladder, or for a fresh one of `grade` if that is 0. */
static inline const char *puzzle_idea(const Puzzles *puzzles, int grade, int number)
{
    const char *own = grade == 1 && number > 0 ? puzzles->first_ideas[number - 1] : NULL;

    return own ? own : puzzles->chapters[grade - 1].idea;
}

/* A shortest way to win from `start`, by whichever solver the game has. */
Solution puzzle_solve(const State *start, const Setup *setup, Budget *budget);

/* What to tell a player who asks for a tip. */
typedef struct {
    Outcome outcome; /* UNSOLVABLE if not even the opening can be won */
    int undos;       /* how many lead back to a position that can be won; 0 if this one can */
    Plan plan;       /* the next turn of a shortest win, if there is one from here */
    Nudge nudge;     /* where to look, or why to undo */
} Advice;

/* Why there is no win from here, if the rules or a glance can tell; else NULL. */
const char *puzzle_dead_end(const Game *game);

/* For a puzzle that is being played. It is pure, and takes a fraction of a second. */
Advice puzzle_advise(const Game *game);

/*
 * A new puzzle that has chapter `grade`'s idea and is rated at that grade, with its par proved and
 * a load that is not too great. The seed alone decides it. `rules` may be any form of a game that
 * has puzzles.
 */
void puzzle_generate(const Rules *rules, int grade, uint64_t seed, Setup *setup);

/* One try by the game's `propose`. It fails too if the puzzle is too heavy. */
bool puzzle_propose(const Puzzles *puzzles, int number, Rng *rng, Budget *budget,
                    Candidate *candidate);

#endif
