/* cluster's course: what each chapter teaches, and how a heap is graded for it. */
#include "puzzle/puzzles.h"

#include "core/text.h"
#include "modes/cluster/puzzle/heap.h"
#include "modes/cluster/puzzle/rules.h"
#include "modes/cluster/puzzle/search.h"
#include "puzzle/twins.h"

extern const char cluster_ladder[];

/* What it costs to build a heap, and how many puzzles at the start cannot be lost. */
enum { BUILDING_COST = 30, SAFE_PUZZLES = 3 };

typedef struct {
    Ramp tiles, par, difficulty;
    int kinds;
    int swaps; /* to try on a heap, where good ones are too rare to come by chance */
    bool has_trio;
    bool has_one_opening;
} Stage;

typedef enum { UNFIT, PROMISING, FIT } Fit;

static const Stage stages[CHAPTER_COUNT] = {
    {{8, 19}, {2, 5}, {8, 70}, .kinds = 3},
    {{13, 23}, {3, 6}, {35, 100}, .kinds = 3},
    {{17, 27}, {4, 7}, {65, 135}, .kinds = 3},
    {{19, 30}, {5, 8}, {90, 170}, .kinds = 3},
    {{23, 34}, {6, 9}, {120, 210}, .kinds = 4, .has_trio = true},
    {{31, 42}, {8, 11}, {240, 440}, .kinds = 4, .swaps = 200, .has_one_opening = true},
};

/* How far the kinds are from equal shares, or -1 if the heap is not as designed. */
static int count_imbalance(const Board *board, HeapDesign design)
{
    Bits by_tile[CLUSTER_KINDS + 1] = {0};
    Bits trio;
    int fewest = BOARD_MAX_CELLS;
    int most = 0;

    bits_sort_tiles(board, by_tile);
    for (int kind = 1; kind <= design.kinds - design.has_trio; kind++) {
        fewest = min_int(fewest, bits_count(by_tile[kind]));
        most = max_int(most, bits_count(by_tile[kind]));
    }
    trio = design.has_trio ? by_tile[design.kinds] : 0;
    return fewest == 0 || (trio & bits_around(trio)) ? -1 : most - fewest;
}

static bool has_right_choices(const Survey *survey, const Stage *stage, int number)
{
    if (number <= SAFE_PUZZLES)
        return survey->start.random_chance > 0.99F && survey->first_turns < survey->start.par;
    if (stage->has_one_opening)
        return survey->winning_first_turns == 1 && survey->first_turns >= 4 &&
               survey->start.greedy_chance < 0.01F;
    return survey->winning_first_turns < survey->first_turns &&
           survey->start.greedy_chance < (number <= CHAPTER_LENGTH / 2 ? 0.8F : 0.3F);
}

static HeapDesign design_for(int number)
{
    const Stage *stage = &stages[chapter_of(number) - 1];

    return (HeapDesign){
        .tiles = ramp_at(stage->tiles, number),
        .kinds = number == 1 ? 2 : stage->kinds,
        .has_trio = stage->has_trio,
        .is_mirrored = number <= SAFE_PUZZLES || (chapter_of(number) <= 4 && number % 5 == 3),
    };
}

/* Fills in the figures of a heap that could be puzzle `number`. Its merit is at most 0. */
static Fit grade(Candidate *candidate, int number, Budget *budget)
{
    const Stage *stage = &stages[chapter_of(number) - 1];
    Setup *setup = &candidate->setup;
    State opening = setup_opening(setup);
    int imbalance = count_imbalance(&setup->board, design_for(number));
    int par = ramp_at(stage->par, number);
    int aim = ramp_at(stage->difficulty, number);
    Survey plain;
    Survey careful;

    if (imbalance < 0 ||
        !survey_take(&cluster_search, &opening, setup, SEARCH_DEPTH_MAX, budget, &plain) ||
        abs(plain.start.par - par) > 1)
        return UNFIT;

    bool has_choices = has_right_choices(&plain, stage, number);
    if ((!has_choices && stage->swaps == 0) ||
        !survey_take(&cluster_careful_search, &opening, setup, SEARCH_DEPTH_MAX, budget, &careful))
        return UNFIT;

    /* A wrong move that care alone does not avoid calls for looking ahead, so it counts most. */
    setup->par = plain.start.par;
    candidate->difficulty = 4 * setup->par + course_surprise(plain.start.random_chance) +
                            2 * course_surprise(careful.start.greedy_chance);
    candidate->merit = -abs(candidate->difficulty - aim) - 12 * abs(setup->par - par) - imbalance -
                       course_surprise(1 / plain.start.solutions) / 3 - (has_choices ? 0 : 40);
    text_format(candidate->note.text, sizeof candidate->note.text,
                "won: %.3g%% at random, %.3g%% with care, %.3g%% greedily",
                100 * plain.start.random_chance, 100 * careful.start.greedy_chance,
                100 * plain.start.greedy_chance);
    return has_choices && 3 * abs(candidate->difficulty - aim) <= aim &&
                   course_fits(&cluster_course, cluster_course.chapters[chapter_of(number) - 1],
                               setup, budget)
               ? FIT
               : PROMISING;
}

static void swap_neighbours(Board *board, Rng *rng)
{
    for (;;) {
        int column = rng_below(rng, CLUSTER_SIZE);
        Cell cell = {column, rng_below(rng, CLUSTER_SIZE)};
        Cell other = cell_step(cell, (Direction)rng_below(rng, DIRECTION_COUNT));

        if (board_has(board, other) && board_at(board, cell) != TILE_EMPTY &&
            board_at(board, other) != TILE_EMPTY &&
            board_at(board, cell) != board_at(board, other)) {
            board_swap(board, cell, other);
            return;
        }
    }
}

static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    HeapDesign design = design_for(number);

    *budget -= BUILDING_COST;
    if (!cluster_build_heap(&design, rng, &candidate->setup.board))
        return false;

    Fit fit = grade(candidate, number, budget);
    for (int i = 0; i < stages[chapter_of(number) - 1].swaps && fit != UNFIT && *budget > 0; i++) {
        Candidate changed = *candidate;

        swap_neighbours(&changed.setup.board, rng);

        Fit changed_fit = grade(&changed, number, budget);
        if (changed_fit > fit || (changed_fit == fit && changed.merit >= candidate->merit)) {
            *candidate = changed;
            fit = changed_fit;
        }
    }
    return fit == FIT;
}

/* Each puzzle of the ladder has an outline of its own. */
static bool are_twins(const Setup *a, const Setup *b)
{
    bool has_same_outline = true;

    FOR_EACH_CELL (cell, &a->board)
        has_same_outline &= !board_at(&a->board, cell) == !board_at(&b->board, cell);
    return has_same_outline || twins_boards(&a->board, &b->board);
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
    .budget = 1200000,
    .nudger = &cluster_nudger,
    .propose = propose,
    .are_twins = are_twins,
};
