#include "puzzle/puzzles.h"

#include "modes/cluster/puzzle_rules.h"

extern const char cluster_ladder[];

static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    Setup *setup = &candidate->setup;
    int side = 3 + chapter_of(number) / 2;

    setup->board = board_empty(CLUSTER_SIZE, CLUSTER_SIZE);
    for (int i = 0; i < side * side; i++)
        setup->board.tiles[CLUSTER_SIZE - 1 - i / side][1 + i % side] =
            (Tile)(1 + rng_below(rng, 3));

    State opening = setup_opening(setup);
    Solution solution = search_solve(&cluster_search, &opening, setup, budget);

    LIST_FREE(&solution.moves);
    setup->par = candidate->difficulty = candidate->merit = solution.turns;
    return solution.outcome == SOLVED;
}

const Puzzles cluster_puzzles = {
    .rules = &cluster_puzzle_rules,
    .ladder = cluster_ladder,
    .chapters =
        {
            {"First falls", "Clear every tile. When a group goes, the tiles above it fall."},
            {"Patience", "A group that could go now may be needed to collect a stray tile."},
            {"Small first", "The largest group is a trap: a small clear must come before it."},
            {"Bridges", "Tiles far apart meet when just the right number below them go."},
            {"Four kinds", "With a fourth kind, every tile needs a plan."},
            {"One way", "Nearly every move loses. Work back from the last group."},
        },
    .search = &cluster_search,
    .budget = 1500000,
    .propose = propose,
};
