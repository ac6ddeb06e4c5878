/* Makes sword's puzzles: an army is drawn up, pieces are dealt, and the search judges them. */
#include "puzzle/puzzles.h"

#include <string.h>

#include "modes/sword/puzzle/army.h"
#include "modes/sword/puzzle/ideas.h"
#include "modes/sword/puzzle/search.h"

extern const char sword_ladder[];

/* The monks must matter: without them, the par must be lower, or the depth lower by this much. */
enum { MONK_DEPTH = 3 };

typedef struct {
    const char *army; /* in UNIT_SYMBOLS */
    int par;
} Recipe;

typedef struct {
    int spare_pieces; /* beyond par, unless they allow a win without the chapter's idea */
    bool has_one_life;
    Recipe recipes[CHAPTER_LENGTH];
} Stage;

// clang-format off
static const Stage stages[CHAPTER_COUNT] = {
    {2, false,
     {{"i", 3},      {"ii", 3},     {"iii", 3},    {"iia", 3},     {"iiia", 3},
      {"iiii", 4},   {"iiaa", 4},   {"iiiia", 4},  {"iiiaa", 4},   {"iiiiaa", 4}}},
    {1, false,
     {{"iim", 3},    {"imm", 3},    {"iiim", 4},   {"iiam", 4},    {"iiiim", 4},
      {"iiamm", 4},  {"iiaam", 4},  {"iiiimm", 4}, {"iiiam", 5},   {"iiiiamm", 5}}},
    {1, false,
     {{"f", 4},      {"fi", 4},     {"fii", 4},    {"fim", 4},     {"fiia", 4},
      {"fiii", 4},   {"fiim", 4},   {"fiim", 5},   {"fiiaa", 5},   {"ffim", 5}}},
    {1, false,
     {{"iiiiii", 4},  {"iiiii", 4},    {"iiiiiii", 4}, {"iiiiim", 4},    {"iiiaii", 4},
      {"iiiiiam", 4}, {"iiiiiiim", 4}, {"iiiiimm", 4}, {"iiiiiiamm", 5}, {"iiiiiifm", 5}}},
    {1, true,
     {{"aiiii", 6},  {"aiiim", 6},  {"aaiii", 6},  {"aiimm", 6},   {"aiiim", 6},
      {"aaiim", 6},  {"aiiiim", 6}, {"aiiimm", 6}, {"afim", 6},    {"aaimm", 6}}},
    {1, false,
     {{"Oiiaa", 7},  {"fiim", 6},   {"Oiiiim", 7}, {"Oiim", 7},    {"OOim", 7},
      {"fiimm", 6},  {"Oiimm", 7},  {"Ofm", 7},    {"OOiim", 7},   {"Kmm", 12}}},
};
// clang-format on

/* The same piece never comes twice running, since that looks like a bug. */
static void deal_pieces(int count, Rng *rng, Supply *supply)
{
    for (Tile last = TILE_EMPTY; supply->count < count;) {
        Tile kind = (Tile)(1 + rng_below(rng, PIECE_KINDS));

        if (kind != last)
            supply->tiles[supply->count++] = last = kind;
    }
}

static bool monks_matter(const Candidate *candidate, Budget *budget)
{
    Setup without = candidate->setup;

    FOR_EACH_CELL (cell, &without.board)
        if (board_at(&without.board, cell) == UNIT_MONK)
            board_set(&without.board, cell, TILE_EMPTY);

    Rating rating = puzzle_rate(&without, budget);
    return rating.is_measured &&
           (rating.par < without.par || rating.depth + MONK_DEPTH <= candidate->rating.depth);
}

/* The par times the foes' hit points, doubled for each foe that sword_count_clocks counts. */
static int burden(const Setup *setup)
{
    Army army = army_from_board(&setup->board);
    int hit_points = 0;

    for (int i = 0; i < army.size; i++)
        hit_points += army.units[i].hit_points;
    return setup->par * hit_points << sword_count_clocks(setup);
}

/* Whether the win that tips would show has a spin. */
static bool tips_spin(const Setup *setup, Budget *budget)
{
    State opening = setup_opening(setup);
    Solution solution = search_solve(&sword_search, &opening, setup, budget);
    bool has_spin = sword_has_spin(solution.moves.items, solution.moves.count);

    LIST_FREE(&solution.moves);
    return has_spin;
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
        !course_rate(number, budget, candidate, &survey) || candidate->rating.is_too_heavy ||
        abs(candidate->rating.depth - course_depth_at(number)) >= GRADE_DEPTH ||
        (strchr(recipe.army, 'm') && !monks_matter(candidate, budget)))
        return false;
    deal_pieces(recipe.par + stage->spare_pieces, rng, &setup->supply);
    if (!course_fits(&sword_course, (Syllabus){.needs = syllabus.needs}, setup, budget))
        setup->supply.count = (uint16_t)recipe.par;
    candidate->merit += in_formation ? 8 : 0;
    return !tips_spin(setup, budget) && *budget > 0 && !is_won_without_steering(setup);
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
    .scale = {.has_fixed_order = true,
              .burden = burden,
              .heaviest = 10000,
              .shallowest = 38,
              .deepest = 128},
    .propose = propose,
};
