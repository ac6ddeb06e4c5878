/* Makes get47's puzzles: a heap is dealt, a line is played on it, and its score is the target. */
#include "puzzle/puzzles.h"

#include <string.h>

#include "modes/get47/puzzle/ideas.h"
#include "modes/get47/puzzle/rules.h"

extern const char get47_ladder[];

enum { TARGET_MAX = 99, RENUMBERINGS = 8 };

/* No sum of runs is farther from 0 than this. */
enum { SUM_MAX = GET47_DIGITS * GET47_SIZE * GET47_SIZE };

/* What dealing a heap and playing a turn on it cost, as positions of a search. */
enum { DEALING_COST = 8, TURN_COST = 4 };

typedef struct {
    Ramp tiles, digits, par;
    int sums;    /* at most, as count_sums counts them */
    int changes; /* of single tiles to try on a puzzle, where good ones seldom come by chance */
} Stage;

static const Stage stages[CHAPTER_COUNT] = {
    {{7, 19}, {2, 4}, {1, 3}, 3, 0},    {{11, 19}, {3, 4}, {2, 3}, 2, 40},
    {{12, 20}, {3, 4}, {2, 4}, 3, 40},  {{14, 21}, {3, 4}, {3, 4}, 2, 80},
    {{16, 22}, {3, 4}, {3, 4}, 2, 120}, {{18, 23}, {3, 4}, {4, 5}, 1, 200},
};

/* How many tiles of each digit a line adds, less those that it subtracts. */
typedef struct {
    int counts[GET47_DIGITS + 1];
} Tally;

static bool is_on_long_runs(int number)
{
    return get47_course.chapters[chapter_of(number) - 1].needs == GET47_LONG_RUN;
}

/* Two puzzles on long runs must need a run of five, which chance alone seldom gives. */
static Syllabus syllabus_of(int number)
{
    Syllabus syllabus = get47_course.chapters[chapter_of(number) - 1];

    if (number == 12 || number == 15)
        syllabus.needs |= GET47_RUN_OF_FIVE;
    return syllabus;
}

/* The columns of a heap that is the same from both sides, and has about `tiles`. */
static void choose_heights(int tiles, Rng *rng, int heights[GET47_SIZE])
{
    const int middle = GET47_SIZE / 2;
    int sum;

    do {
        int reach = middle - rng_below(rng, 2);
        int height = 1 + rng_below(rng, GET47_SIZE - 1);

        sum = 0;
        for (int away = 0; away <= middle; away++) {
            heights[middle - away] = heights[middle + away] = away <= reach ? height : 0;
            sum += (away == 0 ? 1 : 2) * heights[middle + away];
            height = clamp_int(height + rng_below(rng, 3) - 1, 1, GET47_SIZE - 1);
        }
    } while (abs(sum - tiles) > 1);
}

/* A heap of 1..digits, with no run. */
static Board deal_heap(int tiles, int digits, Rng *rng)
{
    Board board = board_empty(GET47_SIZE, GET47_SIZE);
    int heights[GET47_SIZE];
    Runs runs;

    choose_heights(tiles, rng, heights);
    for (int column = 0; column < GET47_SIZE; column++)
        for (int row = GET47_SIZE - heights[column]; row < GET47_SIZE; row++)
            board.tiles[row][column] = (Tile)(1 + rng_below(rng, digits));
    while (get47_runs(&board, &runs)) {
        CellSet cells = cells_union(&runs.across, &runs.down);

        FOR_EACH_CELL (cell, &board)
            if (cells_have(&cells, cell))
                board_set(&board, cell, (Tile)(1 + rng_below(rng, digits)));
    }
    return board;
}

static void play_and_tally(State *state, const Setup *setup, Move swap, Tally *tally)
{
    Events events;
    Runs runs;

    events.count = 0;
    setup->rules->move(state, setup, swap, &events);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        const Board *board = &event->state.board;

        if (event->kind == EVENT_CLEARED && get47_runs(board, &runs))
            FOR_EACH_CELL (cell, board)
                tally->counts[board_at(board, cell)] +=
                    cells_have(&runs.across, cell) - cells_have(&runs.down, cell);
    }
}

/* Plays par turns at random, and returns whether they keep to the syllabus. */
static bool play_line(const Setup *setup, Syllabus syllabus, Rng *rng, Budget *budget, Tally *tally)
{
    State state = setup_opening(setup);
    Ideas used = 0;

    for (int turn = 0; turn < setup->par; turn++) {
        Plan turns[SEARCH_TURNS_MAX];
        int count = get47_search.list_turns(&state, setup, turns);

        if (count == 0)
            return false;

        const Plan *chosen = &turns[rng_below(rng, count)];
        *budget -= TURN_COST;
        used |=
            get47_course.ideas_of(&state, setup, chosen, syllabus.needs | syllabus.not_required);
        if (used & syllabus.not_required)
            return false;
        play_and_tally(&state, setup, chosen->moves[0], tally);
    }
    return (used & syllabus.needs) == syllabus.needs;
}

/*
 * In how many ways the target is a sum of runs, if the tiles could be laid out at will. With few,
 * the target says which runs to make; with many, there is nothing to do but try swaps.
 */
static int count_sums(const Board *board, int target)
{
    int tiles[GET47_DIGITS + 1] = {0};
    int ways[2][2 * SUM_MAX + 1] = {{[SUM_MAX] = 1}, {0}};
    int reach = 0;

    FOR_EACH_CELL (cell, board)
        tiles[board_at(board, cell)]++;
    for (int digit = 1; digit <= GET47_DIGITS; digit++) {
        const int *before = ways[(digit - 1) % 2] + SUM_MAX;
        int *after = ways[digit % 2] + SUM_MAX;

        memset(ways[digit % 2], 0, sizeof ways[0]);
        for (int net = -tiles[digit]; net <= tiles[digit]; net++)
            for (int sum = -reach; (net == 0 || abs(net) >= RUN_LENGTH) && sum <= reach; sum++)
                after[sum + net * digit] += before[sum];
        reach += tiles[digit] * digit;
    }
    return target <= reach ? ways[GET47_DIGITS % 2][SUM_MAX + target] : 0;
}

/* Grows with the ways to make the target and with the par, since each way must be ruled out. */
static int burden(const Setup *setup)
{
    int sums = count_sums(&setup->board, setup->options[GET47_OPTION_TARGET]);

    return GET47_SIZE * GET47_SIZE - board_count_empty(&setup->board) +
           sums * setup->par * setup->par / 2;
}

static bool has_few_sums(const Setup *setup, int number)
{
    int target = setup->options[GET47_OPTION_TARGET];
    int sums = target >= 1 && target <= TARGET_MAX ? count_sums(&setup->board, target) : 0;

    /* In the chapter on long runs, the target must be one that runs of three cannot make. */
    return sums >= 1 && sums <= stages[chapter_of(number) - 1].sums &&
           !(is_on_long_runs(number) && target % RUN_LENGTH == 0);
}

/* Shuffles the digits, and takes what the line then scores for the target. */
static void renumber(Setup *setup, const Board *heap, const Tally *tally, Rng *rng)
{
    Tile digits[GET47_DIGITS + 1] = {TILE_EMPTY};
    int score = 0;

    for (int digit = 1; digit <= GET47_DIGITS; digit++) {
        int place = 1 + rng_below(rng, digit);

        digits[digit] = digits[place];
        digits[place] = (Tile)digit;
    }
    for (int digit = 1; digit <= GET47_DIGITS; digit++)
        score += tally->counts[digit] * digits[digit];
    FOR_EACH_CELL (cell, heap)
        board_set(&setup->board, cell, digits[board_at(heap, cell)]);
    setup->options[GET47_OPTION_TARGET] = score;
}

static bool judge(int number, Budget *budget, Candidate *candidate)
{
    const Setup *setup = &candidate->setup;
    int par = ramp_at(stages[chapter_of(number) - 1].par, number);
    Survey survey;

    *budget -= TURN_COST;
    if (!has_few_sums(setup, number) || !course_rate(number, budget, candidate, &survey) ||
        abs(setup->par - par) > par / 4)
        return false;
    candidate->merit -= 15 * abs(setup->par - par);
    /* Large targets tend to have few sums, so without this penalty they would always win. */
    candidate->merit -= setup->options[GET47_OPTION_TARGET] / 4;
    return course_fits(&get47_course, syllabus_of(number), setup, budget);
}

/* Gives one tile the digit of another. False if that changes nothing, or makes a run. */
static bool change_tile(Board *board, Rng *rng)
{
    Cell cells[2];
    Runs runs;

    for (int i = 0; i < COUNT_OF(cells); i++) {
        do {
            cells[i].column = rng_below(rng, GET47_SIZE);
            cells[i].row = rng_below(rng, GET47_SIZE);
        } while (board_at(board, cells[i]) == TILE_EMPTY);
    }
    if (board_at(board, cells[0]) == board_at(board, cells[1]))
        return false;
    board_set(board, cells[0], board_at(board, cells[1]));
    return !get47_runs(board, &runs);
}

static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    const Stage *stage = &stages[chapter_of(number) - 1];
    Setup *setup = &candidate->setup;
    Tally tally = {0};

    *budget -= DEALING_COST;
    setup->board = deal_heap(ramp_at(stage->tiles, number), ramp_at(stage->digits, number), rng);
    setup->par = ramp_at(stage->par, number);
    /* The highest target, so that no line wins before it has played all its turns. */
    setup->options[GET47_OPTION_TARGET] = get47_options[GET47_OPTION_TARGET].max;
    if (!play_line(setup, syllabus_of(number), rng, budget, &tally))
        return false;

    const Board heap = setup->board;
    for (int i = 0; i == 0 || (i < RENUMBERINGS && !has_few_sums(setup, number)); i++) {
        *budget -= TURN_COST;
        renumber(setup, &heap, &tally, rng);
    }
    if (!judge(number, budget, candidate))
        return false;
    course_polish((Polish){change_tile, judge}, stage->changes, number, rng, budget, candidate);
    return true;
}

const Puzzles get47_puzzles = {
    .rules = &get47_puzzle_rules,
    .ladder = get47_ladder,
    .chapters =
        {
            {"Adding up", "A run across adds its digits. Pick the runs that make the target."},
            {"Long runs", "Runs of three add only multiples of 3. Look for a four or a five."},
            {"Taking away", "A run down subtracts its digits. Go too far, and come back."},
            {"Setting up", "The run that you need is not there yet. Another swap must prepare it."},
            {"Cascades", "Tiles that fall into a run count too. See where they will land."},
            {"One sum", "The target says which tiles must go. Work that out before you swap."},
        },
    .search = &get47_search,
    .budget = 1500000,
    .nudger = &get47_nudger,
    .scale =
        {.spare_turns = 1, .burden = burden, .heaviest = 800, .shallowest = 28, .deepest = 112},
    .propose = propose,
};
