#include "puzzle/puzzles.h"

#include "modes/get47/puzzle_rules.h"
#include "puzzle/ladder.h"

extern const char get47_ladder[];

/* Offers the ladder's first puzzle, until there is a generator. */
static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    (void)number, (void)rng, (void)budget;
    return ladder_puzzle(&get47_puzzle_rules, 1, &candidate->setup);
}

const Puzzles get47_puzzles = {
    .rules = &get47_puzzle_rules,
    .ladder = get47_ladder,
    .chapters =
        {{"One", "."}, {"Two", "."}, {"Three", "."}, {"Four", "."}, {"Five", "."}, {"Six", "."}},
    .search = &get47_search,
    .budget = 1000000,
    .propose = propose,
};
