#include "modes/diamond/rules.h"

#include <assert.h>

#include "core/util.h"

static_assert(sizeof(Diamond) <= STATE_OWN_SIZE, "Diamond must fit in State");

enum { FEWEST_KINDS = 4 };

static const Option options[] = {
    [DIAMOND_OPTION_KINDS] = {"kinds", OPTION_NUMBER, FEWEST_KINDS, DIAMOND_KINDS, DIAMOND_KINDS,
                              "kinds of gem; fewer is easier", NULL},
    [DIAMOND_OPTION_LEVEL] = {"level", OPTION_NUMBER, 1, 20, 1, "the level to start at", NULL},
};

static const Verb verbs[] = {{"clear", TAKES_CELL}};

int diamond_meter_gain(int level, int size)
{
    return size == 1 ? -DIAMOND_LONE_COST : min_int(size - 1, 9) * max_int(2, 18 - 2 * level);
}

int diamond_points(int size)
{
    return 10 * size * (size - 1);
}

const char *diamond_praise(int size)
{
    static const char *const praise[] = {"Good",        "Excellent",     "Awesome",
                                         "Spectacular", "Extraordinary", "Unbelievable"};

    return size < 4 ? NULL : praise[min_int(size - 4, COUNT_OF(praise) - 1)];
}

int diamond_time_left(const State *state)
{
    PlayTime ends = DIAMOND(state)->level_ends;

    return ends > state->clock ? (int)(ends - state->clock) : 0;
}

int diamond_time_bonus(const State *state)
{
    return 10 * DIAMOND(state)->level * (diamond_time_left(state) / 1000);
}

static Shape shape(const Setup *setup)
{
    static const char *const gems[] = {".1234", ".12345", ".123456", ".1234567"};
    const char *symbols = gems[setup->options[DIAMOND_OPTION_KINDS] - FEWEST_KINDS];

    return (Shape){DIAMOND_SIZE, DIAMOND_SIZE, symbols, false, symbols};
}

static void start(State *state, const Setup *setup)
{
    DIAMOND(state)->level = setup->options[DIAMOND_OPTION_LEVEL];
    DIAMOND(state)->level_ends = DIAMOND_LEVEL_TIME;
    if (setup->board.rows > 0)
        state->board = setup->board;
    else
        board_deal(&state->board, &state->dealer.rng, setup->options[DIAMOND_OPTION_KINDS]);
}

static void complete_level(State *state, const Setup *setup, Events *events)
{
    Diamond *diamond = DIAMOND(state);
    int bonus = diamond_time_bonus(state);

    state->score += bonus;
    EMIT(events, state, .kind = EVENT_LEVEL, .gain = bonus);
    *diamond =
        (Diamond){.level = diamond->level + 1, .level_ends = state->clock + DIAMOND_LEVEL_TIME};
    board_deal(&state->board, &state->dealer.rng, setup->options[DIAMOND_OPTION_KINDS]);
    EMIT(events, state, .kind = EVENT_DEALT);
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    Diamond *diamond = DIAMOND(state);
    CellSet group = board_flood(&state->board, move_cell(move));
    int size = cells_count(&group);

    diamond->meter = max_int(0, diamond->meter + diamond_meter_gain(diamond->level, size));
    state->score += diamond_points(size);
    EMIT(events, state, .kind = EVENT_CLEARED, .move = move, .cells = group,
         .gain = diamond_points(size));
    rules_collapse(state, setup, &group, setup->options[DIAMOND_OPTION_KINDS], events);
    if (diamond->meter >= DIAMOND_METER_FULL)
        complete_level(state, setup, events);
    return NULL;
}

PlayTime diamond_deadline(const State *state, const Setup *setup)
{
    (void)setup;
    return DIAMOND(state)->level_ends;
}

void diamond_run_out_of_time(State *state, const Setup *setup, Events *events)
{
    (void)setup;
    (void)events;
    state->status = STATUS_OVER;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("level", DIAMOND(state)->level);
    facts[1] = fact_number("meter", DIAMOND(state)->meter);
    return 2;
}

const Rules diamond_rules = {
    .name = "diamond",
    .long_name = "diamond-hunter",
    .summary = "Clear groups of gems against the clock",
    .options = options,
    .option_count = COUNT_OF(options),
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .medals = {1400, 4000, 15000},
    .symbols = ".1234567",
    .shape = shape,
    .start = start,
    .move = make_move,
    .deadline = diamond_deadline,
    .tick = diamond_run_out_of_time,
    .facts = list_facts,
};
