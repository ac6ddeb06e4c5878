#include "modes/diamond/climb/rules.h"

#include "modes/diamond/climb/tables.h"

enum { SECOND = 1000 };
enum { FIFTH_KIND_LEVEL = 4, ROCK_LEVEL = 6, SIXTH_KIND_LEVEL = 8, SEVENTH_KIND_LEVEL = 12 };
enum { ROCKS_MAX = 12, GOLEM_ROCKS = 8, RANK_ROCKS = 4, USUAL_KINDS = 5 };
enum {
    TIME_KEPT = 30 * SECOND,
    LESS_TIME_KEPT = 5 * SECOND,
    LESS_TIME = 85 * SECOND,
    USUAL_TIME = 100 * SECOND
};

static const char symbols[] = ".1234567rbcp";

static const Verb verbs[] = {{"clear", TAKES_CELL}, {"sift", TAKES_NOTHING}};

static const char *news(int level)
{
    return level == 1 ? "Large groups count for far more, and each clear costs a second." : NULL;
}

static int kinds_at(const State *state)
{
    int level = state->climb.level;

    if (climb_has_rank(state, 1))
        return USUAL_KINDS + (climb_boss_here(state) == DIAMOND_PEACOCK) +
               (climb_has_rank(state, DIAMOND_RANK_SIXTH_KIND) && climb_act_of(level) == ACT_COUNT);
    return 4 + (level >= FIFTH_KIND_LEVEL) + (level >= SIXTH_KIND_LEVEL) +
           (level >= SEVENTH_KIND_LEVEL);
}

static int rocks_at(const State *state)
{
    int level = state->climb.level;

    if (climb_boss_here(state) == DIAMOND_GOLEM)
        return GOLEM_ROCKS;
    if (climb_has_rank(state, 1))
        return climb_has_rank(state, DIAMOND_RANK_ROCKS) * RANK_ROCKS;
    return level < ROCK_LEVEL ? 0 : min_int(level - 2, ROCKS_MAX);
}

int diamond_climb_goal(const State *state)
{
    static const int goals[SUMMIT_LEVEL] = {550,  1050, 1700,  1900,  4200,  6100,
                                            8000, 7400, 12000, 13800, 15400, 13200};
    int level = state->climb.level;

    if (!climb_has_rank(state, 1))
        return 10 * (16 + 5 * level + level * level * level / 6);

    int tenths = 10 + 2 * climb_has_rank(state, DIAMOND_RANK_METERS) +
                 2 * (climb_has_rank(state, DIAMOND_RANK_BOSSES) && level % ACT_LEVELS == 0);
    return goals[level - 1] * (tenths - 2 * (kinds_at(state) - USUAL_KINDS)) / 10;
}

/* With vein, the last kind is dealt as the first. */
static void open_vein(State *state)
{
    if (!climb_held(state, DIAMOND_VEIN))
        return;
    FOR_EACH_CELL (cell, &state->board) {
        if (board_at(&state->board, cell) == USUAL_KINDS) {
            board_set(&state->board, cell, DIAMOND_CARAT_KIND);
            climb_fire(state, DIAMOND_VEIN);
        }
    }
}

/* Each takes the place of a plain gem. */
static void scatter(State *state, Tile tile, int count)
{
    while (count > 0) {
        int place = rng_below(&state->dealer.rng, DIAMOND_SIZE * DIAMOND_SIZE);
        Cell cell = {place % DIAMOND_SIZE, place / DIAMOND_SIZE};

        if (board_at(&state->board, cell) <= DIAMOND_KINDS) {
            board_set(&state->board, cell, tile);
            count--;
        }
    }
}

static int most_time_kept(const State *state)
{
    if (!climb_has_rank(state, 1) || climb_held(state, DIAMOND_BRINK))
        return 0;
    return climb_has_rank(state, DIAMOND_RANK_LESS_KEPT) ? LESS_TIME_KEPT : TIME_KEPT;
}

int diamond_time_kept(const State *state)
{
    return min_int(DIAMOND(state)->time_left, most_time_kept(state));
}

static void begin_level(State *state, const Setup *setup, Events *events)
{
    int level = state->climb.level;
    int time = climb_has_rank(state, DIAMOND_RANK_LESS_TIME) ? LESS_TIME
               : climb_has_rank(state, 1)                    ? USUAL_TIME
                                                             : DIAMOND_LEVEL_TIME;

    *DIAMOND(state) = (Diamond){
        .level = level,
        .meter = DIAMOND(state)->has_passed ? diamond_climb_goal(state) / 5 : 0,
        .level_ends = state->clock + (PlayTime)(time + diamond_time_kept(state)),
        .streak = 1,
        .time_most = time + most_time_kept(state),
        .cleared_at = state->clock,
    };
    if (level == 1 && setup->board.rows > 0) {
        state->board = setup->board;
        return;
    }
    board_deal(&state->board, &state->dealer.rng, kinds_at(state));
    open_vein(state);
    scatter(state, DIAMOND_ROCK, rocks_at(state));
    scatter(state, DIAMOND_CROSS,
            (climb_has_rank(state, 1) ? 4 : 2) * climb_held(state, DIAMOND_ARSENAL));
    climb_fire(state, DIAMOND_ARSENAL);
    if (!climb_has_rank(state, 1))
        scatter(state, DIAMOND_PRISM, 2 * climb_held(state, DIAMOND_RAINBOW));
    EMIT(events, state, .kind = EVENT_DEALT);
}

static void pass(State *state)
{
    DIAMOND(state)->has_passed = true;
}

static Shape shape(const Setup *setup)
{
    (void)setup;
    return (Shape){DIAMOND_SIZE, DIAMOND_SIZE, symbols, false, diamond_rules.symbols};
}

static const char *check_board(const Board *board)
{
    FOR_EACH_CELL (cell, board)
        if (board_at(board, cell) != DIAMOND_ROCK)
            return NULL;
    return "the board has nothing but rocks";
}

static void start(State *state, const Setup *setup)
{
    begin_level(state, setup, NULL);
}

/* Lays the tiles out again in the order of their kinds, down each column from the left. */
static const char *sift(State *state, Events *events)
{
    enum { TOP = DIAMOND_SIZE - DIAMOND_SIFTED_ROWS };
    Board before = state->board;
    int placed = 0;

    if (!climb_use(state, DIAMOND_SIEVE))
        return "the sieve has no use left in this level";
    for (int tile = 1; tile <= DIAMOND_PRISM; tile++) {
        FOR_EACH_CELL (cell, &before) {
            if (cell.row >= TOP && board_at(&before, cell) == tile) {
                Cell place = {placed / DIAMOND_SIFTED_ROWS, TOP + placed % DIAMOND_SIFTED_ROWS};

                board_set(&state->board, place, (Tile)tile);
                placed++;
            }
        }
    }
    EMIT(events, state, .kind = DIAMOND_SIFTED);
    return NULL;
}

static void add_time(State *state, int time)
{
    Diamond *diamond = DIAMOND(state);
    int left = max_int(0, diamond_time_left(state) + time);

    if (climb_has_rank(state, 1))
        diamond->time_most = max_int(diamond->time_most, left);
    diamond->level_ends = state->clock + (PlayTime)min_int(left, diamond->time_most);
}

static const char *clear_cell(State *state, const Setup *setup, Move move, Events *events)
{
    Diamond *diamond = DIAMOND(state);
    Cell cell = move_cell(move);

    if (board_at(&state->board, cell) == DIAMOND_ROCK)
        return "only a blast breaks a rock";

    Clear clear = diamond_weigh_clear(state, cell);
    int gain = (climb_has_rank(state, 1) ? 1 : diamond->level) * clear.worth;

    add_time(state, clear.seconds * SECOND);
    diamond->meter += clear.worth;
    diamond->streak = clear.streak;
    diamond->cleared_at = state->clock;
    if (clear.blasts == 0)
        diamond->last_kind = board_at(&state->board, cell);
    state->score += gain;
    climb_note_move(state, clear.worth);
    for (int boon = 0; boon < DIAMOND_BOON_COUNT; boon++)
        climb_earn(state, boon, clear.earned[boon]);
    EMIT(events, state, .kind = EVENT_CLEARED, .move = move, .cells = clear.cells, .gain = gain);
    diamond->blasts += clear.blasts;
    if (clear.leaves != TILE_EMPTY) {
        board_set(&state->board, cell, clear.leaves);
        clear.cells.rows[cell.row] ^= (uint8_t)(1U << cell.column);
    }
    rules_collapse(state, setup, &clear.cells, kinds_at(state), NULL);
    open_vein(state);
    EMIT(events, state, .kind = EVENT_FELL, .cells = clear.cells);
    diamond->time_left = diamond_time_left(state);
    if (diamond->meter >= diamond_climb_goal(state))
        climb_complete_level(state, diamond_time_bonus(state), events);
    else if (diamond_time_left(state) == 0)
        state->status = STATUS_OVER;
    return NULL;
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    return move.verb == DIAMOND_SIFT ? sift(state, events) : clear_cell(state, setup, move, events);
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("meter", DIAMOND(state)->meter);
    facts[1] = fact_number("streak", DIAMOND(state)->streak);
    return 2;
}

static const Climb first_climb = {diamond_first_boons, COUNT_OF(diamond_first_boons), begin_level,
                                  .families = diamond_families};

static const Climb climb = {
    diamond_boons,
    COUNT_OF(diamond_boons),
    begin_level,
    news,
    diamond_families,
    .pool = 11,
    .bosses = diamond_bosses,
    .boss_count = COUNT_OF(diamond_bosses),
    .hardships = {[DIAMOND_RANK_ROCKS] = "Each level starts with four rocks.",
                  [DIAMOND_RANK_BOSSES] = "A boss's meter is 20% longer.",
                  [DIAMOND_RANK_LESS_KEPT] = "You keep 5 seconds at most, not 30.",
                  [DIAMOND_RANK_METERS] = "Every meter is 20% longer.",
                  [DIAMOND_RANK_BOMBS] = "Bombs and crosses take one gem more.",
                  [DIAMOND_RANK_LESS_TIME] = "A level brings 85 seconds, not 100.",
                  [DIAMOND_RANK_SIXTH_KIND] = "The last act has a sixth kind of gem."},
    .pass_text = "a head start of a fifth",
    .pass = pass,
    .move_unit = "meter",
};

#define EVERY_REVISION                                                                             \
    .name = "diamond", .form = FORM_CLIMB,                                                         \
    .summary = "Look for large groups, and blast your way up", .verbs = verbs,                     \
    .verb_count = COUNT_OF(verbs), .symbols = symbols, .shape = shape, .check_board = check_board, \
    .start = start, .move = make_move, .deadline = diamond_deadline,                               \
    .tick = diamond_run_out_of_time, .facts = list_facts

static const Rules first_revision = {EVERY_REVISION, .climb = &first_climb,
                                     .medals = {10000, 120000, 1400000}};

const Rules diamond_climb_rules = {EVERY_REVISION, .climb = &climb, .earlier = &first_revision};
