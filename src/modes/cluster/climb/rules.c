#include "modes/cluster/climb/rules.h"

#include <assert.h>

#include "modes/bits.h"

static_assert(sizeof(ClusterClimb) <= STATE_OWN_SIZE, "ClusterClimb must fit in State");

enum { FIRST_MOVES = 13, LEVEL_MOVES = 10, LEVEL_BONUS = 100 };

/* The boons' sentences give these figures too. */
enum {
    PICKS = 2,
    LINE = 4,
    ENCORE_TILES = 4,
    THRIFTY_TILES = 16,
    INTEREST_EVERY = 3,
    INTEREST_MAX = 3,
    JACKPOT_TILES = 12,
    JACKPOT_TIMES = 3,
};

static const char symbols[] = ".12345sb";

static const Verb verbs[] = {{"clear", TAKES_CELL}, {"purge", TAKES_CELL}};

static const Boon boons[CLUSTER_BOON_COUNT] = {
    [CLUSTER_BOON_PICK] = {"pick", "Twice a level, clear a lone tile or a pair for free.",
                           .most = 2},
    [CLUSTER_BOON_PURGE] = {"purge", "Once a level, a move can take every tile of a kind.",
                            .most = 2},
    [CLUSTER_BOON_CORNERS] = {"corners", "Tiles of its kind at a group's corners go with it.",
                              .most = 1},
    [CLUSTER_BOON_SWEEP] = {"sweep", "A group with four in a line across takes the whole row.",
                            .most = 1},
    [CLUSTER_BOON_PLUNGE] = {"plunge", "A group with four in a line down takes the whole column.",
                             .most = 1},
    [CLUSTER_BOON_BLAST] = {"blast", "A stone that breaks takes the tiles beside it.", .most = 1},
    [CLUSTER_BOON_ENCORE] = {"encore", "The same kind twice running counts four tiles more.",
                             .most = 2},
    [CLUSTER_BOON_THRIFT] = {"thrift", "A move that counts 16 tiles or more is free.", .most = 1},
    [CLUSTER_BOON_INTEREST] = {"interest",
                               "Every three spare moves earn another, up to three a level.",
                               .most = 1},
    [CLUSTER_BOON_JACKPOT] = {"jackpot", "A move that counts 12 tiles or more scores triple.",
                              .most = 1},
};

/* From level `from`, a tile is `percent` of those dealt, and `growth` more a level up to `most`. */
static const struct {
    Tile tile;
    int from, percent, growth, most;
    const char *news;
} arrivals[] = {
    {CLUSTER_STONE, 2, 6, 1, 10, "Stones count for nothing, and go when a neighbour is cleared."},
    {4, 4, 5, 2, 20, "A fourth kind of tile turns up, more often with each level."},
    {CLUSTER_BOULDER, 6, 3, 1, 8, "Boulders crack into stones, so each takes two clears."},
    {5, 9, 3, 2, 16, "A fifth kind of tile turns up."},
};

int cluster_climb_goal(int level)
{
    return 45 + 15 * level;
}

static Tile random_tile(State *state)
{
    enum { COMMON_KINDS = 3 };
    int level = state->climb.level;
    int roll = rng_below(&state->dealer.rng, 100);

    for (int i = 0; i < COUNT_OF(arrivals) && level >= arrivals[i].from; i++) {
        roll -= min_int(arrivals[i].percent + arrivals[i].growth * (level - arrivals[i].from),
                        arrivals[i].most);
        if (roll < 0)
            return arrivals[i].tile;
    }
    return (Tile)(1 + rng_below(&state->dealer.rng, COMMON_KINDS));
}

Board cluster_climb_gems(const Board *board)
{
    Board gems = *board;

    FOR_EACH_CELL (cell, board)
        if (board_at(board, cell) > CLUSTER_GEMS)
            board_set(&gems, cell, TILE_EMPTY);
    return gems;
}

static bool has_group(const Board *board)
{
    Bits by_tile[CLUSTER_BOULDER + 1] = {0};

    bits_sort_tiles(board, by_tile);
    for (int kind = 1; kind <= CLUSTER_GEMS; kind++)
        for (Bits rest = by_tile[kind]; rest; rest &= rest - 1)
            if (bits_count(bits_around(bits_first(rest)) & by_tile[kind]) >=
                CLUSTER_SMALLEST_GROUP - 1)
                return true;
    return false;
}

static void deal(State *state, Events *events)
{
    do {
        FOR_EACH_CELL (cell, &state->board)
            board_set(&state->board, cell, random_tile(state));
    } while (!has_group(&state->board));
    EMIT(events, state, .kind = EVENT_DEALT);
}

static void refill(State *state, const Setup *setup)
{
    for (Cell cell = {0, 0}; cell.column < CLUSTER_SIZE; cell.column++) {
        for (cell.row = CLUSTER_SIZE - 1; cell.row >= 0; cell.row--) {
            if (board_at(&state->board, cell) != TILE_EMPTY)
                continue;

            Tile supplied = dealer_take_supply(&state->dealer, &setup->supply);
            board_set(&state->board, cell, supplied != TILE_EMPTY ? supplied : random_tile(state));
        }
    }
}

static void begin_level(State *state, const Setup *setup, Events *events)
{
    int level = state->climb.level;
    int spare = CLUSTER(state)->moves_left;
    int moves = spare + (level == 1 ? FIRST_MOVES : LEVEL_MOVES);

    (void)setup;
    if (climb_held(state, CLUSTER_BOON_INTEREST))
        moves += min_int(spare / INTEREST_EVERY, INTEREST_MAX);
    *CLUSTER_CLIMB(state) = (ClusterClimb){
        .tally = {.level = level, .moves_left = moves},
        .moves_at_start = moves,
        .picks = (uint8_t)(PICKS * climb_held(state, CLUSTER_BOON_PICK)),
        .purges = (uint8_t)climb_held(state, CLUSTER_BOON_PURGE),
    };
    deal(state, events);
}

static Shape shape(const Setup *setup)
{
    (void)setup;
    return (Shape){CLUSTER_SIZE, CLUSTER_SIZE, symbols, false, symbols};
}

static void start(State *state, const Setup *setup)
{
    begin_level(state, setup, NULL);
    if (has_group(&setup->board))
        state->board = setup->board;
}

/* The whole rows, or columns, in which the group has LINE tiles running. */
static Bits lines_through(Bits group, Direction direction)
{
    Bits lines = group;

    for (int i = 1; i < LINE; i++)
        lines &= bits_step(lines, direction);
    for (int i = 1; lines && i < CLUSTER_SIZE; i++)
        lines |= bits_step(lines, direction) | bits_step(lines, direction_opposite(direction));
    return lines;
}

/* The group and what its boons add. Some of that may be stone, or off the board. */
static Bits reach_of(const State *state, Bits group, Bits alike)
{
    Bits beside = bits_step(group, LEFT) | bits_step(group, RIGHT);
    Bits reach = group;

    if (climb_held(state, CLUSTER_BOON_CORNERS))
        reach |= (bits_step(beside, UP) | bits_step(beside, DOWN)) & alike;
    if (climb_held(state, CLUSTER_BOON_SWEEP))
        reach |= lines_through(group, RIGHT);
    if (climb_held(state, CLUSTER_BOON_PLUNGE))
        reach |= lines_through(group, DOWN);
    return reach;
}

static CellSet cells_of(Bits bits)
{
    CellSet cells = {0};

    for (int row = 0; row < CLUSTER_SIZE; row++)
        cells.rows[row] = (uint8_t)(bits >> row * BITS_SIDE);
    return cells;
}

/* Works out the rest of a result from the tiles that the move reaches. */
static void score_move(const State *state, const Bits by_tile[], Bits reach, MoveResult *result)
{
    Bits gems = 0;

    for (int kind = 1; kind <= CLUSTER_GEMS; kind++)
        gems |= by_tile[kind];

    Bits taken = reach & gems;
    Bits broken = bits_around(taken) & by_tile[CLUSTER_STONE];

    result->cracked = cells_of(bits_around(taken) & by_tile[CLUSTER_BOULDER]);
    if (climb_held(state, CLUSTER_BOON_BLAST))
        taken |= bits_around(broken) & gems;
    result->gone = cells_of(taken | broken);
    result->tiles = bits_count(taken);
    if (result->is_encore)
        result->tiles += ENCORE_TILES * climb_held(state, CLUSTER_BOON_ENCORE);
    result->is_jackpot = climb_held(state, CLUSTER_BOON_JACKPOT) && result->tiles >= JACKPOT_TILES;
    result->points = state->climb.level * cluster_points(result->tiles) *
                     (result->is_jackpot ? JACKPOT_TIMES : 1);
    result->is_free = result->is_pick ||
                      (climb_held(state, CLUSTER_BOON_THRIFT) && result->tiles >= THRIFTY_TILES);
}

const char *cluster_climb_foresee(const State *state, Move move, MoveResult *result)
{
    const ClusterClimb *climb = CLUSTER_CLIMB(state);
    Tile kind = board_at(&state->board, move_cell(move));
    Bits by_tile[CLUSTER_BOULDER + 1] = {0};

    if (kind > CLUSTER_GEMS)
        return "a stone goes only when a neighbour is cleared";
    if (move.verb == CLUSTER_PURGE && climb->purges == 0)
        return "you have no purge to use";
    bits_sort_tiles(&state->board, by_tile);

    Bits group = bits_flood(bits_of(move_cell(move)), by_tile[kind]);
    bool is_pick = move.verb == CLUSTER_CLEAR && bits_count(group) < CLUSTER_SMALLEST_GROUP;

    if (is_pick && climb->picks == 0)
        return "a group needs three tiles or more";
    *result = (MoveResult){
        .is_pick = is_pick,
        .is_encore = !is_pick && kind == climb->last_kind && climb_held(state, CLUSTER_BOON_ENCORE),
    };
    if (move.verb == CLUSTER_PURGE)
        score_move(state, by_tile, by_tile[kind], result);
    else
        score_move(state, by_tile, is_pick ? group : reach_of(state, group, by_tile[kind]), result);
    return NULL;
}

static void apply_result(State *state, const Setup *setup, Move move, const MoveResult *result,
                         Events *events)
{
    ClusterClimb *climb = CLUSTER_CLIMB(state);

    state->score += result->points;
    EMIT(events, state, .kind = EVENT_CLEARED, .move = move, .cells = result->gone,
         .gain = result->points);
    climb->tally.cleared += result->tiles;
    climb->tally.moves_left -= !result->is_free;
    climb->picks -= result->is_pick;
    climb->purges -= move.verb == CLUSTER_PURGE;
    if (!result->is_pick)
        climb->last_kind = board_at(&state->board, move_cell(move));
    FOR_EACH_CELL (cell, &state->board)
        if (cells_have(&result->cracked, cell))
            board_set(&state->board, cell, CLUSTER_STONE);
    board_remove(&state->board, &result->gone);
    board_fall(&state->board);
    refill(state, setup);
    EMIT(events, state, .kind = EVENT_FELL, .cells = result->gone);
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    const Cluster *tally = CLUSTER(state);
    MoveResult result;
    const char *refusal = cluster_climb_foresee(state, move, &result);

    if (refusal)
        return refusal;
    apply_result(state, setup, move, &result, events);
    if (tally->cleared >= cluster_climb_goal(tally->level))
        climb_complete_level(state, LEVEL_BONUS * tally->level, events);
    else if (tally->moves_left == 0)
        state->status = STATUS_OVER;
    else if (!has_group(&state->board))
        deal(state, events);
    return NULL;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("cleared", CLUSTER(state)->cleared);
    facts[1] = fact_number("moves-left", CLUSTER(state)->moves_left);
    return 2;
}

static const char *news(int level)
{
    for (int i = 0; i < COUNT_OF(arrivals); i++)
        if (arrivals[i].from == level)
            return arrivals[i].news;
    return NULL;
}

static const Climb levels = {boons, COUNT_OF(boons), begin_level, .news = news};

const Rules cluster_climb_rules = {
    .name = "cluster",
    .form = FORM_CLIMB,
    .climb = &levels,
    .summary = "Clear ever more tiles on one stock of moves",
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .medals = {20000, 150000, 450000},
    .symbols = symbols,
    .shape = shape,
    .start = start,
    .move = make_move,
    .facts = list_facts,
};
