/* Tries the pipe in hand in each cell, misjudges a little, and may think of the next pipes too. */
#include "core/model.h"
#include "modes/pipes/climb/effects.h"
#include "modes/pipes/climb/route.h"
#include "modes/pipes/climb/rules.h"
#include "modes/pipes/prospect.h"

enum { TOOL_TIME = 500, TURNS_OF_A_PIPE = 4, LINES_MAX = 4 };

/* What things are worth in a climb, in the points of an ordinary game. */
enum {
    GAP_COST = 100,
    NARROW_COST = 30,
    BRANCH_COST = 80,
    CUT_OFF_COST = 1500,
    ROOM_WORTH = 25,
    WET_WORTH = 12,
    DISCARDS_WORTH = 1000,
    TOOL_WORTH = 120,
    STEP_WORTH = 45, /* toward what streak or forge brings */
    CROSS_WORTH = 150,
    OPENING_WORTH = 20,
    TIDY_WORTH = 120,
    DRAIN_COST = 180,
    LEVEL_WORTH = 2000,
};

static const struct {
    int time;               /* milliseconds a move */
    int error, climb_error; /* points by which it may overrate a move */
    int lines;              /* how many of its best moves it follows up with the next pipe */
} skills[SKILL_COUNT] = {{4200, 130, 750, 0}, {3200, 40, 300, 0}, {2400, 4, 5, LINES_MAX}};

typedef struct {
    Plan plan;
    State state;
    int64_t value;
} Line;

/* The best lines that have been tried, best first. */
typedef struct {
    int count, most;
    Line lines[LINES_MAX];
} Shortlist;

static int judge_route(const PipesLayout *layout)
{
    Route route = route_sketch(layout);

    return -GAP_COST * route.gaps - NARROW_COST * route.narrows - BRANCH_COST * route.branches -
           CUT_OFF_COST * route.cut_off;
}

/* The board as it will be if the dry pipes go or become rocks, as when the next tap runs. */
static int judge_without(const State *state, Bits dry)
{
    Board board = state->board;

    bits_fill(&board, dry, climb_held(state, PIPES_BOON_FLUSH) ? TILE_EMPTY : PIPES_ROCK);

    PipesLayout layout = layout_of(&board);
    return judge_route(&layout);
}

/* Each discard is worth less than the last. */
static int judge_discards(int stock)
{
    int worth = 0;

    for (int i = 0; i < stock; i++)
        worth += DISCARDS_WORTH / (4 + i);
    return worth;
}

static int judge_climb(const State *state)
{
    const PipesClimb *climb = PIPES_CLIMB(state);
    const uint8_t *uses = state->climb.uses;
    int value = judge_discards(climb->discards);

    if (climb_is_choosing(state))
        return value + LEVEL_WORTH;
    if (state->status == STATUS_OVER)
        return -LEVEL_WORTH * 100;

    PipesLayout layout = layout_of(&state->board);
    Bits reachable = layout_spread(&layout, layout.sources, layout.empty);
    Bits wet = layout_wet(&layout), dry = pipes_own_dry(state, &layout, wet);
    int route = judge_route(&layout);

    if (dry && (climb_held(state, PIPES_BOON_FLUSH) || pipes_faces(state, PIPES_MEDUSA)) &&
        bits_count(layout.taps & ~wet) > 1)
        route = (route + 2 * judge_without(state, dry)) / 3;
    value += TOOL_WORTH * (uses[PIPES_BOON_TURN] + uses[PIPES_BOON_REPLACE] +
                           uses[PIPES_BOON_DRILL] + uses[PIPES_BOON_WELD]);
    value += TIDY_WORTH * (bits_count(dry) <= 1) * climb_held(state, PIPES_BOON_TIDY);
    value += STEP_WORTH * climb->streak * climb_held(state, PIPES_BOON_STREAK);
    value += STEP_WORTH * climb->forged * climb_held(state, PIPES_BOON_FORGE);
    value += CROSS_WORTH * (climb->queue[0] == PIPES_CROSS);
    value -= DRAIN_COST * bits_count(layout.drains & layout_faced(&layout, reachable & ~wet));
    if (climb->held != TILE_EMPTY && climb_held(state, PIPES_BOON_HOLD))
        value += CROSS_WORTH * (climb->held == PIPES_CROSS) +
                 OPENING_WORTH * count_bits(pipe_openings(climb->held));
    return value + route + WET_WORTH * bits_count(reachable) +
           ROOM_WORTH * bits_count(layout.empty & ~climb->threatened);
}

static int64_t judge(const State *state, const Setup *setup)
{
    return setup_is_climb(setup) ? (int64_t)PROSPECT_POINT * judge_climb(state)
                                 : pipes_prospect(state);
}

static bool extend(Line *line, const Setup *setup, Move move)
{
    plan_add(&line->plan, move);
    return !setup->rules->move(&line->state, setup, move, NULL);
}

static void try_move(Sight *sight, Line line, Move move, Shortlist *list)
{
    int error = setup_is_climb(&sight->setup) ? skills[sight->skill].climb_error
                                              : skills[sight->skill].error;
    int rank = list->count;

    if (!extend(&line, &sight->setup, move))
        return;
    line.value = judge(&line.state, &sight->setup) + rng_below(&sight->rng, PROSPECT_POINT * error);
    list->count = min_int(list->count + 1, list->most);
    for (; rank > 0 && list->lines[rank - 1].value < line.value; rank--)
        if (rank < list->most)
            list->lines[rank] = list->lines[rank - 1];
    if (rank < list->most)
        list->lines[rank] = line;
}

/* Every use of the pipe in hand, each way round that it can be turned. */
static void try_pipe(Sight *sight, Line line, Shortlist *list)
{
    bool is_climb = setup_is_climb(&sight->setup);
    Bits cells = is_climb ? pipes_legal_cells(&line.state) : layout_of(&line.state.board).empty;

    try_move(sight, line, (Move){.verb = PIPES_DISCARD}, list);
    for (int i = 0; i < TURNS_OF_A_PIPE; i++) {
        for (Bits rest = cells; rest; rest &= rest - 1)
            try_move(sight, line, move_at(PIPES_PLACE, bits_cell(rest)), list);
        if (!is_climb || !extend(&line, &sight->setup, (Move){.verb = PIPES_TURN}))
            return;
    }
}

static void try_turns(Sight *sight, const State *state, int most, Shortlist *list)
{
    Line line = {.state = *state};

    list->count = 0;
    list->most = most;
    try_pipe(sight, line, list);
    if (setup_is_climb(&sight->setup) && extend(&line, &sight->setup, (Move){.verb = PIPES_HOLD}))
        try_pipe(sight, line, list);
}

static void plan(Sight *sight, Turn *turn)
{
    int lines = skills[sight->skill].lines;
    Shortlist firsts;
    Shortlist seconds = {0};
    int64_t best = INT64_MIN;

    try_turns(sight, &sight->state, max_int(lines, 1), &firsts);
    for (int i = 0; i < firsts.count; i++) {
        Line *line = &firsts.lines[i];
        int64_t value = 3 * line->value;

        if (lines > 0 && line->state.status == STATUS_PLAYING && !climb_is_choosing(&line->state)) {
            try_turns(sight, &line->state, 1, &seconds);
            value = line->value + 2 * seconds.lines[0].value;
        }
        if (value > best) {
            best = value;
            turn->plan = line->plan;
        }
    }
    turn->think = model_time(sight, skills[sight->skill].time);
    turn->pace = TOOL_TIME;
}

static int rate_pass(const State *state)
{
    return PIPES_CLIMB(state)->discards < 3 ? 15 : 5;
}

extern const BoonRating pipes_ratings[];

const Model pipes_model = {.plan = plan, .ratings = pipes_ratings, .rate_pass = rate_pass};
