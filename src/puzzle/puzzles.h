/* What a game provides for its puzzles, and what is then the same for all of them. */
#ifndef PUZZLE_PUZZLES_H
#define PUZZLE_PUZZLES_H

#include "core/game.h"
#include "puzzle/nudge.h"

/* A chapter's number is also the grade of its puzzles. Both, and puzzles, count from 1. */
enum { CHAPTER_COUNT = 6, CHAPTER_LENGTH = 10, LADDER_LENGTH = CHAPTER_COUNT * CHAPTER_LENGTH };

enum { CHAPTER_NAME_MAX = 16, CHAPTER_IDEA_MAX = 72 };

/* A tip may spend one part in this many of a game's budget, and a proof of par so many whole. */
enum { TIP_SHARE = 2, PROOF_BUDGETS = 2 };

typedef struct {
    const char *name;
    const char *idea; /* a sentence that explains it */
} Chapter;

typedef struct {
    Setup setup;    /* with its true par */
    int difficulty; /* puts a chapter in order */
    int merit;      /* the candidate with the most is chosen */
    Label note;     /* how it was graded, for a comment in the ladder */
} Candidate;

typedef struct Puzzles Puzzles;

struct Puzzles {
    const Rules *rules;
    const char *ladder; /* the text of ladder.txt */
    Chapter chapters[CHAPTER_COUNT];

    /* A game has either turns for the shared search, or a solver that works as search_solve. */
    const Search *search;
    Solution (*solve)(const State *start, const Setup *setup, Budget *budget);
    Budget budget; /* what takes about a second; the solver gets a multiple, and a tip a part */
    const Nudger *nudger;

    /*
     * Makes one try at a puzzle fit to be `number` in the ladder, and returns whether it is. The
     * candidate comes with default options. The work comes out of `budget`, and once that is spent
     * the try must end soon.
     */
    bool (*propose)(int number, Rng *rng, Budget *budget, Candidate *candidate);
    /* Whether two are too alike for one ladder. Left out, their boards are compared. */
    bool (*are_twins)(const Setup *a, const Setup *b);
};

static inline int chapter_of(int number)
{
    return (number - 1) / CHAPTER_LENGTH + 1;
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
 * A new puzzle of grade 1 to CHAPTER_COUNT, in about a second at most. `rules` may be any form of a
 * game that has puzzles.
 */
void puzzle_generate(const Rules *rules, int grade, uint64_t seed, Setup *setup);

/* One try by the game's `propose`, which it charges for even if that spent nothing. */
bool puzzle_propose(const Puzzles *puzzles, int number, Rng *rng, Budget *budget,
                    Candidate *candidate);

#endif
