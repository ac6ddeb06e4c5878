#include "modes/get47/climb/rules.h"

#include <assert.h>
#include <stdlib.h>

#include "modes/get47/climb/tables.h"
#include "modes/get47/climb/target.h"

static_assert(sizeof(Get47Climb) <= STATE_OWN_SIZE, "Get47Climb must fit in State");

enum { OPENING_BANK = 20, FIRST_TOP_UP = 4, EXACT_MOVES = 2 };
enum { FINE_LEVEL = 10, LATER_STEP = 14, FIRST_PLUCKS = 2 };

/* For revision 2. */
enum { OPENING_MOVES = 15, PASS_MOVES = 1, PURSE_MOVES = 3, PURSE_KEEPS = 7 };
enum { BANK_MOST = 12, SMALL_BANK_MOST = 7, HYDRA_TARGETS = 2, MOLE_FINE = 2, MISER_LEAVES = 6 };
enum {
    COMBO = 3,
    COMBO_MOVES = 6,
    ACE_MOVES = 2,
    BULLSEYE_MOVES = 2,
    THRIFT_STEP = 4,
    THRIFT_MOST = 3,
    THRIFT_KEEPS = 16
};
enum {
    RANK_BANK_LIMIT = 2,
    RANK_BOSS_TOLL,
    RANK_DEAR_DEALS,
    RANK_LONG_BOSSES,
    RANK_DEEPER,
    RANK_LEVEL_TOLL,
    RANK_NO_SPARE
};

static const Verb verbs[] = {{"swap", TAKES_CELL_AND_DIRECTION},
                             {"deal", TAKES_NOTHING},
                             {"nudge", TAKES_CELL},
                             {"pluck", TAKES_CELL}};

static bool is_revised(const State *state)
{
    return climb_has_rank(state, 1);
}

static bool faces(const State *state, int boss)
{
    return climb_boss_here(state) == boss;
}

static const char *news(int level)
{
    return level == 1 ? "Each target can be hit in as many moves as its par." : NULL;
}

int get47_climb_targets(const State *state)
{
    int act = climb_act_of(state->climb.level);
    int for_boss = 1 + (act > 1 && climb_has_rank(state, RANK_LONG_BOSSES)) +
                   HYDRA_TARGETS * faces(state, GET47_HYDRA);

    return 2 + (act == ACT_COUNT) + (faces(state, NO_BOSS) ? 0 : for_boss);
}

bool get47_climb_is_scouting(const State *state)
{
    return climb_held(state, GET47_SCOUT) && !faces(state, GET47_MIRROR) &&
           GET47_CLIMB(state)->total == 0;
}

static int climb_need(const State *state)
{
    return GET47_CLIMB(state)->target - GET47_CLIMB(state)->total;
}

static bool is_hit(const State *state)
{
    return get47_climb_is_hit(state, GET47_CLIMB(state)->total);
}

static bool is_past_target(const State *state)
{
    return climb_need(state) != 0 && (climb_need(state) < 0) == (GET47_CLIMB(state)->target > 0);
}

typedef struct {
    int gain, loss;
} Sums;

/* What a move's runs were like, for the boons that make it free. */
typedef struct {
    int count, longest;
    bool has_digit[GET47_DIGITS + 1], has_down;
} Made;

/* The event shows the total as it was, which is what a run's worth depends on. */
static void take_tiles(State *state, const Setup *setup, const CellSet *cells, Sums sums,
                       Events *events)
{
    EMIT(events, state, .kind = EVENT_CLEARED, .cells = *cells, .gain = sums.gain,
         .loss = sums.loss);
    GET47_CLIMB(state)->total += sums.gain - sums.loss;
    rules_collapse(state, setup, cells, GET47_DIGITS, events);
}

/* `have_fallen` tells that even the first runs are not the player's own. */
static Made cascade(State *state, const Setup *setup, bool have_fallen, Events *events)
{
    Made made = {0};

    /* A new total may be a near hit already, but a revised hit takes a run. */
    for (Runs step; (!is_hit(state) || (is_revised(state) && !have_fallen)) &&
                    get47_runs(&state->board, &step);
         have_fallen = true) {
        CellSet gone = cells_union(&step.across, &step.down);
        Run runs[GET47_RUNS_MAX];
        int need = climb_need(state);
        Sums sums = {0};

        for (int i = get47_list_runs(&state->board, runs) - 1; i >= 0; i--) {
            int worth = get47_run_worth(state, runs[i]);

            sums.gain += max_int(worth, 0);
            sums.loss += max_int(-worth, 0);
            made.longest = max_int(made.longest, runs[i].length);
            made.count++;
            made.has_digit[runs[i].digit] = true;
            made.has_down |= runs[i].along == DOWN;
        }
        if (have_fallen && climb_held(state, GET47_SHIELD) &&
            abs(need - sums.gain + sums.loss) >= abs(need))
            sums = (Sums){0};
        take_tiles(state, setup, &gone, sums, events);
    }
    climb_note_move(state, made.count);
    return made;
}

static void pay(State *state, int moves)
{
    GET47_CLIMB(state)->bank -= moves;
    GET47_CLIMB(state)->spent += moves;
}

static void fine(State *state, int moves, Events *events)
{
    if (moves == 0)
        return;
    pay(state, moves);
    EMIT(events, state, .kind = GET47_FINED, .loss = moves);
}

/* Gives the moves back, and returns true, if the boon has a use left. */
static bool refund(State *state, int boon, int moves, Events *events)
{
    if (!climb_use(state, boon))
        return false;

    int gain = boon == GET47_CHAIN && is_revised(state) ? climb_earn(state, boon, 1) : 0;
    pay(state, -moves - gain);
    EMIT(events, state, .kind = GET47_REFUNDED, .move = climb_boon_move(boon), .gain = gain);
    return true;
}

static bool refund_swap(State *state, Made made, Events *events)
{
    bool is_long = made.longest > RUN_LENGTH;
    const struct {
        int boon;
        bool applies;
    } reasons[] = {
        {GET47_LONG, is_long},
        {GET47_CHAIN, made.count > 1 || (is_long && is_revised(state))},
        {GET47_TENS, GET47_CLIMB(state)->total % 10 == 0},
        {GET47_SEVENS, made.has_digit[6] || made.has_digit[7]},
        {GET47_SMALL, made.has_digit[1] || made.has_digit[2]},
        {GET47_PLUMB, made.has_down},
    };

    for (int i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i].applies && refund(state, reasons[i].boon, 1, events))
            return true;
    return false;
}

static const char *swap(State *state, const Setup *setup, Move move, Events *events)
{
    const char *refusal = get47_swap_tiles(state, move, events);

    if (refusal)
        return refusal;
    pay(state, 1);

    Made made = cascade(state, setup, false, events);

    if (!refund_swap(state, made, events))
        fine(state,
             faces(state, GET47_TAXMAN) + (made.has_digit[1] && climb_held(state, GET47_SEVENS)) +
                 MOLE_FINE * (made.has_down && faces(state, GET47_MOLE)),
             events);
    return NULL;
}

static int par_of_next(const State *state)
{
    enum { DEEPER_LEVEL = 5 };
    int level = state->climb.level;
    bool is_last = GET47_CLIMB(state)->hits == get47_climb_targets(state) - 1;

    return 2 + (faces(state, GET47_SPHINX) || (is_last && level >= DEEPER_LEVEL) ||
                (climb_has_rank(state, RANK_DEEPER) && climb_act_of(level) == ACT_COUNT));
}

/* Keeps the board if it has a target, unless `deals` says not to. */
static void set_target(State *state, const Setup *setup, bool deals, Events *events)
{
    GET47_CLIMB(state)->total = 0;
    GET47_CLIMB(state)->par = (uint8_t)par_of_next(state);
    for (; deals || !get47_choose_target(state, setup); deals = false)
        get47_deal(state, NULL);
    climb_fire(state, GET47_HUMBLE);
    if (get47_climb_is_scouting(state))
        climb_fire(state, GET47_SCOUT);
    EMIT(events, state, .kind = EVENT_DEALT);
}

static const char *deal(State *state, const Setup *setup, Events *events)
{
    int cost = 1 + climb_held(state, GET47_SCOUT) + climb_has_rank(state, RANK_DEAR_DEALS) +
               faces(state, GET47_PEDANT);

    pay(state, cost);
    if (is_revised(state))
        set_target(state, setup, true, events);
    else
        get47_deal(state, events);
    refund(state, GET47_FREE_DEALS, cost, events);
    return NULL;
}

static const char *nudge(State *state, const Setup *setup, Move move, Events *events)
{
    Cell cell = move_cell(move);

    if (!climb_use(state, GET47_NUDGES))
        return "you have no nudge left in this level";
    board_set(&state->board, cell, (Tile)(board_at(&state->board, cell) % GET47_DIGITS + 1));
    EMIT(events, state, .kind = GET47_NUDGED, .move = move);
    cascade(state, setup, false, events);
    return NULL;
}

static const char *pluck(State *state, const Setup *setup, Move move, Events *events)
{
    Get47Climb *climb = GET47_CLIMB(state);
    int digit = board_at(&state->board, move_cell(move));
    CellSet cells = {0};

    if (is_revised(state) ? !climb_use(state, GET47_PLUCKS)
                          : climb->plucks == FIRST_PLUCKS * climb_held(state, GET47_PLUCKS))
        return "you have no pluck left";
    climb->plucks += !is_revised(state);
    pay(state, !is_revised(state));
    cells_add(&cells, move_cell(move));
    take_tiles(state, setup, &cells, climb_need(state) > 0 ? (Sums){digit, 0} : (Sums){0, digit},
               events);
    cascade(state, setup, true, events);
    return NULL;
}

/* In revision 1. The moves left count before the top-up, so that a quick hit pays. */
static void complete_first_level(State *state, Events *events)
{
    Get47Climb *climb = GET47_CLIMB(state);
    bool is_exact = climb_need(state) == 0;
    int points = state->climb.level * ((is_exact ? 100 : 50) + 5 * climb->bank);
    int extra = is_exact ? EXACT_MOVES * (1 + climb_held(state, GET47_BULLSEYE)) : 0;

    climb->brought = (uint8_t)max_int(0, FIRST_TOP_UP - state->climb.level / 2 + extra);
    climb->bank = max_int(1, climb->bank + climb->brought);
    climb_complete_level(state, points, events);
}

static int moves_for_hit(State *state)
{
    Get47Climb *climb = GET47_CLIMB(state);
    bool is_in_par = climb->spent <= climb->par;
    bool has_spare = state->climb.level <= ACT_LEVELS && !climb_has_rank(state, RANK_NO_SPARE);
    int moves = 2 + has_spare - (state->climb.level > 2 * ACT_LEVELS) - faces(state, GET47_HYDRA);

    climb->in_par = is_in_par ? climb->in_par + 1 : 0;
    if (abs(climb->total) != abs(climb->target))
        climb_fire(state, GET47_SLACK);
    if ((climb->total < 0) != (climb->target < 0))
        climb_fire(state, GET47_TWIN);
    if (!is_in_par)
        return moves - climb_held(state, GET47_BULLSEYE);
    moves += climb_earn(state, GET47_BULLSEYE, BULLSEYE_MOVES);
    if (climb->in_par % COMBO == 0)
        moves += climb_earn(state, GET47_COMBO, COMBO_MOVES * climb_held(state, GET47_COMBO));
    if (climb->spent < climb->par)
        moves += climb_earn(state, GET47_ACE, ACE_MOVES);
    return moves;
}

static void take_hit(State *state, const Setup *setup, Events *events)
{
    Get47Climb *climb = GET47_CLIMB(state);
    int level = state->climb.level;

    state->score += (int64_t)level * (climb->spent <= climb->par ? 100 : 50);
    climb->brought = (uint8_t)max_int(0, moves_for_hit(state));
    climb->bank = max_int(1, climb->bank + climb->brought);
    climb->spent = 0;
    if (++climb->hits < get47_climb_targets(state)) {
        EMIT(events, state, .kind = GET47_HIT);
        set_target(state, setup, true, events);
        return;
    }
    climb->bank += climb_earn(state, GET47_THRIFT, min_int(climb->bank / THRIFT_STEP, THRIFT_MOST));
    climb_complete_level(state, 10 * level * climb->bank, events);
}

static const char *play(State *state, const Setup *setup, Move move, Events *events)
{
    if (move.verb == GET47_SWAP)
        return swap(state, setup, move, events);
    if (move.verb == GET47_DEAL)
        return deal(state, setup, events);
    if (faces(state, GET47_MIRROR))
        return "no tool works against the mirror";
    return (move.verb == GET47_NUDGE ? nudge : pluck)(state, setup, move, events);
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    Get47Climb *climb = GET47_CLIMB(state);
    bool was_past = is_past_target(state);
    bool has_fine = !is_revised(state) && state->climb.level >= FINE_LEVEL;
    const char *refusal = play(state, setup, move, events);

    if (refusal)
        return refusal;
    if (is_hit(state) && !is_revised(state)) {
        complete_first_level(state, events);
    } else if (is_hit(state) && move.verb != GET47_DEAL) {
        take_hit(state, setup, events);
    } else {
        if (has_fine && !was_past && is_past_target(state) && climb->bank > 0)
            fine(state, 1, events);
        climb->bank = max_int(0, climb->bank);
        if (climb->bank == 0)
            state->status = STATUS_OVER;
    }
    return NULL;
}

int get47_first_target(int level)
{
    static const int targets[] = {47, 58, 65, -43, 77, 50, 73, 89, -70, 101};
    int listed = clamp_int(level, 1, COUNT_OF(targets));

    return targets[listed - 1] + LATER_STEP * (level - listed);
}

int get47_moves_kept(const State *state)
{
    int most = climb_has_rank(state, RANK_BANK_LIMIT) ? SMALL_BANK_MOST : BANK_MOST;
    int bank = GET47_CLIMB(state)->bank;

    if (is_revised(state))
        bank = min_int(bank, climb_held(state, GET47_THRIFT) ? THRIFT_KEEPS : most);
    return climb_held(state, GET47_PURSE) ? min_int(bank, PURSE_KEEPS) : bank;
}

static int bank_for_level(State *state)
{
    int bank = get47_moves_kept(state);
    int toll = climb_has_rank(state, RANK_LEVEL_TOLL) + 2 * climb_held(state, GET47_HUMBLE);

    if (climb_has_rank(state, RANK_BOSS_TOLL) && !faces(state, NO_BOSS))
        toll += 2 * climb_act_of(state->climb.level) - 1;
    if (faces(state, GET47_MISER))
        bank = min_int(bank, MISER_LEAVES);
    bank += climb_earn(state, GET47_PURSE, PURSE_MOVES);
    return max_int(1, bank + PASS_MOVES * GET47_CLIMB(state)->has_passed - toll);
}

static void begin_level(State *state, const Setup *setup, Events *events)
{
    Get47Climb *climb = GET47_CLIMB(state);
    uint8_t *uses = state->climb.uses;

    *climb = (Get47Climb){.target = get47_first_target(state->climb.level),
                          .bank = bank_for_level(state),
                          .plucks = climb->plucks,
                          .in_par = climb->in_par};
    if (faces(state, GET47_MIRROR))
        uses[GET47_NUDGES] = uses[GET47_PLUCKS] = uses[GET47_FREE_DEALS] = 0;
    if (is_revised(state))
        set_target(state, setup, true, events);
    else
        get47_deal(state, events);
}

static void pass(State *state)
{
    GET47_CLIMB(state)->has_passed = true;
}

static Shape shape(const Setup *setup)
{
    return get47_rules.shape(setup);
}

static void start(State *state, const Setup *setup)
{
    *GET47_CLIMB(state) = (Get47Climb){.target = get47_first_target(1), .bank = OPENING_BANK};
    get47_rules.start(state, setup);
    if (is_revised(state)) {
        GET47_CLIMB(state)->bank = OPENING_MOVES;
        set_target(state, setup, false, NULL);
    }
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("total", GET47_CLIMB(state)->total);
    facts[1] = fact_number("bank", GET47_CLIMB(state)->bank);
    return 2;
}

static const Climb first_climb = {get47_first_boons, COUNT_OF(get47_first_boons), begin_level,
                                  .families = get47_families};

static const Climb levels = {
    get47_boons,
    COUNT_OF(get47_boons),
    begin_level,
    news,
    get47_families,
    .pool = 10,
    .bosses = get47_bosses,
    .boss_count = COUNT_OF(get47_bosses),
    .hardships = {[RANK_LONG_BOSSES] = "From level 8, a boss has one more target.",
                  [RANK_DEAR_DEALS] = "A new board costs one more move.",
                  [RANK_BOSS_TOLL] = "The bosses take 1, 3 and 5 of your moves.",
                  [RANK_DEEPER] = "In the last act, every par is 3.",
                  [RANK_NO_SPARE] = "Early hits bring no spare move.",
                  [RANK_BANK_LIMIT] = "You keep at most 7 moves, not 12.",
                  [RANK_LEVEL_TOLL] = "Each level takes a move as it begins."},
    .pass_text = "1 more move",
    .pass = pass,
    .move_unit = "runs",
};

#define EVERY_REVISION                                                                             \
    .name = "get47", .form = FORM_CLIMB,                                                           \
    .summary = "Hit target after target on one bank of moves", .verbs = verbs,                     \
    .verb_count = COUNT_OF(verbs), .symbols = GET47_SYMBOLS, .shape = shape, .start = start,       \
    .move = make_move, .facts = list_facts

static const Rules first_revision = {EVERY_REVISION, .climb = &first_climb,
                                     .medals = {1000, 5000, 35000}};

const Rules get47_climb_rules = {EVERY_REVISION, .climb = &levels, .earlier = &first_revision};
