#include "modes/diamond/climb/rules.h"

enum { SECOND = 1000, SIFTS_A_SIEVE = 2 };
enum { FIFTH_KIND_LEVEL = 4, ROCK_LEVEL = 6, SIXTH_KIND_LEVEL = 8, SEVENTH_KIND_LEVEL = 12 };
enum { ROCKS_MAX = 12 };

static const char symbols[] = ".1234567rbcp";

static const Verb verbs[] = {{"clear", TAKES_CELL}, {"sift", TAKES_NOTHING}};

static const Boon boons[DIAMOND_BOON_COUNT] = {
    [DIAMOND_FUSE] = {"fuse", "Bombs and crosses come from groups one gem smaller.", .most = 2},
    [DIAMOND_POWDER] = {"powder", "Bombs clear a wider square. Crosses also clear diagonals.",
                        .most = 1},
    [DIAMOND_ARSENAL] = {"arsenal", "Each level starts with two crosses.", .most = 2},
    [DIAMOND_SAND] = {"sand", "A blast gives you 2 more seconds, up to 8 times a level.",
                      .most = 2},
    [DIAMOND_RAINBOW] = {"prism", "Each level has two prisms, which blast the commonest kind.",
                         .most = 2},
    [DIAMOND_GRACE] = {"grace", "A pair no longer breaks the streak.", .most = 1},
    [DIAMOND_FEVER] = {"fever", "The streak can rise two steps higher.", .most = 3},
    [DIAMOND_CORNERS] = {"corners", "A group of three or more takes like gems at its corners.",
                         .most = 1},
    [DIAMOND_CARAT] = {"carat", "Every ◆ counts as one gem more.", .most = 2},
    [DIAMOND_MINER] = {"miner", "Every gem in the two lowest rows counts as one more.", .most = 2},
    [DIAMOND_SIEVE] = {"sieve", "Twice a level, sift the lower half of the board by kind.",
                       .most = 2},
};

static const char *news(int level)
{
    switch (level) {
    case 1:
        return "Groups of three or more build a streak, which multiplies.";
    case DIAMOND_BOMB_LEVEL:
        return "A group of six leaves a bomb. Clear it to blast a square.";
    case DIAMOND_CROSS_LEVEL:
        return "A group of nine leaves a cross, to blast its row and column.";
    case FIFTH_KIND_LEVEL:
        return "A fifth kind of gem joins in.";
    case ROCK_LEVEL:
        return "Rocks lie in the way. Only a blast breaks one, for three gems.";
    case SIXTH_KIND_LEVEL:
        return "A sixth kind of gem joins in.";
    case SEVENTH_KIND_LEVEL:
        return "A seventh kind of gem joins in.";
    default:
        return NULL;
    }
}

static int kinds_at(int level)
{
    return 4 + (level >= FIFTH_KIND_LEVEL) + (level >= SIXTH_KIND_LEVEL) +
           (level >= SEVENTH_KIND_LEVEL);
}

int diamond_climb_goal(int level)
{
    return 10 * (16 + 5 * level + level * level * level / 6);
}

int diamond_sifts_left(const State *state)
{
    return SIFTS_A_SIEVE * climb_held(state, DIAMOND_SIEVE) - DIAMOND(state)->sifts_used;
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

static void begin_level(State *state, const Setup *setup, Events *events)
{
    int level = state->climb.level;

    *DIAMOND(state) =
        (Diamond){.level = level, .level_ends = state->clock + DIAMOND_LEVEL_TIME, .streak = 1};
    if (level == 1 && setup->board.rows > 0) {
        state->board = setup->board;
        return;
    }
    board_deal(&state->board, &state->dealer.rng, kinds_at(level));
    scatter(state, DIAMOND_ROCK, level < ROCK_LEVEL ? 0 : min_int(level - 2, ROCKS_MAX));
    scatter(state, DIAMOND_CROSS, 2 * climb_held(state, DIAMOND_ARSENAL));
    scatter(state, DIAMOND_PRISM, 2 * climb_held(state, DIAMOND_RAINBOW));
    EMIT(events, state, .kind = EVENT_DEALT);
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

    if (diamond_sifts_left(state) <= 0)
        return "you have no sift left in this level";
    DIAMOND(state)->sifts_used++;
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

/* The clock never shows more than a level's full time. */
static void add_time(State *state, int time)
{
    int left = clamp_int(diamond_time_left(state) + time, 0, DIAMOND_LEVEL_TIME);

    DIAMOND(state)->level_ends = state->clock + (PlayTime)left;
}

static const char *clear_cell(State *state, const Setup *setup, Move move, Events *events)
{
    Diamond *diamond = DIAMOND(state);
    Cell cell = move_cell(move);

    if (board_at(&state->board, cell) == DIAMOND_ROCK)
        return "only a blast breaks a rock";

    Clear clear = diamond_weigh_clear(state, cell);
    int gain = diamond->level * clear.worth;

    add_time(state, clear.seconds * SECOND);
    diamond->meter += clear.worth;
    diamond->streak = clear.streak;
    state->score += gain;
    EMIT(events, state, .kind = EVENT_CLEARED, .move = move, .cells = clear.cells, .gain = gain);
    diamond->blasts += clear.blasts;
    if (clear.leaves != TILE_EMPTY) {
        board_set(&state->board, cell, clear.leaves);
        clear.cells.rows[cell.row] ^= (uint8_t)(1U << cell.column);
    }
    rules_collapse(state, setup, &clear.cells, kinds_at(diamond->level), events);
    if (diamond->meter >= diamond_climb_goal(diamond->level))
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

static const Climb climb = {boons, COUNT_OF(boons), begin_level, .news = news};

const Rules diamond_climb_rules = {
    .name = "diamond",
    .form = FORM_CLIMB,
    .climb = &climb,
    .summary = "Keep a streak going, and blast your way up",
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .medals = {10000, 120000, 1400000},
    .symbols = symbols,
    .shape = shape,
    .check_board = check_board,
    .start = start,
    .move = make_move,
    .deadline = diamond_deadline,
    .tick = diamond_run_out_of_time,
    .facts = list_facts,
};
