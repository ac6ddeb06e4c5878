#include "modes/cluster/climb/rules.h"

#include <assert.h>

static_assert(sizeof(ClusterClimb) <= STATE_OWN_SIZE, "ClusterClimb must fit in State");

#define HELD(name) climb_held(state, CLUSTER_BOON_##name)

enum { LEVEL_MOVES = 16, MOST_KEPT = 3, PASS_MOVES = 2, GORGON_STONES = 4 };

static const Verb verbs[] = {{"clear", TAKES_CELL}, {"purge", TAKES_CELL}, {"wand", TAKES_CELL}};

static const char stone_news[] = "Stones count for nothing, and go when a neighbour is cleared.";
static const char boulder_news[] = "Boulders crack into stones, so each takes two clears.";
static const char fifth_news[] = "A fifth kind of tile turns up.";

/* From level `from`, a tile is `percent` of those dealt, and `growth` more a level up to `most`. */
typedef struct {
    Tile tile;
    int from, percent, growth, most;
    const char *news;
} Arrival;

enum { ARRIVAL_COUNT = 4 };

static const Arrival first_arrivals[ARRIVAL_COUNT] = {
    {CLUSTER_STONE, 2, 6, 1, 10, stone_news},
    {4, 4, 5, 2, 20, "A fourth kind of tile turns up, more often with each level."},
    {CLUSTER_BOULDER, 6, 3, 1, 8, boulder_news},
    {5, 9, 3, 2, 16, fifth_news},
};

static const Arrival arrivals[ARRIVAL_COUNT] = {
    {CLUSTER_STONE, 2, 9, 0, 9, stone_news},
    {4, 5, 8, 0, 8, "A fourth kind of tile turns up."},
    {CLUSTER_BOULDER, 7, 3, 0, 3, boulder_news},
    {5, 9, 4, 0, 4, fifth_news},
};

int cluster_climb_goal(const State *state)
{
    static const int goals[SUMMIT_LEVEL] = {95,  130, 165, 190, 245, 300,
                                            350, 385, 445, 500, 550, 590};
    static const int boss_percents[CLUSTER_BOSS_COUNT] = {105, 70, 100, 85, 90, 60, 75, 85};
    int level = state->climb.level, boss = climb_boss_here(state);

    if (!climb_has_rank(state, 1))
        return 45 + 15 * level;

    int act = climb_act_of(level);
    int tenths = 10 + 2 * (boss != NO_BOSS && climb_has_rank(state, CLUSTER_RANK_BOSSES)) +
                 2 * (act > 1 && climb_has_rank(state, CLUSTER_RANK_GOALS)) +
                 3 * (act == ACT_COUNT && climb_has_rank(state, CLUSTER_RANK_LAST_ACT));
    return goals[level - 1] * tenths * (boss == NO_BOSS ? 100 : boss_percents[boss]) / 5000 * 5;
}

/* The percent of tiles that boons and ranks add to an arrival's own. */
static int extra_share(const State *state, Tile tile)
{
    if (tile == CLUSTER_STONE)
        return 6 * ((HELD(QUARRY) > 0) + (HELD(CAIRN) > 0));
    if (tile == 5)
        return 4 * (state->climb.level >= 9 && climb_has_rank(state, CLUSTER_RANK_FIFTH_KIND));
    return 6 * (tile == 4 && state->climb.level >= 5 && climb_has_rank(state, CLUSTER_RANK_KINDS));
}

static Tile random_tile(State *state)
{
    enum { COMMON_KINDS = 3, WILD_PERCENT = 10 };
    const Arrival *row = climb_has_rank(state, 1) ? arrivals : first_arrivals;
    int level = state->climb.level;
    int roll = rng_below(&state->dealer.rng, 100);

    for (const Arrival *end = row + ARRIVAL_COUNT; row < end; row++) {
        roll -= extra_share(state, row->tile);
        if (level >= row->from)
            roll -= min_int(row->percent + row->growth * (level - row->from), row->most);
        if (roll < 0)
            return climb_boss_here(state) == CLUSTER_MIMIC ? (Tile)min_int(row->tile, 5)
                                                           : row->tile;
    }
    if (roll < WILD_PERCENT * HELD(WILD))
        return CLUSTER_WILD;
    return (Tile)(1 + rng_below(&state->dealer.rng, COMMON_KINDS));
}

static void deal(State *state, Events *events)
{
    do {
        FOR_EACH_CELL (cell, &state->board)
            board_set(&state->board, cell, random_tile(state));
    } while (!cluster_climb_has_group(&state->board));
    EMIT(events, state, .kind = EVENT_DEALT);
}

static void refill(State *state, const Setup *setup, Tile cleared)
{
    for (Cell cell = {0, 0}; cell.column < CLUSTER_SIZE; cell.column++) {
        for (cell.row = CLUSTER_SIZE - 1; cell.row >= 0; cell.row--) {
            if (board_at(&state->board, cell) != TILE_EMPTY)
                continue;

            Tile tile = dealer_take_supply(&state->dealer, &setup->supply);
            if (tile == TILE_EMPTY && HELD(RAIN) && rng_below(&state->dealer.rng, 5) < 3) {
                tile = cleared;
                climb_earn(state, CLUSTER_BOON_RAIN, 1);
            }
            board_set(&state->board, cell, tile != TILE_EMPTY ? tile : random_tile(state));
        }
    }
}

static int kept_without_interest(const State *state)
{
    return climb_has_rank(state, CLUSTER_RANK_NONE_KEPT)
               ? 0
               : min_int(CLUSTER(state)->moves_left, MOST_KEPT);
}

int cluster_moves_kept(const State *state)
{
    int spare = CLUSTER(state)->moves_left;

    if (!climb_has_rank(state, 1))
        return spare + HELD(INTEREST) * min_int(spare / 3, 3);
    return HELD(INTEREST) ? min_int(spare + spare / 2, 10) : kept_without_interest(state);
}

static int moves_brought(const State *state)
{
    if (!climb_has_rank(state, 1))
        return state->climb.level == 1 ? 13 : 10;

    int moves = LEVEL_MOVES - 4 * HELD(SWEEP) - 5 * (HELD(HASTE) > 0) -
                (state->climb.level > 1 && climb_has_rank(state, CLUSTER_RANK_FEWER_MOVES));
    return climb_boss_here(state) == CLUSTER_HARE ? moves / 2 : moves;
}

static void begin_level(State *state, const Setup *setup, Events *events)
{
    int kept = cluster_moves_kept(state);
    int moves = kept + moves_brought(state) + PASS_MOVES * CLUSTER_CLIMB(state)->has_passed;

    (void)setup;
    climb_earn(state, CLUSTER_BOON_INTEREST, kept - kept_without_interest(state));
    *CLUSTER_CLIMB(state) = (ClusterClimb){
        .tally = {.level = state->climb.level, .moves_left = moves},
        .moves_at_start = moves,
    };
    deal(state, events);
}

static void pass(State *state)
{
    CLUSTER_CLIMB(state)->has_passed = true;
}

static Shape shape(const Setup *setup)
{
    const char *symbols = setup->rules->symbols;

    return (Shape){CLUSTER_SIZE, CLUSTER_SIZE, symbols, false, symbols};
}

static void start(State *state, const Setup *setup)
{
    begin_level(state, setup, NULL);
    if (cluster_climb_has_group(&setup->board))
        state->board = setup->board;
}

static void pay(State *state, const MoveResult *result)
{
    ClusterClimb *climb = CLUSTER_CLIMB(state);

    climb->tally.cleared += result->tiles;
    climb->tally.moves_left -= !result->is_free;
    climb_note_move(state, result->tiles);
    for (int boon = 0; boon < CLUSTER_BOON_COUNT; boon++)
        if (result->earned[boon] > 0 && climb_earn(state, boon, result->earned[boon]))
            climb_use(state, boon);
    if (result->move.verb == CLUSTER_PURGE)
        climb_use(state, CLUSTER_BOON_PURGE);
    if (result->is_pick) {
        climb_use(state, CLUSTER_BOON_PICK);
        return;
    }
    climb->kind_before = climb->last_kind;
    climb->last_kind = board_at(&state->board, move_cell(result->move));
    climb->last_size = (uint8_t)bits_count(result->group);
}

static void turn_to_stone(State *state)
{
    for (int i = 0; i < GORGON_STONES; i++) {
        int place = rng_below(&state->dealer.rng, CLUSTER_SIZE * CLUSTER_SIZE);
        Cell cell = {place % CLUSTER_SIZE, place / CLUSTER_SIZE};

        if (board_at(&state->board, cell) <= CLUSTER_GEMS)
            board_set(&state->board, cell, CLUSTER_STONE);
    }
}

static const char *clear(State *state, const Setup *setup, Move move, Events *events)
{
    Tile kind = board_at(&state->board, move_cell(move));
    MoveResult result;
    const char *refusal = cluster_climb_foresee(state, move, &result);

    if (refusal)
        return refusal;

    CellSet gone = bits_to_cells(result.gone);
    state->score += result.points;
    EMIT(events, state, .kind = EVENT_CLEARED, .move = move, .cells = gone, .gain = result.points);
    pay(state, &result);
    bits_fill(&state->board, result.cracked, CLUSTER_STONE);
    board_remove(&state->board, &gone);
    board_fall(&state->board);
    if (climb_boss_here(state) != CLUSTER_DROUGHT)
        refill(state, setup, kind);
    EMIT(events, state, .kind = EVENT_FELL, .cells = gone);
    if (climb_boss_here(state) == CLUSTER_GORGON)
        turn_to_stone(state);
    return NULL;
}

static const char *make_wild(State *state, Move move, Events *events)
{
    Tile tile = board_at(&state->board, move_cell(move));

    if (tile == TILE_EMPTY || tile == CLUSTER_WILD)
        return tile == TILE_EMPTY ? "there is no tile there" : "that tile is wild already";
    if (!climb_use(state, CLUSTER_BOON_WAND))
        return "you have no wand to use";
    board_set(&state->board, move_cell(move), CLUSTER_WILD);
    EMIT(events, state, .kind = CLUSTER_MADE_WILD, .move = move);
    return NULL;
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    const Cluster *tally = CLUSTER(state);
    const char *refusal = move.verb == CLUSTER_WAND ? make_wild(state, move, events)
                                                    : clear(state, setup, move, events);
    int bonus = climb_has_rank(state, 1) ? CLUSTER_MOVE_BONUS * tally->moves_left : 100;

    if (refusal)
        return refusal;
    if (tally->cleared >= cluster_climb_goal(state))
        climb_complete_level(state, bonus * tally->level, events);
    else if (tally->moves_left == 0)
        state->status = STATUS_OVER;
    else if (!cluster_climb_has_group(&state->board))
        deal(state, events);
    return NULL;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("cleared", CLUSTER(state)->cleared);
    facts[1] = fact_number("moves-left", CLUSTER(state)->moves_left);
    return 2;
}

static const char *news_of(const Arrival rows[ARRIVAL_COUNT], int level)
{
    for (int i = 0; i < ARRIVAL_COUNT; i++)
        if (rows[i].from == level)
            return rows[i].news;
    return NULL;
}

static const char *first_news(int level)
{
    return news_of(first_arrivals, level);
}

static const char *news(int level)
{
    return news_of(arrivals, level);
}

static const Climb first_climb = {cluster_first_boons, COUNT_OF(cluster_first_boons), begin_level,
                                  first_news, .families = cluster_families};

static const Climb levels = {
    cluster_boons,
    COUNT_OF(cluster_boons),
    begin_level,
    news,
    cluster_families,
    .pool = 16,
    .bosses = cluster_bosses,
    .boss_count = COUNT_OF(cluster_bosses),
    .hardships = {[CLUSTER_RANK_BOSSES] = "A boss asks for 20% more tiles.",
                  [CLUSTER_RANK_FIFTH_KIND] = "More of the fifth kind are dealt.",
                  [CLUSTER_RANK_KINDS] = "More of the fourth kind are dealt.",
                  [CLUSTER_RANK_NONE_KEPT] = "Spare moves are not kept.",
                  [CLUSTER_RANK_GOALS] = "Acts two and three ask for 20% more tiles.",
                  [CLUSTER_RANK_FEWER_MOVES] = "Levels after the first bring one move fewer.",
                  [CLUSTER_RANK_LAST_ACT] = "The last act asks for 30% more tiles."},
    .pass_text = "2 more moves",
    .pass = pass,
    .move_unit = "tiles",
};

#define EVERY_REVISION                                                                             \
    .name = "cluster", .form = FORM_CLIMB, .summary = "Make a few moves count for ever more",      \
    .verbs = verbs, .shape = shape, .start = start, .move = make_move, .facts = list_facts

static const Rules first_revision = {EVERY_REVISION, .verb_count = COUNT_OF(verbs) - 1,
                                     .symbols = ".12345sb", .climb = &first_climb,
                                     .medals = {20000, 150000, 450000}};

const Rules cluster_climb_rules = {EVERY_REVISION, .verb_count = COUNT_OF(verbs),
                                   .symbols = ".12345sbw", .climb = &levels,
                                   .earlier = &first_revision};
