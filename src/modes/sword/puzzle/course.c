/* Makes sword's puzzles: an army is drawn up, pieces are dealt, and the search judges them. */
#include "puzzle/puzzles.h"

#include <string.h>

#include "modes/sword/puzzle/army.h"
#include "modes/sword/puzzle/ideas.h"
#include "modes/sword/puzzle/search.h"
#include "puzzle/twins.h"

extern const char sword_ladder[];

/* Without its monks, a puzzle must be shorter, or this many times as easy to win at random. */
enum { MONK_FACTOR = 4 };

typedef struct {
    const char *army; /* in UNIT_SYMBOLS */
    int par;
} Recipe;

typedef struct {
    Ramp difficulty;
    int spare_pieces; /* beyond par, unless they allow a win without the chapter's idea */
    bool has_one_life;
    Recipe recipes[CHAPTER_LENGTH];
} Stage;

// clang-format off
static const Stage stages[CHAPTER_COUNT] = {
    {{35, 110}, 2, false,
     {{"i", 3},      {"ii", 3},     {"iii", 3},    {"iia", 3},     {"iiia", 3},
      {"iiii", 4},   {"iiaa", 4},   {"iiiia", 4},  {"iiiaa", 4},   {"iiiiaa", 4}}},
    {{60, 140}, 1, false,
     {{"iim", 3},    {"imm", 3},    {"iiim", 4},   {"iiam", 4},    {"iiiim", 4},
      {"iiamm", 4},  {"iiaam", 4},  {"iiiimm", 4}, {"iiiam", 5},   {"iiiiamm", 5}}},
    {{75, 155}, 1, false,
     {{"f", 4},      {"fi", 4},     {"fii", 4},    {"fim", 4},     {"fiia", 4},
      {"ff", 5},     {"fiim", 5},   {"fiiaa", 5},  {"ffim", 5},    {"ffiia", 5}}},
    {{70, 185}, 1, false,
     {{"iiiiii", 4},    {"iiiii", 4},    {"iiiiiii", 4}, {"iiiiim", 4},    {"iiiaii", 4},
      {"iiiiiiiaa", 5}, {"iiiiiiim", 4}, {"iiiiimm", 4}, {"iiiiiiamm", 5}, {"iiiiiifm", 5}}},
    {{100, 200}, 1, true,
     {{"aiiii", 6},  {"aiiim", 6},  {"aaiii", 6},  {"aaiim", 6},   {"aafi", 6},
      {"aaiiim", 6}, {"aafii", 6},  {"aaaiim", 6}, {"aafim", 6},   {"aaafim", 6}}},
    {{195, 340}, 1, false,
     {{"Oiiaa", 7},  {"ffiim", 6},  {"Oiiiim", 7}, {"OOiim", 7},   {"Ofiim", 7},
      {"Ofiiam", 7}, {"OOiimm", 8}, {"OOffm", 8},  {"OOOfm", 8},   {"KOOm", 12}}},
};
// clang-format on

/* No piece comes twice running, which looks like a fault. */
static void deal_pieces(int count, Rng *rng, Supply *supply)
{
    for (Tile last = TILE_EMPTY; supply->count < count;) {
        Tile kind = (Tile)(1 + rng_below(rng, PIECE_KINDS));

        if (kind != last)
            supply->tiles[supply->count++] = last = kind;
    }
}

static bool monks_matter(const Setup *setup, float random_chance, Budget *budget)
{
    Setup without = *setup;
    Survey survey;

    FOR_EACH_CELL (cell, &without.board)
        if (board_at(&without.board, cell) == UNIT_MONK)
            board_set(&without.board, cell, TILE_EMPTY);

    State opening = setup_opening(&without);
    return !course_proves_par(&sword_course, &without, budget) ||
           (survey_take(&sword_search, &opening, &without, SEARCH_DEPTH_MAX, budget, &survey) &&
            survey.start.random_chance >= MONK_FACTOR * random_chance);
}

/* How many keys steer the pieces in the win that tips would show, or -1 if it has a spin. */
static int count_keys(const Setup *setup, Budget *budget)
{
    State opening = setup_opening(setup);
    Solution solution = search_solve(&sword_search, &opening, setup, budget);
    int keys = (int)solution.moves.count - solution.turns;

    if (sword_has_spin(solution.moves.items, solution.moves.count))
        keys = -1;
    LIST_FREE(&solution.moves);
    return keys;
}

static bool is_won_without_steering(const Setup *setup)
{
    State state = setup_opening(setup);

    while (state.status == STATUS_PLAYING)
        if (setup->rules->move(&state, setup, (Move){.verb = SWORD_LAUNCH}, NULL))
            break;
    return state.status == STATUS_WON;
}

static bool propose(int number, Rng *rng, Budget *budget, Candidate *candidate)
{
    const Stage *stage = &stages[chapter_of(number) - 1];
    Recipe recipe = stage->recipes[(number - 1) % CHAPTER_LENGTH];
    Syllabus syllabus = sword_course.chapters[chapter_of(number) - 1];
    Setup *setup = &candidate->setup;
    int aim = ramp_at(stage->difficulty, number);
    bool in_formation = syllabus.needs != SWORD_TUCK && rng_below(rng, 2);
    Survey survey;

    setup->par = recipe.par;
    if (stage->has_one_life)
        setup->options[SWORD_OPTION_LIFE] = 1;
    deal_pieces(recipe.par, rng, &setup->supply);
    if (syllabus.needs != SWORD_TUCK)
        setup->board = sword_draw_up(recipe.army, in_formation, rng);
    else if (!sword_draw_up_for_tuck(recipe.army, rng, budget, setup))
        return false;
    if (!course_proves_par(&sword_course, setup, budget) ||
        !course_fits(&sword_course, syllabus, setup, budget) ||
        !course_grade(&sword_course, aim, budget, candidate, &survey) ||
        (strchr(recipe.army, 'm') && !monks_matter(setup, survey.start.random_chance, budget)))
        return false;
    deal_pieces(recipe.par + stage->spare_pieces, rng, &setup->supply);
    if (!course_fits(&sword_course, (Syllabus){.needs = syllabus.needs}, setup, budget))
        setup->supply.count = (uint16_t)recipe.par;

    int keys = count_keys(setup, budget);
    /* The first puzzle takes one key besides its launches, and each of the next few one more. */
    if (number <= CHAPTER_LENGTH / 2) {
        candidate->difficulty = keys;
        candidate->merit -= 30 * abs(keys - number);
    }
    candidate->merit += in_formation ? 8 : 0;
    return keys >= 0 && *budget > 0 && !is_won_without_steering(setup);
}

/* The same pieces in the same order tend to want the same stack, wherever the foes stand. */
static bool are_twins(const Setup *a, const Setup *b)
{
    return twins_boards(&a->board, &b->board) ||
           (a->par == b->par && !memcmp(a->supply.tiles, b->supply.tiles, (size_t)a->par));
}

const Puzzles sword_puzzles = {
    .rules = &sword_puzzle_rules,
    .ladder = sword_ladder,
    .chapters =
        {
            {"Cover and draw", "Cover every foe, then stack up to the sword to cut them."},
            {"The monk", "The sword cuts whoever is covered. Build around the monk."},
            {"Full rows", "A fox takes two cuts, or one in a full row, wherever it has paced."},
            {"Overhangs", "Lower a piece, then slide it under one that came before."},
            {"Pinning", "One arrow ends it. A gold block stops an archer's count."},
            {"Long battles", "One draw is not enough. Share out the pieces and the wounds."},
        },
    .search = &sword_search,
    .budget = 1200000,
    .nudger = &sword_nudger,
    .propose = propose,
    .are_twins = are_twins,
};
