/* The chapters of pipes' ladder, and how a puzzle is made for each place in it. */
#include "puzzle/puzzles.h"

#include <limits.h>

#include "core/text.h"
#include "modes/pipes/puzzle/deduce.h"
#include "modes/pipes/puzzle/network.h"
#include "modes/pipes/puzzle/solver.h"

extern const char pipes_ladder[];

enum {
    BUDGET = 6000000,
    DEAL_COST = 30, /* for each cell of a network */
    CHANGES = 8,    /* tried for each cell and chapter, on the way from a network to a puzzle */
    WARM_UPS = 5,   /* puzzles that take seconds */
    TWIN_PERCENT = 60,
};

/* What a place in the ladder asks for. */
typedef struct {
    int size, par;
    int uses; /* of the chapter's own technique */
    int links;
} Aim;

/* Chapter n needs technique n, and rises from its first aim to its last. */
static const struct {
    Aim first, last;
} courses[CHAPTER_COUNT] = {
    [BY_NEIGHBOURS] = {{4, 2, 2, 0}, {5, 11, 11, 0}},
    [BY_TRAY] = {{4, 6, 1, 0}, {5, 14, 6, 0}},
    [BY_PLACE] = {{4, 8, 1, 0}, {6, 17, 5, 0}},
    [BY_SIDES] = {{5, 11, 1, 1}, {6, 21, 4, 2}},
    [BY_ISLANDS] = {{5, 12, 1, 1}, {6, 23, 3, 2}},
    [BY_COUNTING] = {{6, 20, 1, 2}, {7, 32, 3, 3}},
};

static int between(int first, int last, int step)
{
    return first + ((last - first) * step + CHAPTER_LENGTH / 2 - 1) / (CHAPTER_LENGTH - 1);
}

static Aim aim_of(int number)
{
    Aim first = courses[chapter_of(number) - 1].first;
    Aim last = courses[chapter_of(number) - 1].last;
    int step = (number - 1) % CHAPTER_LENGTH;

    return (Aim){between(first.size, last.size, step), between(first.par, last.par, step),
                 between(first.uses, last.uses, step), between(first.links, last.links, step)};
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

/* How far the uses of the chapter's technique are from the aim. The last may have any more. */
static int miss(const Grade *grade, Technique technique, Aim aim)
{
    int extra = grade->uses[technique] - aim.uses;

    return technique == BY_COUNTING ? max_int(-extra, 0) : abs(extra);
}

/* Higher is better. Effort counts, because hard steps are the way towards the next technique. */
static int fitness(const Grade *grade, Technique technique, Aim aim, int par)
{
    return grade->is_solved ? 400 * par - 1600 * miss(grade, technique, aim) + grade->effort
                            : INT_MIN;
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
    return ability.hardest == BY_NEIGHBOURS ||
           !deduce_all(choices, (Ability){ability.hardest - 1, BOARD_MAX_CELLS}, budget).is_solved;
}

/* Many shapes in the tray, few straights, not a mesh of junctions, and holes that touch. */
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

static Label describe(const Grade *grade)
{
    static const char *const names[TECHNIQUE_COUNT] = {"fit",   "tray",   "place",
                                                       "sides", "island", "count"};
    Label note = {""};

    text_format(note.text, sizeof note.text, "effort %d:", grade->effort);
    for (Technique technique = BY_NEIGHBOURS; technique < TECHNIQUE_COUNT; technique++)
        if (grade->uses[technique] > 0)
            text_append(note.text, sizeof note.text, " %s %d", names[technique],
                        grade->uses[technique]);
    return note;
}

/* A puzzle that can be deduced has one solution, since no step rules out a choice that could win.
 */
static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    Aim aim = aim_of(number);
    Ability ability = {(Technique)(chapter_of(number) - 1), aim.links};
    Setup *setup = &candidate->setup;
    Board solved;

    *budget -= DEAL_COST * aim.size * aim.size;
    if (!network_deal(aim.size, rng, &solved))
        return false;

    Choices choices = cut(&solved, choose_taken(&solved, ability, aim, rng, budget), &setup->board);
    Grade grade = deduce_all(&choices, ability, budget);
    int par = bits_count(choices.empty);

    if (par < aim.par - aim.par / 8 || !needs_hardest(&choices, ability, budget))
        return false;
    setup->options[PIPES_OPTION_SIZE] = aim.size;
    setup->par = par;
    FOR_EACH_PIPE (pipe)
        for (int i = 0; i < choices.tray.counts[pipe]; i++)
            setup->supply.tiles[setup->supply.count++] = pipe;
    candidate->difficulty = grade.effort;
    candidate->merit = beauty(&solved, &choices) - 20 * (aim.par - par) -
                       40 * miss(&grade, ability.hardest, aim) + 2 * grade.effort / par;
    /* The cursor starts at the source, where a gap shows a newcomer the pipe in hand at once. */
    if (number <= WARM_UPS && board_at(&setup->board, (Cell){0, 0}) == TILE_EMPTY)
        candidate->merit += 50;
    candidate->note = describe(&grade);
    return true;
}

static Board solution_of(const Setup *setup)
{
    State opening = setup_opening(setup);
    Solution solution = pipes_solve(&opening, setup, &(Budget){BUDGET});

    for (size_t i = 0; i < solution.moves.count; i++)
        board_set(&opening.board, move_cell(solution.moves.items[i]), solution.moves.items[i].tile);
    LIST_FREE(&solution.moves);
    return opening.board;
}

/*
 * Two puzzles are twins if they end in much the same network, whichever pipes were fixed. So are
 * two of about one length with the same rocks, but for the smallest, which have too few patterns.
 */
static bool are_twins(const Setup *a, const Setup *b)
{
    if (a->board.columns != b->board.columns)
        return false;

    Board first = solution_of(a);
    Board second = solution_of(b);
    bool look_alike = first.columns > 4 && abs(a->supply.count - b->supply.count) <= 2;
    int alike = 0;

    FOR_EACH_CELL (cell, &first) {
        alike += board_at(&first, cell) == board_at(&second, cell);
        look_alike &=
            (board_at(&first, cell) == PIPES_ROCK) == (board_at(&second, cell) == PIPES_ROCK);
    }
    return look_alike || 100 * alike >= TWIN_PERCENT * first.columns * first.rows;
}

const Puzzles pipes_puzzles = {
    .rules = &pipes_puzzle_rules,
    .ladder = pipes_ladder,
    .chapters =
        {
            {"Neighbours", "Find a cell where walls and neighbours allow only one shape."},
            {"The tray", "Several shapes may fit a cell, but the tray has only one of them."},
            {"One place left", "Every pipe in the tray must go somewhere. Ask where it can."},
            {"Open sides", "If all that fits a cell opens one way, the next cell must open to it."},
            {"Islands", "A loop that is closed too soon is cut off from the water."},
            {"Counting", "Two cells that need the last two of some shapes leave none for others."},
        },
    .solve = pipes_solve,
    .budget = BUDGET,
    .nudger = &pipes_nudger,
    .propose = propose,
    .are_twins = are_twins,
};
