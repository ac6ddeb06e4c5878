#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/ladder.h"

/* The search stops early once it has this many to choose from. */
enum { CHOICES = 4 };

bool puzzle_propose(const Puzzles *puzzles, int number, Rng *rng, Budget *budget,
                    Candidate *candidate)
{
    *candidate = (Candidate){0};
    setup_init(&candidate->setup, puzzles->rules, 0);
    --*budget;
    return puzzles->propose(number, rng, budget, candidate);
}

void puzzle_generate(const Rules *rules, int grade, uint64_t seed, Setup *setup)
{
    const Puzzles *puzzles = mode_puzzles(rules);
    Budget budget = puzzles->budget;
    Rng rng = {seed};
    /* The middle of a chapter: past its gentle start, and not so rare as its end. */
    int number = (grade - 1) * CHAPTER_LENGTH + CHAPTER_LENGTH / 2 + 1;
    int found = 0;
    int best = 0;

    while (budget > 0 && found < CHOICES) {
        Candidate candidate;

        if (puzzle_propose(puzzles, number, &rng, &budget, &candidate) &&
            (found++ == 0 || candidate.merit > best)) {
            best = candidate.merit;
            *setup = candidate.setup;
        }
    }
    if (found > 0)
        text_format(setup->puzzle, sizeof setup->puzzle, "grade-%d", grade);
    else /* One from the chapter is better than a longer wait. */
        ladder_puzzle(rules, grade * CHAPTER_LENGTH - rng_below(&rng, CHAPTER_LENGTH), setup);
}
