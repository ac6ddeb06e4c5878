/* cluster's course: what each chapter teaches, and how a heap is graded for it. */
#include "puzzle/puzzles.h"

#include "core/text.h"
#include "modes/cluster/puzzle_heap.h"
#include "modes/cluster/puzzle_rules.h"
#include "modes/cluster/puzzle_search.h"
#include "puzzle/survey.h"

extern const char cluster_ladder[];

/* What it costs to build a heap, and how many puzzles at the start cannot be lost. */
enum { BUILDING_COST = 30, SAFE_PUZZLES = 3 };

enum { WAITING = CLUSTER_WAITING, HASTE = CLUSTER_HASTE, BREAKING = CLUSTER_BREAKING };

/* A figure at a chapter's first puzzle and at its last. */
typedef struct {
    int first, last;
} Ramp;

typedef struct {
    Ramp tiles, par, difficulty;
    int kinds;
    unsigned needs;  /* there is no win without each of these ideas */
    unsigned spares; /* there is one without any of these, which come later */
    bool has_trio;
    bool has_one_opening;
} Stage;

static const Stage stages[CHAPTER_COUNT] = {
    {{8, 19}, {2, 5}, {8, 70}, 3, .spares = WAITING | HASTE | BREAKING},
    {{13, 23}, {3, 6}, {35, 100}, 3, .needs = WAITING, .spares = HASTE | BREAKING},
    {{17, 27}, {4, 7}, {65, 135}, 3, .needs = HASTE, .spares = BREAKING},
    {{19, 30}, {5, 8}, {90, 170}, 3, .needs = BREAKING},
    {{23, 34}, {6, 9}, {120, 210}, 4, .has_trio = true},
    {{32, 43}, {8, 11}, {210, 360}, 4, .needs = WAITING | BREAKING, .has_one_opening = true},
};

static int ramp_at(Ramp ramp, int number)
{
    int step = (number - 1) % CHAPTER_LENGTH;

    return ramp.first +
           ((ramp.last - ramp.first) * step + CHAPTER_LENGTH / 2 - 1) / (CHAPTER_LENGTH - 1);
}

/* Ten for each time that a chance must double to become a certainty. It must not be 0. */
static int surprise(float chance)
{
    const float tenth_of_doubling = 1.0717735F;
    int tenths = 0;

    for (; chance < 0.99F; tenths++)
        chance *= tenth_of_doubling;
    return tenths;
}

/* How far the kinds are from equal shares, or -1 if the heap is not as designed. */
static int count_imbalance(const Board *board, const HeapDesign *design)
{
    Bits by_tile[CLUSTER_KINDS + 1] = {0};
    Bits trio;
    int fewest = BOARD_MAX_CELLS;
    int most = 0;

    bits_sort_tiles(board, by_tile);
    for (int kind = 1; kind <= design->kinds - design->has_trio; kind++) {
        fewest = min_int(fewest, bits_count(by_tile[kind]));
        most = max_int(most, bits_count(by_tile[kind]));
    }
    trio = design->has_trio ? by_tile[design->kinds] : 0;
    return fewest == 0 || (trio & bits_around(trio)) ? -1 : most - fewest;
}

static bool has_right_choices(const Survey *survey, const Stage *stage, int number)
{
    if (number <= SAFE_PUZZLES)
        return survey->start.random_chance > 0.99F && survey->first_turns < survey->start.par;
    if (stage->has_one_opening && (survey->winning_first_turns > 1 || survey->first_turns < 4))
        return false;
    return survey->winning_first_turns < survey->first_turns &&
           (chapter_of(number) <= 2 || survey->start.greedy_chance < 0.2F);
}

static bool has_right_ideas(const Setup *setup, const Stage *stage, Budget *budget)
{
    for (unsigned idea = 1; idea <= stage->needs; idea <<= 1)
        if ((stage->needs & idea) && cluster_solve_without(idea, setup, budget) != UNSOLVABLE)
            return false;
    return !stage->spares || cluster_solve_without(stage->spares, setup, budget) == SOLVED;
}

static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    const Stage *stage = &stages[chapter_of(number) - 1];
    HeapDesign design = {
        .tiles = ramp_at(stage->tiles, number),
        .kinds = number == 1 ? 2 : stage->kinds,
        .has_trio = stage->has_trio,
        .is_mirrored = number <= SAFE_PUZZLES || (chapter_of(number) <= 4 && number % 5 == 3),
    };
    Setup *setup = &candidate->setup;
    Survey plain;
    Survey careful;

    *budget -= BUILDING_COST;
    if (!cluster_build_heap(&design, rng, &setup->board))
        return false;

    State opening = setup_opening(setup);
    int imbalance = count_imbalance(&setup->board, &design);
    int par = ramp_at(stage->par, number);

    if (imbalance < 0 ||
        !survey_take(&cluster_search, &opening, setup, SEARCH_DEPTH_MAX, budget, &plain) ||
        abs(plain.start.par - par) > 1 || !has_right_choices(&plain, stage, number) ||
        !has_right_ideas(setup, stage, budget) ||
        !survey_take(&cluster_careful_search, &opening, setup, SEARCH_DEPTH_MAX, budget, &careful))
        return false;

    /* A wrong move that care alone does not avoid calls for looking ahead, so it counts most. */
    int aim = ramp_at(stage->difficulty, number);
    setup->par = plain.start.par;
    candidate->difficulty = 4 * setup->par + surprise(plain.start.random_chance) +
                            2 * surprise(careful.start.greedy_chance);
    candidate->merit = -abs(candidate->difficulty - aim) - 6 * abs(setup->par - par) - imbalance -
                       surprise(1 / plain.start.solutions) / 3;
    text_format(candidate->note.text, sizeof candidate->note.text,
                "won 1 in %.0f at random, 1 in %.0f with care, %.0f%% greedily",
                1 / plain.start.random_chance, 1 / careful.start.greedy_chance,
                100 * plain.start.greedy_chance);
    return 3 * candidate->difficulty >= 2 * aim && 2 * candidate->difficulty <= 3 * aim;
}

const Puzzles cluster_puzzles = {
    .rules = &cluster_puzzle_rules,
    .ladder = cluster_ladder,
    .chapters =
        {
            {"Falling", "Clear every tile. Look at what will fall when a group goes."},
            {"Patience", "Leave a group standing until a stray tile has come to join it."},
            {"Haste", "Waiting can be a trap: some groups must go before they grow."},
            {"Breaking up", "Let a fall tear a group apart: its tiles are needed elsewhere."},
            {"Reunion", "One kind has just three tiles. Work out where they can meet."},
            {"One way in", "Only one first move wins, and it takes all that you have learnt."},
        },
    .search = &cluster_search,
    .budget = 1000000,
    .propose = propose,
};
