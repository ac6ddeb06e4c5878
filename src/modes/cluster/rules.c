#include "modes/cluster/rules.h"

#include <assert.h>

#include "core/util.h"

static_assert(sizeof(Cluster) <= STATE_OWN_SIZE, "Cluster must fit in State");

static const char symbols[] = ".1234";

static const Verb verbs[] = {{"clear", TAKES_CELL}};

static const struct {
    int kinds, moves;
} levels[] = {{2, 8}, {3, 17}, {3, 15}, {3, 13}, {4, 24}};

int cluster_kinds(int level)
{
    return levels[min_int(level, COUNT_OF(levels)) - 1].kinds;
}

int cluster_moves(int level)
{
    int listed = min_int(level, COUNT_OF(levels));
    int moves = levels[listed - 1].moves;

    return level == listed ? moves : max_int(10, moves - (level - listed));
}

int cluster_points(int size)
{
    return size * (size - 1);
}

/* Any group of three or more has a tile with two neighbours of its kind. */
bool cluster_has_group(const Board *board)
{
    FOR_EACH_CELL (cell, board) {
        int alike = 1;

        for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
            Cell next = cell_step(cell, side);

            alike += board_has(board, next) && board_at(board, next) == board_at(board, cell);
        }
        if (alike >= CLUSTER_SMALLEST_GROUP)
            return true;
    }
    return false;
}

static void deal(State *state, Events *events)
{
    do
        board_deal(&state->board, &state->dealer.rng, cluster_kinds(CLUSTER(state)->level));
    while (!cluster_has_group(&state->board));
    EMIT(events, state, .kind = EVENT_DEALT);
}

static void begin_level(State *state, int level)
{
    *CLUSTER(state) = (Cluster){.level = level, .moves_left = cluster_moves(level)};
}

static Shape shape(const Setup *setup)
{
    (void)setup;
    return (Shape){CLUSTER_SIZE, CLUSTER_SIZE, symbols, false, symbols};
}

static void start(State *state, const Setup *setup)
{
    begin_level(state, 1);
    if (cluster_has_group(&setup->board))
        state->board = setup->board;
    else
        deal(state, NULL);
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    Cluster *cluster = CLUSTER(state);
    CellSet group = board_flood(&state->board, move_cell(move));
    int size = cells_count(&group);

    if (size < CLUSTER_SMALLEST_GROUP)
        return "a group needs three tiles or more";
    cluster->cleared += size;
    cluster->moves_left--;
    state->score += cluster_points(size);
    EMIT(events, state, .kind = EVENT_CLEARED, .move = move, .cells = group,
         .gain = cluster_points(size));
    rules_collapse(state, setup, &group, cluster_kinds(cluster->level), events);

    if (cluster->cleared >= CLUSTER_GOAL) {
        int bonus = CLUSTER_MOVE_BONUS * cluster->moves_left;

        state->score += bonus;
        EMIT(events, state, .kind = EVENT_LEVEL, .gain = bonus);
        begin_level(state, cluster->level + 1);
        deal(state, events);
    } else if (cluster->moves_left == 0) {
        state->status = STATUS_OVER;
    } else if (!cluster_has_group(&state->board)) {
        deal(state, events);
    }
    return NULL;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("level", CLUSTER(state)->level);
    facts[1] = fact_number("cleared", CLUSTER(state)->cleared);
    return 2;
}

const Rules cluster_rules = {
    .name = "cluster",
    .summary = "Clear 100 tiles in a handful of moves",
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .has_undo = true,
    .medals = {6000, 11000, 13500},
    .symbols = symbols,
    .shape = shape,
    .start = start,
    .move = make_move,
    .facts = list_facts,
};
