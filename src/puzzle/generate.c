#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/puzzles.h"

enum {
    FIRST_STEP = 5, /* earlier places in a chapter are easier than its grade */
    STEP_COUNT = 5,
    PLACE_SHARE = 8, /* each place is tried for one part in this many of the budget */
    TRY_SHARES = 3,  /* but a try that has begun may go on to this many parts */
};

bool puzzle_propose(const Puzzles *puzzles, int number, Rng *rng, Budget *budget,
                    Candidate *candidate)
{
    *candidate = (Candidate){0};
    setup_init(&candidate->setup, puzzles->rules, 0);
    --*budget; /* even for a try that spends nothing */
    return puzzles->propose(number, rng, budget, candidate) && !candidate->rating.is_too_heavy;
}

void puzzle_generate(const Rules *rules, int grade, uint64_t seed, Setup *setup)
{
    const Puzzles *puzzles = mode_puzzles(rules);
    const Budget share = puzzles->budget / PLACE_SHARE;
    Rng rng = rng_branch(seed, (uint64_t)grade);

    for (;;) {
        int number = (grade - 1) * CHAPTER_LENGTH + FIRST_STEP + rng_below(&rng, STEP_COUNT);
        Candidate candidate;

        for (Budget budget = share * TRY_SHARES; budget > share * (TRY_SHARES - 1);) {
            if (puzzle_propose(puzzles, number, &rng, &budget, &candidate) &&
                candidate.rating.grade == grade && candidate.rating.depth >= 0) {
                *setup = candidate.setup;
                text_format(setup->puzzle, sizeof setup->puzzle, "grade-%d", grade);
                return;
            }
        }
    }
}
