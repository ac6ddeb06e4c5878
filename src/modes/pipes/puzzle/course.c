/* The chapters of pipes' ladder, and how a puzzle is made for each place in it. */
#include "puzzle/puzzles.h"

#include <limits.h>

#include "modes/pipes/puzzle/deduce.h"
#include "modes/pipes/puzzle/network.h"
#include "modes/pipes/puzzle/solver.h"
#include "puzzle/course.h"

extern const char pipes_ladder[];

enum {
    DEAL_COST = 30,  /* for each cell of a network */
    CHANGES = 8,     /* tried for each cell and chapter, on the way from a network to a puzzle */
    HEAVIEST = 1100, /* the effort that makes LOAD_MAX */
};

/* What a place in the ladder asks for. */
typedef struct {
    int size, par;
    int uses; /* of the chapter's own technique */
    int links;
} Aim;

/* The first chapter's fresh puzzles have one step that is harder than matching neighbours. */
static const struct {
    Technique technique;
    Ramp size, par, uses, links;
} stages[CHAPTER_COUNT] = {
    {BY_TRAY, {4, 5}, {5, 12}, {1, 1}, {0, 0}},     {BY_TRAY, {4, 5}, {6, 14}, {1, 6}, {0, 0}},
    {BY_PLACE, {4, 6}, {8, 17}, {1, 4}, {0, 0}},    {BY_SIDES, {5, 6}, {11, 19}, {1, 4}, {1, 2}},
    {BY_ISLANDS, {5, 6}, {12, 20}, {1, 3}, {1, 2}}, {BY_COUNTING, {5, 6}, {13, 20}, {1, 2}, {1, 2}},
};

static Aim aim_of(int number)
{
    int chapter = chapter_of(number) - 1;

    return (Aim){ramp_at(stages[chapter].size, number), ramp_at(stages[chapter].par, number),
                 ramp_at(stages[chapter].uses, number), ramp_at(stages[chapter].links, number)};
}

/* The puzzle whose tray holds the pipes of `taken`. */
static Choices cut(const Board *solved, Bits taken, Board *board)
{
    Tray tray = {0};

    *board = *solved;
    for (; taken; taken &= taken - 1) {
        tray.counts[board_at(solved, bits_cell(taken))]++;
        board_set(board, bits_cell(taken), TILE_EMPTY);
    }
    return choices_begin(board, &tray);
}

/* Higher is better. Effort counts too, since it leads the search toward harder techniques. */
static int fitness(const Grade *grade, Technique technique, Aim aim, int par)
{
    int miss = abs(grade->uses[technique] - aim.uses);

    return grade->is_solved ? 400 * par - 1600 * miss + grade->effort : INT_MIN;
}

/* Takes pipes into the tray and puts others back, keeping each change that is no worse. */
static Bits choose_taken(const Board *solved, Ability ability, Aim aim, Rng *rng, Budget *budget)
{
    int changes = CHANGES * aim.size * aim.size * ((int)ability.hardest + 1);
    int best = INT_MIN + 1;
    Bits taken = 0;

    for (; changes > 0 && *budget > 0; changes--) {
        Bits changed = taken;
        Board board;

        for (int flips = 1 + rng_below(rng, 3); flips > 0; flips--) {
            Cell cell = network_random_cell(rng, aim.size);

            if (board_at(solved, cell) != PIPES_ROCK)
                changed ^= bits_of(cell);
        }
        if (bits_count(changed) > aim.par || bits_count(changed) + 1 < bits_count(taken))
            continue;

        Choices choices = cut(solved, changed, &board);
        Grade grade = deduce_all(&choices, ability, budget);
        int fit = fitness(&grade, ability.hardest, aim, bits_count(changed));

        if (fit >= best) {
            best = fit;
            taken = changed;
        }
    }
    return taken;
}

/* Whether the easier techniques fall short, even with chains of any length. */
static bool needs_hardest(const Choices *choices, Ability ability, Budget *budget)
{
    return !deduce_all(choices, (Ability){ability.hardest - 1, BOARD_MAX_CELLS}, budget).is_solved;
}

/* Prefers many shapes in the tray, few straights, few junctions, and empty cells that touch. */
static int beauty(const Board *solved, const Choices *choices)
{
    int cells = bits_count(choices->cells);
    int straights = 0;
    int junctions = 0;
    int shapes = 0;

    FOR_EACH_CELL (cell, solved) {
        unsigned openings = pipe_openings(board_at(solved, cell));

        straights += openings == (1U << LEFT | 1U << RIGHT) || openings == (1U << UP | 1U << DOWN);
        junctions += bits_count(openings) > 2;
    }
    FOR_EACH_PIPE (pipe)
        shapes += choices->tray.counts[pipe] > 0;
    return 10 * min_int(shapes, 8) - 10 * max_int(0, straights - cells / 5) -
           10 * max_int(0, junctions - cells / 3) -
           10 * bits_count(choices->empty & ~bits_around(choices->empty));
}

/* The hardest technique gives the depth, and the effort of all the steps gives the load. */
static Rating measure(const Setup *setup, Budget *budget)
{
    State opening = setup_opening(setup);
    Choices choices = choices_begin(&opening.board, &PIPES_PUZZLE(&opening)->tray);
    Grade grade = deduce_all(&choices, FULL_ABILITY, budget);
    int ways = grade.is_solved ? 1 : pipes_count_solutions(setup, 2, budget);
    int left = setup->par;
    int depth = 0;

    if (ways < 0)
        return (Rating){.outcome = SOLVED, .par = setup->par};
    for (Technique technique = BY_NEIGHBOURS; technique < TECHNIQUE_COUNT; technique++) {
        left -= grade.uses[technique];
        if (technique > BY_NEIGHBOURS && grade.uses[technique] > 0)
            depth = GRADE_DEPTH * (int)technique + 2 * min_int(grade.uses[technique], 4) - 7;
    }
    /* Where deduction stops the player must guess, which is far harder with only one solution. */
    int guessing = left * (ways == 1 ? 4 : 1);
    return rating_of(setup->par, ways == 1, depth + setup->par / 3 + guessing,
                     (grade.effort + 2 * left * guessing) * LOAD_MAX / HEAVIEST);
}

/* A puzzle that can be deduced has one solution, since no step rules out a choice that could win.
 */
static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    Aim aim = aim_of(number);
    Ability ability = {stages[chapter_of(number) - 1].technique, aim.links};
    Setup *setup = &candidate->setup;
    Board solved;

    *budget -= DEAL_COST * aim.size * aim.size;
    if (!network_deal(aim.size, rng, &solved))
        return false;

    Choices choices = cut(&solved, choose_taken(&solved, ability, aim, rng, budget), &setup->board);
    int par = bits_count(choices.empty);

    if (par < aim.par - aim.par / 8 || !needs_hardest(&choices, ability, budget))
        return false;
    setup->options[PIPES_OPTION_SIZE] = aim.size;
    setup->par = par;
    FOR_EACH_PIPE (pipe)
        for (int i = 0; i < choices.tray.counts[pipe]; i++)
            setup->supply.tiles[setup->supply.count++] = pipe;
    candidate->rating = measure(setup, budget);
    candidate->merit =
        course_merit(candidate->rating, number) + beauty(&solved, &choices) - 20 * (aim.par - par);
    return true;
}

const Puzzles pipes_puzzles = {
    .rules = &pipes_puzzle_rules,
    .ladder = pipes_ladder,
    .chapters =
        {
            {"First steps", "Find a cell where only one shape from the tray can fit."},
            {"The tray", "Several shapes may fit a cell, but the tray has only one of them."},
            {"One place left", "Find a pipe in the tray that fits only one cell."},
            {"Open sides", "If all shapes that fit open right, the next cell must open left."},
            {"Islands", "A loop that is closed too soon is cut off from the water."},
            {"Counting", "Two cells that need the last two of some shapes leave none for others."},
        },
    .first_ideas =
        {
            [1] = "A pipe opens wherever a neighbour opens to it, and nowhere else.",
            "Every pipe has two ends, so two shut sides leave only one shape.",
            "A rock is as shut as a wall. No pipe may open toward either.",
            "If a cell is in doubt, lay its neighbour first and then look again.",
            "When two shapes fit a cell, see which of them the tray has.",
            "Lay what is certain first. That may use up one of two shapes that fit.",
            "A cross needs four open sides. Find the only cell that can take it.",
            "Pick a shape in the tray, and rule out the cells where it cannot go.",
            "If all the shapes that fit a cell open one way, that side is open.",
        },
    .solve = pipes_solve,
    .budget = 6000000,
    .nudger = &pipes_nudger,
    .measure = measure,
    .propose = propose,
};
