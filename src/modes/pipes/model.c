/* Tries the pipe in hand in each cell, misjudges a little, and may think of the next pipes too. */
#include "core/model.h"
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
    DISCARD_WORTH = 110,
    TOOL_WORTH = 70,
    LOOP_WORTH = 60,
    TIDY_WORTH = 60,
    LEVEL_WORTH = 2000,
};

static const struct {
    int time;               /* milliseconds a move */
    int error, climb_error; /* points by which it may overrate a move */
    int lines;              /* how many of its best moves it follows up with the next pipe */
} skills[SKILL_COUNT] = {{4200, 130, 950, 0}, {3200, 40, 170, 0}, {2400, 4, 5, LINES_MAX}};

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

static int judge_climb(const State *state)
{
    const PipesClimb *climb = PIPES_CLIMB(state);
    int value = DISCARD_WORTH * climb->discards;

    if (climb_is_choosing(state))
        return value + LEVEL_WORTH;
    if (state->status == STATUS_OVER)
        return -LEVEL_WORTH * 100;

    PipesLayout layout = layout_of(&state->board);
    Route route = route_sketch(&layout);
    Bits reachable = layout_spread(&layout, layout.sources, layout.empty);

    for (int tool = 0; tool < PIPES_TOOL_COUNT; tool++)
        value += TOOL_WORTH * climb->uses[tool];
    if (climb_held(state, PIPES_BOON_LOOPS) || climb_held(state, PIPES_BOON_TIDY)) {
        PipesTally tally = pipes_tally(state);

        value += LOOP_WORTH * tally.loops * climb_held(state, PIPES_BOON_LOOPS);
        value += TIDY_WORTH * !(layout.laid & ~reachable) * climb_held(state, PIPES_BOON_TIDY);
    }
    if (climb->held != TILE_EMPTY)
        value += 20 * bits_count(pipe_openings(climb->held));
    return value + WET_WORTH * bits_count(reachable) + ROOM_WORTH * bits_count(layout.empty) -
           GAP_COST * route.gaps - NARROW_COST * route.narrows - BRANCH_COST * route.branches -
           CUT_OFF_COST * route.cut_off;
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

    try_move(sight, line, (Move){.verb = PIPES_DISCARD}, list);
    for (int i = 0; i < TURNS_OF_A_PIPE; i++) {
        FOR_EACH_CELL (cell, &line.state.board)
            if (is_climb ? pipes_can_place(&line.state, cell)
                         : board_at(&line.state.board, cell) == TILE_EMPTY)
                try_move(sight, line, move_at(PIPES_PLACE, cell), list);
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

static int rate_boon(const State *state, int boon)
{
    static const int worths[PIPES_BOON_COUNT] = {75, 55, 70, 70, 65, 75, 65, 55, 35, 65};

    (void)state;
    return worths[boon];
}

const Model pipes_model = {.plan = plan, .rate_boon = rate_boon};
