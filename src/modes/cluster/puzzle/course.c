/* cluster's course: what each chapter teaches, and how a heap is graded for it. */
#include "puzzle/puzzles.h"

#include "modes/cluster/puzzle/heap.h"
#include "modes/cluster/puzzle/rules.h"
#include "modes/cluster/puzzle/search.h"

extern const char cluster_ladder[];

/*
 * The budget that building a heap costs, and the merit lost by a heap without its chapter's idea.
 */
enum { BUILDING_COST = 30, MISFIT = 1000 };

typedef struct {
    Ramp tiles, par;
    int kinds;
    int swaps; /* to try on a heap, where good ones are too rare to come by chance */
    bool has_trio;
    bool has_one_opening;
} Stage;

static const Stage stages[CHAPTER_COUNT] = {
    {{8, 19}, {2, 5}, .kinds = 3},
    {{13, 23}, {3, 6}, .kinds = 3},
    {{17, 25}, {4, 6}, .kinds = 3, .swaps = 20},
    {{19, 27}, {5, 7}, .kinds = 3, .swaps = 40},
    {{23, 30}, {6, 8}, .kinds = 4, .swaps = 80, .has_trio = true},
    {{26, 32}, {7, 8}, .kinds = 4, .swaps = 200, .has_one_opening = true},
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

static bool has_right_choices(const Survey *survey, const Stage *stage)
{
    if (stage->has_one_opening)
        return survey->winning_first_turns == 1 && survey->first_turns >= 3;
    return survey->winning_first_turns < survey->first_turns;
}

static HeapDesign design_for(int number)
{
    const Stage *stage = &stages[chapter_of(number) - 1];

    return (HeapDesign){
        .tiles = ramp_at(stage->tiles, number),
        .kinds = stage->kinds,
        .has_trio = stage->has_trio,
        .is_mirrored = chapter_of(number) <= 4 && number % 5 == 3,
    };
}

static bool judge(int number, Budget *budget, Candidate *candidate)
{
    const Stage *stage = &stages[chapter_of(number) - 1];
    const Setup *setup = &candidate->setup;
    int imbalance = count_imbalance(&setup->board, design_for(number));
    int par = ramp_at(stage->par, number);
    Survey survey;

    if (imbalance < 0 || !course_rate(number, budget, candidate, &survey) ||
        abs(setup->par - par) > 1)
        return false;
    candidate->merit -= 6 * abs(setup->par - par) + imbalance;
    if (!has_right_choices(&survey, stage) ||
        !course_fits(&cluster_course, cluster_course.chapters[chapter_of(number) - 1], setup,
                     budget))
        candidate->merit -= MISFIT;
    return true;
}

static bool swap_neighbours(Board *board, Rng *rng)
{
    for (;;) {
        int column = rng_below(rng, CLUSTER_SIZE);
        Cell cell = {column, rng_below(rng, CLUSTER_SIZE)};
        Cell other = cell_step(cell, (Direction)rng_below(rng, DIRECTION_COUNT));

        if (board_has(board, other) && board_at(board, cell) != TILE_EMPTY &&
            board_at(board, other) != TILE_EMPTY &&
            board_at(board, cell) != board_at(board, other)) {
            board_swap(board, cell, other);
            return true;
        }
    }
}

static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    const Stage *stage = &stages[chapter_of(number) - 1];
    HeapDesign design = design_for(number);

    *budget -= BUILDING_COST;
    candidate->setup.par = ramp_at(stage->par, number);
    if (!cluster_build_heap(&design, rng, &candidate->setup.board) ||
        !judge(number, budget, candidate))
        return false;
    course_polish((Polish){swap_neighbours, judge}, stage->swaps, number, rng, budget, candidate);
    return candidate->merit > -MISFIT;
}

static int burden(const Setup *setup)
{
    return cluster_tiles_left(&setup->board);
}

/* Heaps are small enough for two to be twins by chance. This is checked to the end of 2031. */
static const Day redrawn_days[] = {
    20270802, 20270804, 20280124, 20280206, 20280303, 20280704, 20280814, 20280815, 20281113,
    20281116, 20281211, 20290214, 20290214, 20290226, 20290328, 20290402, 20290404, 20290513,
    20290912, 20300128, 20300204, 20300226, 20300306, 20300321, 20300826, 20301018, 20301111,
    20301122, 20301210, 20310304, 20310414, 20310528, 20310613, 20310618, 20311201, 0,
};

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
    .redrawn_days = redrawn_days,
    .search = &cluster_search,
    .budget = 1200000,
    .nudger = &cluster_nudger,
    .scale = {.spare_turns = SEARCH_DEPTH_MAX,
              .burden = burden,
              .heaviest = 1000,
              .shallowest = 32,
              .deepest = 122},
    .propose = propose,
};
