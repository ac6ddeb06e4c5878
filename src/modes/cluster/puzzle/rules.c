#include "modes/cluster/puzzle/rules.h"

static const char symbols[] = ".1234";

static const Verb verbs[] = {{"clear", TAKES_CELL}};

int cluster_tiles_left(const Board *board)
{
    return CLUSTER_SIZE * CLUSTER_SIZE - board_count_empty(board);
}

static Shape shape(const Setup *setup)
{
    (void)setup;
    return (Shape){CLUSTER_SIZE, CLUSTER_SIZE, symbols, true, NULL};
}

static void start(State *state, const Setup *setup)
{
    state->board = setup->board;
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    if (board_at(&state->board, move_cell(move)) == TILE_EMPTY)
        return "there is no tile there";

    CellSet group = board_flood(&state->board, move_cell(move));
    int size = cells_count(&group);

    if (size < CLUSTER_SMALLEST_GROUP)
        return "a group needs three tiles or more";
    CLUSTER(state)->cleared += size;
    state->score += cluster_points(size);
    EMIT(events, state, .kind = EVENT_CLEARED, .move = move, .cells = group,
         .gain = cluster_points(size));
    rules_collapse(state, setup, &group, 0, events);
    if (cluster_tiles_left(&state->board) == 0)
        state->status = STATUS_WON;
    return NULL;
}

int cluster_groups(const Board *board, Bits groups[CLUSTER_GROUPS_MAX])
{
    Bits by_tile[CLUSTER_KINDS + 1] = {0};
    int count = 0;

    bits_sort_tiles(board, by_tile);
    for (int kind = 1; kind <= CLUSTER_KINDS; kind++) {
        for (Bits left = by_tile[kind] & bits_around(by_tile[kind]); left;) {
            Bits group = bits_flood(bits_first(left), left);

            left &= ~group;
            if (bits_count(group) >= CLUSTER_SMALLEST_GROUP)
                groups[count++] = group;
        }
    }
    return count;
}

static const char *dead_end(const State *state, const Setup *setup)
{
    Bits groups[CLUSTER_GROUPS_MAX];

    (void)setup;
    return cluster_groups(&state->board, groups) == 0 ? "no group of three is left" : NULL;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("cleared", CLUSTER(state)->cleared);
    facts[1] = fact_number("left", cluster_tiles_left(&state->board));
    return 2;
}

const Rules cluster_puzzle_rules = {
    .name = "cluster",
    .form = FORM_PUZZLE,
    .summary = "Clear the whole board",
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .has_undo = true,
    .has_heap = true,
    .ranking = RANK_BY_FEWEST_MOVES,
    .symbols = symbols,
    .shape = shape,
    .check_setup = rules_check_heap,
    .start = start,
    .move = make_move,
    .dead_end = dead_end,
    .facts = list_facts,
};
