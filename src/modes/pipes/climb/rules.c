#include "modes/pipes/climb/rules.h"

#include <assert.h>
#include <string.h>

#include "modes/pipes/climb/effects.h"
#include "modes/pipes/climb/levels.h"
#include "modes/pipes/climb/queue.h"
#include "modes/pipes/climb/tables.h"

static_assert(sizeof(PipesClimb) <= STATE_OWN_SIZE, "PipesClimb must fit in State");

enum { FIRST_DISCARDS = 4, LEVEL_DISCARDS = 1, SPARE_DISCARDS = 2, PASS_DISCARDS = 2 };
enum { BARON_LEAVES = 2 };
enum { PIPE_PAY = 10, TAP_PAY = 50, DISCARD_PAY = 20 }; /* each times the level */
enum { FIRST_LOOP_PAY = 250, FIRST_BOON_DISCARDS = 2 }; /* in revision 1 */

static const char symbols[] = ".123456789abxlrudfso";
static const char first_symbols[] = ".123456789abxlrudfs";
static const char supply_symbols[] = ".123456789ab";

static const Verb verbs[] = {
    {"place", TAKES_CELL},
    {"discard", TAKES_NOTHING},
    {"turn", TAKES_NOTHING},
    {"hold", TAKES_NOTHING},
};

/* Beyond its table of levels, revision 1 lives on what is left, so that every climb ends. */
static bool is_renewed(const State *state)
{
    return pipes_is_revised(state) || state->climb.level <= PIPES_FIRST_LEVELS;
}

static void renew_stocks(State *state)
{
    PipesClimb *climb = PIPES_CLIMB(state);
    uint8_t *uses = state->climb.uses;

    if (!is_renewed(state)) {
        memcpy(uses, climb->uses_kept, PIPES_FIRST_TOOLS);
        return;
    }
    if (pipes_faces(state, PIPES_GREMLIN))
        uses[PIPES_BOON_TURN] = uses[PIPES_BOON_DRILL] = uses[PIPES_BOON_WELD] = 0;
    for (int boon = 0; boon < PIPES_BOON_COUNT && climb_has_rank(state, PIPES_RANK_TOOLS); boon++)
        uses[boon] /= 2;
    if (climb_held(state, PIPES_BOON_HOLD) > 1)
        climb->held = PIPES_CROSS;
    if (climb_has_rank(state, PIPES_RANK_BOSSES) && climb_boss_here(state) != NO_BOSS)
        climb->discards /= 2;
    if (pipes_faces(state, PIPES_BARON))
        climb->discards = min_int(climb->discards, BARON_LEAVES);
    climb->discards = min_int(climb->discards, pipes_discards_most(state));
    pipes_earn(state, PIPES_BOON_SPARES, SPARE_DISCARDS);
}

static void open_site(State *state, const Setup *setup, const Site *site)
{
    PipesClimb *climb = PIPES_CLIMB(state);

    memset(climb->undealt, 0, sizeof climb->undealt);
    climb->fixed = layout_of(&site->opening).laid;
    climb->dealt = climb->streak = climb->forged = 0;
    climb->is_drained = false;
    renew_stocks(state);
    state->board = site->opening;
    FOR_EACH_CELL (cell, &state->board)
        if (board_at(&state->board, cell) == TILE_EMPTY &&
            pipes_is_pipe(board_at(&site->solved, cell)))
            climb->undealt[board_at(&site->solved, cell)]++;
    state->dealer.rng = pipes_level_dealer(state, setup->seed);
    for (int i = 0; i < PIPES_QUEUE; i++)
        pipes_advance_queue(state, setup);
    pipes_aim_rock(state);
}

static void begin_level(State *state, const Setup *setup, Events *events)
{
    Site site = pipes_site(state, setup->seed);

    (void)events;
    open_site(state, setup, &site);
}

static void start(State *state, const Setup *setup)
{
    PIPES_CLIMB(state)->discards = FIRST_DISCARDS;
    if (setup->board.rows > 0)
        open_site(state, setup, &(Site){setup->board, setup->board});
    else
        begin_level(state, setup, NULL);
}

static void pass(State *state)
{
    pipes_earn(state, NO_BOON, PASS_DISCARDS);
}

Bits pipes_open_cells(const State *state)
{
    PipesLayout layout = layout_of(&state->board);

    if (!pipes_faces(state, PIPES_WARDEN))
        return layout.empty;
    return layout.empty & (bits_around(layout_wet(&layout)) | layout.sources);
}

/* The boon that lets a pipe be laid on that tile, or NO_BOON. */
static int tool_for(const State *state, Tile there)
{
    if (pipes_is_pipe(there))
        return pipes_is_revised(state) ? PIPES_BOON_WELD : PIPES_BOON_REPLACE;
    return there == PIPES_ROCK || there == PIPES_DRAIN ? PIPES_BOON_DRILL : NO_BOON;
}

static Bits cells_for_tools(const State *state)
{
    Bits cells = 0;

    FOR_EACH_CELL (cell, &state->board) {
        int tool = tool_for(state, board_at(&state->board, cell));

        if (tool != NO_BOON && climb_uses_left(state, tool) > 0)
            cells |= bits_of(cell);
    }
    return cells;
}

Bits pipes_legal_cells(const State *state)
{
    return pipes_open_cells(state) | cells_for_tools(state);
}

/* Whether the tools that are left might yet reach a tap that is cut off. */
static bool can_mend(const State *state)
{
    Board hoped = state->board;

    bits_fill(&hoped, cells_for_tools(state), TILE_EMPTY);

    PipesLayout layout = layout_of(&hoped);
    return !layout_cut_off(&layout);
}

/* Revision 1's boons pay as a level ends. Returns the pay with theirs. */
static int settle_first(State *state, const PipesLayout *layout, int pay, bool is_passed)
{
    Bits wet = layout_wet(layout);
    int loops = climb_held(state, PIPES_BOON_LOOPS) * pipes_count_loops(layout, wet);
    bool is_tidy = climb_held(state, PIPES_BOON_TIDY) && !pipes_own_dry(state, layout, wet);

    if (is_passed && is_renewed(state))
        pipes_earn(state, NO_BOON, LEVEL_DISCARDS + FIRST_BOON_DISCARDS * (loops + is_tidy));
    memcpy(PIPES_CLIMB(state)->uses_kept, state->climb.uses, PIPES_FIRST_TOOLS);
    return (pay + FIRST_LOOP_PAY * loops) * (1 + is_tidy);
}

static int settle(State *state, int pay)
{
    pay += DISCARD_PAY * PIPES_CLIMB(state)->discards;
    pipes_earn(state, NO_BOON, LEVEL_DISCARDS);
    return pay;
}

static void end_level_if_due(State *state, Events *events)
{
    PipesLayout layout = layout_of(&state->board);
    Bits wet = layout_wet(&layout);
    bool is_passed = !(layout.taps & ~wet);

    if (!is_passed && !PIPES_CLIMB(state)->is_drained &&
        (!layout_cut_off(&layout) || can_mend(state)))
        return;

    int pay = 0;
    FOR_EACH_CELL (cell, &state->board) {
        Tile tile = (wet & bits_of(cell)) ? board_at(&state->board, cell) : TILE_EMPTY;

        pay += PIPE_PAY * pipes_is_pipe(tile) + TAP_PAY * pipes_is_tap(tile);
    }
    EMIT(events, state, .kind = PIPES_FLOWED);
    if (!pipes_is_revised(state))
        pay = settle_first(state, &layout, pay, is_passed);
    else if (is_passed)
        pay = settle(state, pay);
    if (is_passed) {
        climb_complete_level(state, pay * state->climb.level, events);
    } else {
        state->score += (int64_t)pay * state->climb.level;
        state->status = STATUS_OVER;
    }
}

static const char *refuse_cell(Tile there)
{
    return there == TILE_EMPTY    ? "the warden allows a pipe only next to the water"
           : pipes_is_pipe(there) ? "that cell already has a pipe"
           : pipes_is_tap(there)  ? "that cell has a tap"
           : there == PIPES_ROCK  ? "that cell has a rock"
           : there == PIPES_DRAIN ? "that cell has a drain"
                                  : "that cell has the spring";
}

static const char *place(State *state, const Setup *setup, Cell cell, Events *events)
{
    PipesClimb *climb = PIPES_CLIMB(state);
    Board before = state->board;
    Tile there = board_at(&before, cell), pipe = climb->queue[0];
    int tool = tool_for(state, there);

    if (tool == NO_BOON ? !(pipes_open_cells(state) & bits_of(cell)) : !climb_use(state, tool))
        return refuse_cell(there);
    if (tool == PIPES_BOON_WELD)
        pipe = pipe_with_openings(pipe_openings(pipe) | pipe_openings(there));
    climb->fixed &= ~bits_of(cell);
    board_set(&state->board, cell, pipe);
    pipes_advance_queue(state, setup);
    if (pipes_is_revised(state))
        pipes_follow_pipe(state, &before, cell, events);
    end_level_if_due(state, events);
    return NULL;
}

bool pipes_would_end(const State *state, Cell cell)
{
    State after = *state;

    /* The next pipe has no part in it, so any deal will do. */
    return !place(&after, &(Setup){0}, cell, NULL) && after.status == STATUS_OVER;
}

static const char *discard(State *state, const Setup *setup)
{
    PipesClimb *climb = PIPES_CLIMB(state);

    if (!climb_earn(state, PIPES_BOON_SCRAP, climb->queue[0] <= PIPES_UPRIGHT)) {
        if (climb->discards == 0)
            return "no discards are left";
        climb->discards--;
    }
    pipes_advance_queue(state, setup);
    climb->forged = (climb->forged + 1) % PIPES_FORGE;
    if (climb->forged == 0 && climb_held(state, PIPES_BOON_FORGE)) {
        climb_fire(state, PIPES_BOON_FORGE);
        climb->queue[0] = PIPES_CROSS;
    }
    return NULL;
}

static const char *turn(State *state)
{
    static const Direction clockwise[] = {[LEFT] = UP, [UP] = RIGHT, [RIGHT] = DOWN, [DOWN] = LEFT};
    PipesClimb *climb = PIPES_CLIMB(state);
    unsigned openings = 0;

    if (!climb_held(state, PIPES_BOON_TURN))
        return "it takes a boon to rotate a pipe";
    if (climb->queue[0] == PIPES_CROSS)
        return "a cross is the same every way round";
    if (!climb->is_turned && !climb_use(state, PIPES_BOON_TURN))
        return "no more pipes rotate in this level";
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
    if (pipes_faces(state, PIPES_GREMLIN))
        return "no tool works for the gremlin";
    climb_fire(state, PIPES_BOON_HOLD);
    climb->held = climb->queue[0];
    climb->queue[0] = held;
    climb->is_turned = false;
    if (held == TILE_EMPTY)
        pipes_advance_queue(state, setup);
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
    return (Shape){PIPES_FIRST_SIZE, PIPES_FIRST_SIZE, setup->rules->symbols, true, supply_symbols};
}

static const char *check_board(const Board *board)
{
    PipesLayout layout = layout_of(board);

    if (!(layout.taps & ~layout_wet(&layout)))
        return "the board needs a tap that is still dry";
    return layout_cut_off(&layout) ? "the board has a tap that water cannot reach" : NULL;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("discards", PIPES_CLIMB(state)->discards);
    facts[1] = (Fact){.key = "queue"};
    for (int i = 0; i < PIPES_QUEUE; i++)
        facts[1].value[i] = symbols[PIPES_CLIMB(state)->queue[i]];
    return 2;
}

static const Climb first_climb = {pipes_first_boons, COUNT_OF(pipes_first_boons), begin_level,
                                  pipes_first_news, .families = pipes_families};

static const Climb levels = {
    pipes_boons,
    COUNT_OF(pipes_boons),
    begin_level,
    pipes_news,
    pipes_families,
    .pool = 11,
    .bosses = pipes_bosses,
    .boss_count = COUNT_OF(pipes_bosses),
    .hardships = {[PIPES_RANK_ROCKFALL] = "From level 5, a rock falls every two pipes.",
                  [PIPES_RANK_SMALL_STOCK] = "You can hold 2 discards fewer.",
                  [PIPES_RANK_BOSSES] = "Each boss takes half of your discards.",
                  [PIPES_RANK_CROWDED] = "From level 5, two more taps and drains.",
                  [PIPES_RANK_DEAR_DRAINS] = "A drain takes one more discard.",
                  [PIPES_RANK_TOOLS] = "Tools have half their uses.",
                  [PIPES_RANK_STRAIGHTS] = "Every third pipe is a straight one."},
    .pass_text = "up to 2 more discards",
    .pass = pass,
    .move_unit = "wet cells",
};

#define EVERY_REVISION                                                                             \
    .name = "pipes", .form = FORM_CLIMB, .summary = "Bring the water to every tap",                \
    .verbs = verbs, .verb_count = COUNT_OF(verbs), .shape = shape, .check_board = check_board,     \
    .start = start, .move = make_move, .facts = list_facts

static const Rules first_revision = {EVERY_REVISION, .symbols = first_symbols,
                                     .climb = &first_climb, .medals = {2000, 18000, 30000}};

const Rules pipes_climb_rules = {EVERY_REVISION, .symbols = symbols, .climb = &levels,
                                 .earlier = &first_revision};
