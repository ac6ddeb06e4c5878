#include "modes/pipes/climb/rules.h"

#include <assert.h>
#include <string.h>

#include "modes/pipes/layout.h"

static_assert(sizeof(PipesClimb) <= STATE_OWN_SIZE, "PipesClimb must fit in State");

enum { FIRST_DISCARDS = 4, LEVEL_DISCARDS = 1, SPARE_DISCARDS = 2, TIDY_DISCARDS = 2 };
enum { PIPE_PAY = 10, TAP_PAY = 50, LOOP_PAY = 250 }; /* each times the level */
enum { LOOP_DISCARDS = 2, FUNNELS = 2 };

/* Offers branch from the seed by the level, so the boards' branches start far beyond. */
enum { FIRST_SITE_BRANCH = 1 << 16 };

static const char symbols[] = ".123456789abxlrudfs";
static const char supply_symbols[] = ".123456789ab";

static const Verb verbs[] = {
    {"place", TAKES_CELL},
    {"discard", TAKES_NOTHING},
    {"turn", TAKES_NOTHING},
    {"hold", TAKES_NOTHING},
};

static const Boon boons[PIPES_BOON_COUNT] = {
    [PIPES_BOON_TURN] = {"turn", "Twice a level, turn the pipe in hand any way you like.",
                         .most = 1},
    [PIPES_BOON_REPLACE] = {"replace", "Once a level, lay a pipe over another.", .most = 2},
    [PIPES_BOON_DRILL] = {"drill", "Twice a level, lay a pipe on a rock.", .most = 2},
    [PIPES_BOON_HOLD] = {"hold", "Keep one pipe aside, and swap with it when you like.", .most = 1},
    [PIPES_BOON_CROSS] = {"cross", "The first pipe of every level comes as a cross.", .most = 1},
    [PIPES_BOON_SPRING] = {"spring", "Water also wells up on the far side of the board.",
                           .most = 1},
    [PIPES_BOON_FUNNEL] = {"funnel", "Two taps are open on all sides, and pass water on.",
                           .most = 1},
    [PIPES_BOON_SPARES] = {"spares", "Every level brings two more discards.", .most = 1},
    [PIPES_BOON_LOOPS] = {"loops", "Each wet loop pays like five taps, and earns two discards.",
                          .most = 1},
    [PIPES_BOON_TIDY] = {"tidy", "Leave no pipe of yours dry: double pay and two discards.",
                         .most = 1},
};

static const int uses_a_boon[PIPES_TOOL_COUNT] = {
    [PIPES_BOON_TURN] = 2, [PIPES_BOON_REPLACE] = 1, [PIPES_BOON_DRILL] = 2};

static const struct {
    SitePlan plan;
    const char *news;
} levels[] = {
    {{4, 4, 1, 0, 0, 35}, NULL},
    {{5, 4, 2, 2, 0, 30}, "Rocks are in the way."},
    {{5, 5, 3, 4, 2, 25}, "The darker pipes are fixed. Use them or go round."},
    {{5, 5, 5, 4, 2, 22}, NULL},
    {{6, 5, 6, 4, 2, 18}, "From here on, fewer and fewer pipes branch."},
    {{6, 5, 7, 5, 2, 14}, NULL},
    {{6, 6, 9, 5, 2, 8}, NULL},
    {{7, 6, 13, 4, 2, 2}, NULL},
    {{8, 8, 24, 4, 1, 0}, NULL},
};

static const char *news(int level)
{
    if (level == COUNT_OF(levels) + 1)
        return "From here on, discards and tools are not renewed.";
    return level <= COUNT_OF(levels) ? levels[level - 1].news : NULL;
}

/* Beyond the table a player lives on what is left, so that every climb ends. */
static bool is_renewed(const State *state)
{
    return state->climb.level <= COUNT_OF(levels);
}

static Rng level_rng(const State *state, uint64_t seed, int part)
{
    return rng_branch(seed, FIRST_SITE_BRANCH + 2U * state->climb.level + (unsigned)part);
}

Site pipes_site(const State *state, uint64_t seed)
{
    Rng rng = level_rng(state, seed, 0);
    Site site = site_make(&levels[min_int(state->climb.level, COUNT_OF(levels)) - 1].plan, &rng);

    if (climb_held(state, PIPES_BOON_SPRING))
        site_add_spring(&site);
    for (int i = 0; i < FUNNELS * climb_held(state, PIPES_BOON_FUNNEL); i++)
        site_add_funnel(&site);
    return site;
}

/* The pipes of the solution come first, so that no deal is hopeless. */
static Tile draw_pipe(State *state)
{
    uint8_t *undealt = PIPES_CLIMB(state)->undealt;
    int left = 0;
    Tile pipe = 1;

    for (int kind = 1; kind <= PIPE_KINDS; kind++)
        left += undealt[kind];
    if (left == 0)
        return (Tile)(1 + rng_below(&state->dealer.rng, PIPE_KINDS));
    for (int index = rng_below(&state->dealer.rng, left); index >= undealt[pipe]; pipe++)
        index -= undealt[pipe];
    undealt[pipe]--;
    return pipe;
}

static void advance_queue(State *state, const Setup *setup)
{
    PipesClimb *climb = PIPES_CLIMB(state);
    Tile pipe = dealer_take_supply(&state->dealer, &setup->supply);

    if (pipe == TILE_EMPTY)
        pipe = draw_pipe(state);
    if (climb->dealt < climb_held(state, PIPES_BOON_CROSS))
        pipe = PIPES_CROSS;
    climb->dealt++;
    memmove(climb->queue, climb->queue + 1, (PIPES_QUEUE - 1) * sizeof *climb->queue);
    climb->queue[PIPES_QUEUE - 1] = pipe;
    climb->is_turned = false;
}

static void earn_discards(PipesClimb *climb, int count)
{
    climb->discards = min_int(climb->discards + count, PIPES_DISCARDS_MAX);
}

static void open_site(State *state, const Setup *setup, const Site *site)
{
    PipesClimb *climb = PIPES_CLIMB(state);

    memset(climb->undealt, 0, sizeof climb->undealt);
    climb->fixed = (CellSet){0};
    climb->dealt = 0;
    if (is_renewed(state)) {
        earn_discards(climb, SPARE_DISCARDS * climb_held(state, PIPES_BOON_SPARES));
        for (int tool = 0; tool < PIPES_TOOL_COUNT; tool++)
            climb->uses[tool] = (uint8_t)(uses_a_boon[tool] * climb_held(state, tool));
    }
    state->board = site->opening;
    FOR_EACH_CELL (cell, &state->board) {
        if (pipes_is_pipe(board_at(&state->board, cell)))
            cells_add(&climb->fixed, cell);
        else if (pipes_is_pipe(board_at(&site->solved, cell)))
            climb->undealt[board_at(&site->solved, cell)]++;
    }
    state->dealer.rng = level_rng(state, setup->seed, 1);
    for (int i = 0; i < PIPES_QUEUE; i++)
        advance_queue(state, setup);
}

static void begin_level(State *state, const Setup *setup, Events *events)
{
    Site site = pipes_site(state, setup->seed);

    (void)events;
    open_site(state, setup, &site);
}

static void start(State *state, const Setup *setup)
{
    state->climb.level = 1;
    PIPES_CLIMB(state)->discards = FIRST_DISCARDS;
    if (setup->board.rows > 0)
        open_site(state, setup, &(Site){setup->board, setup->board});
    else
        begin_level(state, setup, NULL);
}

/* A network with no loop has one joint fewer than it has cells. */
static int count_loops(const PipesLayout *layout, Bits wet)
{
    int joints = bits_count(bits_step(wet & layout->open[RIGHT], RIGHT) & layout->open[LEFT]) +
                 bits_count(bits_step(wet & layout->open[DOWN], DOWN) & layout->open[UP]);
    int networks = 0;

    for (Bits rest = wet; rest; rest &= ~layout_spread(layout, bits_first(rest), 0))
        networks++;
    return joints - bits_count(wet) + networks;
}

PipesTally pipes_tally(const State *state)
{
    PipesLayout layout = layout_of(&state->board);
    Bits wet = layout_wet(&layout);
    PipesTally tally = {.taps = bits_count(layout.taps),
                        .wet_taps = bits_count(layout.taps & wet),
                        .loops = count_loops(&layout, wet),
                        .discards = LEVEL_DISCARDS};

    FOR_EACH_CELL (cell, &state->board) {
        if (!pipes_is_pipe(board_at(&state->board, cell)))
            continue;
        if (wet & bits_of(cell))
            tally.wet_pipes++;
        else if (!cells_have(&PIPES_CLIMB(state)->fixed, cell))
            tally.dry_pipes++;
    }
    tally.pay = PIPE_PAY * tally.wet_pipes + TAP_PAY * tally.wet_taps;
    if (climb_held(state, PIPES_BOON_LOOPS)) {
        tally.pay += LOOP_PAY * tally.loops;
        tally.discards += LOOP_DISCARDS * tally.loops;
    }
    tally.is_doubled = climb_held(state, PIPES_BOON_TIDY) && tally.dry_pipes == 0;
    if (tally.is_doubled) {
        tally.pay *= 2;
        tally.discards += TIDY_DISCARDS;
    }
    tally.pay *= state->climb.level;
    if (!is_renewed(state))
        tally.discards = 0;
    return tally;
}

static Bits cut_off(const PipesLayout *layout)
{
    return layout->taps & ~layout_spread(layout, layout->sources, layout->empty);
}

CellSet pipes_cut_off_taps(const Board *board)
{
    PipesLayout layout = layout_of(board);
    CellSet taps = {0};

    for (Bits rest = cut_off(&layout); rest; rest &= rest - 1)
        cells_add(&taps, bits_cell(rest));
    return taps;
}

bool pipes_can_place(const State *state, Cell cell)
{
    const uint8_t *uses = PIPES_CLIMB(state)->uses;
    Tile there = board_at(&state->board, cell);

    return there == TILE_EMPTY || (there == PIPES_ROCK && uses[PIPES_BOON_DRILL] > 0) ||
           (pipes_is_pipe(there) && uses[PIPES_BOON_REPLACE] > 0);
}

/* Whether the tools that are left might yet reach a tap that is cut off. */
static bool can_mend(const State *state)
{
    Board hoped = state->board;

    FOR_EACH_CELL (cell, &hoped)
        if (pipes_can_place(state, cell))
            board_set(&hoped, cell, TILE_EMPTY);

    PipesLayout layout = layout_of(&hoped);
    return !cut_off(&layout);
}

static void end_level_if_due(State *state, Events *events)
{
    PipesLayout layout = layout_of(&state->board);
    bool is_passed = !(layout.taps & ~layout_wet(&layout));

    if (!is_passed && (!cut_off(&layout) || can_mend(state)))
        return;

    PipesTally tally = pipes_tally(state);
    EMIT(events, state, .kind = PIPES_FLOWED);
    if (is_passed) {
        earn_discards(PIPES_CLIMB(state), tally.discards);
        climb_complete_level(state, tally.pay, events);
    } else {
        state->score += tally.pay;
        state->status = STATUS_OVER;
    }
}

static const char *place(State *state, const Setup *setup, Cell cell, Events *events)
{
    PipesClimb *climb = PIPES_CLIMB(state);
    Tile there = board_at(&state->board, cell);

    if (!pipes_can_place(state, cell))
        return pipes_is_pipe(there)  ? "that cell already has a pipe"
               : there == PIPES_ROCK ? "that cell has a rock"
               : pipes_is_tap(there) ? "that cell has a tap"
                                     : "that cell has the spring";
    if (there != TILE_EMPTY)
        climb->uses[there == PIPES_ROCK ? PIPES_BOON_DRILL : PIPES_BOON_REPLACE]--;
    climb->fixed.rows[cell.row] &= (uint8_t) ~(1U << cell.column);
    board_set(&state->board, cell, climb->queue[0]);
    advance_queue(state, setup);
    end_level_if_due(state, events);
    return NULL;
}

static const char *discard(State *state, const Setup *setup)
{
    if (PIPES_CLIMB(state)->discards == 0)
        return "no discards are left";
    PIPES_CLIMB(state)->discards--;
    advance_queue(state, setup);
    return NULL;
}

static const char *turn(State *state)
{
    static const Direction clockwise[] = {[LEFT] = UP, [UP] = RIGHT, [RIGHT] = DOWN, [DOWN] = LEFT};
    PipesClimb *climb = PIPES_CLIMB(state);
    unsigned openings = 0;

    if (!climb_held(state, PIPES_BOON_TURN))
        return "it takes a boon to turn a pipe";
    if (climb->queue[0] == PIPES_CROSS)
        return "a cross is the same every way round";
    if (!climb->is_turned && climb->uses[PIPES_BOON_TURN] == 0)
        return "no more pipes turn in this level";
    if (!climb->is_turned)
        climb->uses[PIPES_BOON_TURN]--;
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        openings |= (unsigned)pipe_opens(climb->queue[0], side) << clockwise[side];
    climb->queue[0] = pipe_with_openings(openings);
    climb->is_turned = true;
    return NULL;
}

static const char *hold(State *state, const Setup *setup)
{
    PipesClimb *climb = PIPES_CLIMB(state);
    Tile held = climb->held;

    if (!climb_held(state, PIPES_BOON_HOLD))
        return "it takes a boon to hold a pipe";
    climb->held = climb->queue[0];
    climb->queue[0] = held;
    climb->is_turned = false;
    if (held == TILE_EMPTY)
        advance_queue(state, setup);
    return NULL;
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    if (move.verb == PIPES_PLACE)
        return place(state, setup, move_cell(move), events);
    if (move.verb == PIPES_DISCARD)
        return discard(state, setup);
    return move.verb == PIPES_TURN ? turn(state) : hold(state, setup);
}

static Shape shape(const Setup *setup)
{
    (void)setup;
    return (Shape){levels[0].plan.columns, levels[0].plan.rows, symbols, true, supply_symbols};
}

static const char *check_board(const Board *board)
{
    PipesLayout layout = layout_of(board);

    if (!(layout.taps & ~layout_wet(&layout)))
        return "the board needs a tap that is still dry";
    return cut_off(&layout) ? "the board has a tap that water cannot reach" : NULL;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("discards", PIPES_CLIMB(state)->discards);
    facts[1] = (Fact){.key = "queue"};
    for (int i = 0; i < PIPES_QUEUE; i++)
        facts[1].value[i] = symbols[PIPES_CLIMB(state)->queue[i]];
    return 2;
}

const Rules pipes_climb_rules = {
    .name = "pipes",
    .form = FORM_CLIMB,
    .climb = &(const Climb){boons, PIPES_BOON_COUNT, begin_level, .news = news},
    .summary = "Bring the water to ever more taps",
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .medals = {2000, 18000, 30000},
    .symbols = symbols,
    .shape = shape,
    .check_board = check_board,
    .start = start,
    .move = make_move,
    .facts = list_facts,
};
