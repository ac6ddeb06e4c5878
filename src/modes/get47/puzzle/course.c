/* Makes get47's puzzles: a heap is dealt, a line is played on it, and its score is the target. */
#include "puzzle/puzzles.h"

#include "modes/get47/puzzle/ideas.h"
#include "modes/get47/puzzle/rules.h"
#include "puzzle/twins.h"

extern const char get47_ladder[];

enum { FAVOURITE_TARGET = 47, TARGET_MAX = 99, RENUMBERINGS = 60 };

/* What dealing a heap and playing a turn on it cost, as positions of a search. */
enum { DEALING_COST = 8, TURN_COST = 4 };

typedef struct {
    Ramp tiles, digits, par, difficulty;
    int changes; /* of single tiles to try on a puzzle, where good ones seldom come by chance */
} Stage;

static const Stage stages[CHAPTER_COUNT] = {
    {{7, 19}, {2, 4}, {1, 3}, {5, 65}, 0},     {{11, 21}, {3, 4}, {2, 4}, {25, 80}, 40},
    {{12, 23}, {3, 4}, {2, 4}, {30, 95}, 40},  {{12, 24}, {3, 4}, {3, 5}, {40, 110}, 40},
    {{12, 25}, {3, 4}, {2, 5}, {35, 120}, 40}, {{24, 30}, {4, 5}, {5, 7}, {115, 180}, 250},
};

/* How many tiles of each digit a line adds, less those that it subtracts. */
typedef struct {
    int counts[GET47_DIGITS + 1];
} Tally;

static bool is_on_long_runs(int number)
{
    return get47_course.chapters[chapter_of(number) - 1].needs == GET47_LONG_RUN;
}

/* Left to chance, the chapter on long runs would have only fours. Its larger heaps lack fives. */
static Syllabus syllabus_of(int number)
{
    Syllabus syllabus = get47_course.chapters[chapter_of(number) - 1];

    if (number == 12 || number == 15)
        syllabus.needs |= GET47_RUN_OF_FIVE;
    return syllabus;
}

/* The same long run comes into most short ways to 47, so that chapter takes it only twice. */
static bool favours_47(int number)
{
    return !is_on_long_runs(number) || number == 14 || number == 20;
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

/* Shuffles the digits, until the line scores 47 or the tries run out. Returns what it scores. */
static int renumber(Board *board, const Tally *tally, int tries, Rng *rng)
{
    Tile digits[GET47_DIGITS + 1] = {TILE_EMPTY};
    int score = 0;

    for (int i = 0; i < tries && score != FAVOURITE_TARGET; i++) {
        for (int digit = 1; digit <= GET47_DIGITS; digit++) {
            int place = 1 + rng_below(rng, digit);

            digits[digit] = digits[place];
            digits[place] = (Tile)digit;
        }
        score = 0;
        for (int digit = 1; digit <= GET47_DIGITS; digit++)
            score += tally->counts[digit] * digits[digit];
    }
    FOR_EACH_CELL (cell, board)
        board_set(board, cell, digits[board_at(board, cell)]);
    return score;
}

static int count_levels(const Board *board)
{
    int levels = 0;

    for (int row = 1; row < GET47_SIZE; row++) {
        bool has_top = false;

        for (int column = 0; column < GET47_SIZE; column++)
            has_top |= board->tiles[row][column] != TILE_EMPTY &&
                       board->tiles[row - 1][column] == TILE_EMPTY;
        levels += has_top;
    }
    return levels;
}

/* Grades a heap and its target, and returns whether they could be puzzle `number`. */
static bool judge(Candidate *candidate, int number, Budget *budget)
{
    const Stage *stage = &stages[chapter_of(number) - 1];
    const Setup *setup = &candidate->setup;
    Survey survey;

    if (!course_grade(&get47_course, ramp_at(stage->difficulty, number), budget, candidate,
                      &survey))
        return false;
    candidate->merit -= 20 * abs(setup->par - ramp_at(stage->par, number)) +
                        course_surprise(1 / survey.start.solutions) / 4;
    /* A skyline is handsomer than a block, but the most levels are nearly always a pyramid. */
    candidate->merit += 3 * min_int(count_levels(&setup->board), 2 + number % 2);
    /* In two swaps, 47 is always 35 and 12. */
    if (setup->options[GET47_OPTION_TARGET] == FAVOURITE_TARGET && setup->par > 2 &&
        favours_47(number))
        candidate->merit += 8;
    if (number > CHAPTER_LENGTH / 2 && survey.start.greedy_chance > 0.4F)
        candidate->merit -= 15;
    return true;
}

static bool fits(const Setup *setup, int number, Budget *budget)
{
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

static void polish(Candidate *candidate, int number, Rng *rng, Budget *budget)
{
    for (int left = stages[chapter_of(number) - 1].changes; left > 0 && *budget > 0; left--) {
        Candidate changed = *candidate;

        if (change_tile(&changed.setup.board, rng) && judge(&changed, number, budget) &&
            changed.merit >= candidate->merit && fits(&changed.setup, number, budget))
            *candidate = changed;
    }
}

static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    const Stage *stage = &stages[chapter_of(number) - 1];
    Setup *setup = &candidate->setup;
    int *target = &setup->options[GET47_OPTION_TARGET];
    int par = ramp_at(stage->par, number);
    Tally tally = {0};

    *budget -= DEALING_COST;
    setup->board = deal_heap(ramp_at(stage->tiles, number), ramp_at(stage->digits, number), rng);
    setup->par = par;
    *target = get47_options[GET47_OPTION_TARGET].max; /* No line stops early for that. */
    if (!play_line(setup, syllabus_of(number), rng, budget, &tally))
        return false;
    *target = renumber(&setup->board, &tally, favours_47(number) ? RENUMBERINGS : 1, rng);
    /* The chapter on long runs says that the target gives them away. */
    if (is_on_long_runs(number) && *target % RUN_LENGTH == 0)
        return false;
    if (*target < 1 || *target > TARGET_MAX || !judge(candidate, number, budget) ||
        !fits(setup, number, budget))
        return false;
    polish(candidate, number, rng, budget);
    return setup->par >= par - par / 6 &&
           4 * candidate->difficulty >= 3 * ramp_at(stage->difficulty, number);
}

static bool have_one_outline(const Board *a, const Board *b)
{
    FOR_EACH_CELL (cell, a)
        if ((board_at(a, cell) == TILE_EMPTY) != (board_at(b, cell) == TILE_EMPTY))
            return false;
    return true;
}

static bool are_twins(const Setup *a, const Setup *b)
{
    return twins_boards(&a->board, &b->board) ||
           (a->par == b->par && have_one_outline(&a->board, &b->board));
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
            {"Everything", "Each takes a long run, a subtraction, a prepared swap and a cascade."},
        },
    .search = &get47_search,
    .budget = 1500000,
    .nudger = &get47_nudger,
    .propose = propose,
    .are_twins = are_twins,
};
