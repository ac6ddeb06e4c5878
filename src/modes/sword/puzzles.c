#include "puzzle/puzzles.h"

#include "modes/sword/puzzle_search.h"
#include "puzzle/ladder.h"

extern const char sword_ladder[];

/* Offers the ladder's first puzzle, until there is a generator. */
static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    (void)number, (void)rng, (void)budget;
    return ladder_puzzle(&sword_puzzle_rules, 1, &candidate->setup);
}

const Puzzles sword_puzzles = {
    .rules = &sword_puzzle_rules,
    .ladder = sword_ladder,
    .chapters =
        {{"One", "."}, {"Two", "."}, {"Three", "."}, {"Four", "."}, {"Five", "."}, {"Six", "."}},
    .search = &sword_search,
    .budget = 1000000,
    .propose = propose,
};
