#include "modes/cluster/climb_rules.h"

static const Verb verbs[] = {{"clear", TAKES_CELL}};

static const Boon boons[CLUSTER_BOON_COUNT] = {
    [CLUSTER_PAIRS] = {"pairs", "Two tiles make a group.", 1},
    [CLUSTER_STAMINA] = {"stamina", "Each level brings one more move.", 3},
    [CLUSTER_SHORTCUT] = {"shortcut", "Each level starts with ten tiles cleared.", 2},
    [CLUSTER_THRIFT] = {"thrift", "A group of twelve or more costs no move.", 1},
};

int cluster_climb_smallest(const State *state)
{
    return CLUSTER_SMALLEST_GROUP - climb_held(state, CLUSTER_PAIRS);
}

static int kinds(const State *state)
{
    return state->ascent.level < 4 ? 3 : 4;
}

static void deal(State *state, Events *events)
{
    do
        board_deal(&state->board, &state->dealer.rng, kinds(state));
    while (!cluster_has_group(&state->board));
    EMIT(events, state, .kind = EVENT_DEALT);
}

static void begin_level(State *state, const Setup *setup, Events *events)
{
    Cluster *cluster = CLUSTER(state);

    (void)setup;
    cluster->level = state->ascent.level;
    cluster->cleared = 10 * climb_held(state, CLUSTER_SHORTCUT);
    cluster->moves_left += max_int(1, 20 - 2 * cluster->level) + climb_held(state, CLUSTER_STAMINA);
    deal(state, events);
}

static Shape shape(const Setup *setup)
{
    return cluster_rules.shape(setup);
}

static void start(State *state, const Setup *setup)
{
    begin_level(state, setup, NULL);
    if (cluster_has_group(&setup->board))
        state->board = setup->board;
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    Cluster *cluster = CLUSTER(state);
    CellSet group = board_flood(&state->board, move_cell(move));
    int size = cells_count(&group);
    int gain = cluster->level * cluster_points(size);

    if (size < cluster_climb_smallest(state))
        return "that group is too small";
    cluster->cleared += size;
    cluster->moves_left -= size < 12 || !climb_held(state, CLUSTER_THRIFT);
    state->score += gain;
    EMIT(events, state, .kind = EVENT_CLEARED, .move = move, .cells = group, .gain = gain);
    rules_collapse(state, setup, &group, kinds(state), events);
    if (cluster->cleared >= CLUSTER_GOAL)
        climb_complete_level(state, 100 * cluster->level, events);
    else if (cluster->moves_left == 0)
        state->status = STATUS_OVER;
    else if (!cluster_has_group(&state->board))
        deal(state, events);
    return NULL;
}

static const char *news(int level)
{
    return level == 4 ? "A fourth kind of tile joins in." : NULL;
}

static const Climb climb = {boons, COUNT_OF(boons), begin_level, news};

const Rules cluster_climb_rules = {
    .name = "cluster",
    .form = FORM_CLIMB,
    .climb = &climb,
    .summary = "Clear level after level on one stock of moves",
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .symbols = ".1234",
    .shape = shape,
    .start = start,
    .move = make_move,
};
