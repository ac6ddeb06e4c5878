#include "modes/get47/climb/rules.h"

#include <assert.h>
#include <stdlib.h>

static_assert(sizeof(Get47Climb) <= STATE_OWN_SIZE, "Get47Climb must fit in State");

enum { OPENING_BANK = 20, FIRST_TOP_UP = 4, EXACT_MOVES = 2, PENNY_MAX = 2 };
enum { CLOSER_LEVEL = 3, NEGATIVE_LEVEL = 4, EXACT_LEVEL = 6, FOG_LEVEL = 8, FINE_LEVEL = 10 };
enum { SHOWN_IN_FOG = 3, LATER_STEP = 14 };

static const Verb verbs[] = {{"swap", TAKES_CELL_AND_DIRECTION},
                             {"deal", TAKES_NOTHING},
                             {"nudge", TAKES_CELL},
                             {"pluck", TAKES_CELL}};

static const Boon boons[GET47_BOON_COUNT] = {
    [GET47_NUDGES] = {"nudge", "Once a level, raise a digit by one, for free. A 7 becomes a 1.",
                      .most = 3},
    [GET47_PLUCKS] = {"pluck", "Twice a climb, spend a move on a tile, to get closer by its digit.",
                      .most = 3},
    [GET47_FREE_DEALS] = {"redeal", "Once a level, a new board costs no move.", .most = 3},
    [GET47_RISE] = {"rise", "A run down adds while you are below the target.", .most = 1},
    [GET47_SHIELD] = {"shield", "Runs that fall into place count only if they bring you closer.",
                      .most = 1},
    [GET47_PENNIES] = {"pennies", "When 1 or 2 away, any run of that digit closes the gap.",
                       .most = 1},
    [GET47_LONG] = {"long", "Twice a level, a swap that makes a run of four or more is free.",
                    .most = 1},
    [GET47_CHAIN] = {"chain", "Twice a level, a swap that leads to two runs or more is free.",
                     .most = 1},
    [GET47_TENS] = {"tens", "Twice a level, a swap that ends on a multiple of 10 is free.",
                    .most = 1},
    [GET47_BULLSEYE] = {"bullseye", "An exact hit brings two more moves.", .most = 2},
};

static const char *news(int level)
{
    switch (level) {
    case 1:
        return "For now you may miss the target by 2, but exact pays more.";
    case CLOSER_LEVEL:
        return "From now on you may miss the target by 1 at most.";
    case NEGATIVE_LEVEL:
        return "This target is below zero, so it takes runs down.";
    case EXACT_LEVEL:
        return "From now on a hit must be exact.";
    case FOG_LEVEL:
        return "From now on you see only the next three digits.";
    case FINE_LEVEL:
        return "From now on a move that overshoots costs one more.";
    default:
        return NULL;
    }
}

int get47_climb_target(int level)
{
    static const int targets[] = {47, 58, 65, -43, 77, 50, 73, 89, -70, 101};
    int listed = clamp_int(level, 1, COUNT_OF(targets));

    return targets[listed - 1] + LATER_STEP * (level - listed);
}

int get47_climb_top_up(const State *state, bool is_exact)
{
    int extra = is_exact ? EXACT_MOVES * (1 + climb_held(state, GET47_BULLSEYE)) : 0;

    return max_int(0, FIRST_TOP_UP - state->climb.level / 2 + extra);
}

int get47_uses_left(const State *state, int boon)
{
    int each = boon == GET47_NUDGES || boon == GET47_FREE_DEALS ? 1 : 2;

    return each * climb_held(state, boon) - GET47_CLIMB(state)->uses[boon];
}

/* Returns whether there was a use left. */
static bool use(State *state, int boon)
{
    if (get47_uses_left(state, boon) <= 0)
        return false;
    GET47_CLIMB(state)->uses[boon]++;
    return true;
}

bool get47_pennies_apply(const State *state, int need)
{
    return climb_held(state, GET47_PENNIES) && abs(need) <= PENNY_MAX;
}

static int climb_need(const State *state)
{
    return get47_climb_target(state->climb.level) - GET47_CLIMB(state)->total;
}

int get47_need(const State *state, const Setup *setup)
{
    return setup_is_climb(setup) ? climb_need(state)
                                 : (int)(setup->options[GET47_OPTION_TARGET] - state->score);
}

int get47_margin(const State *state)
{
    int level = state->climb.level;

    return level == 0 ? 0 : (level < CLOSER_LEVEL) + (level < EXACT_LEVEL);
}

int get47_digits_shown(const State *state)
{
    return state->climb.level < FOG_LEVEL ? GET47_NEXT_SHOWN : SHOWN_IN_FOG;
}

int get47_run_worth(const State *state, Run run)
{
    int need = climb_need(state);
    bool adds = run.along == RIGHT || (climb_held(state, GET47_RISE) && need > 0);

    if (get47_pennies_apply(state, need) && run.digit == abs(need))
        return need;
    return (adds ? 1 : -1) * run.length * run.digit;
}

int get47_first_sum(const State *state, Move swap)
{
    Board swapped = state->board;
    Run runs[GET47_RUNS_MAX];
    int sum = 0;

    board_swap(&swapped, move_cell(swap), cell_step(move_cell(swap), swap.direction));
    for (int i = get47_list_runs(&swapped, runs) - 1; i >= 0; i--)
        sum += get47_run_worth(state, runs[i]);
    return sum;
}

static bool is_hit(const State *state)
{
    return abs(climb_need(state)) <= get47_margin(state);
}

typedef struct {
    int gain, loss;
} Sums;

/* What a move's runs were like, for the boons that make it free. */
typedef struct {
    int count, longest;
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

    for (Runs step; !is_hit(state) && get47_runs(&state->board, &step); have_fallen = true) {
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
        }
        if (have_fallen && climb_held(state, GET47_SHIELD) &&
            abs(need - sums.gain + sums.loss) >= abs(need))
            sums = (Sums){0};
        take_tiles(state, setup, &gone, sums, events);
    }
    return made;
}

/* Gives the move back, and returns true, if the boon has a use left. */
static bool refund(State *state, int boon, Events *events)
{
    if (!use(state, boon))
        return false;
    GET47_CLIMB(state)->bank++;
    EMIT(events, state, .kind = GET47_REFUNDED, .move = climb_boon_move(boon));
    return true;
}

static const char *swap(State *state, const Setup *setup, Move move, Events *events)
{
    Get47Climb *climb = GET47_CLIMB(state);
    const char *refusal = get47_swap_tiles(state, move, events);

    if (refusal)
        return refusal;
    climb->bank--;

    Made made = cascade(state, setup, false, events);
    bool is_free = made.longest > RUN_LENGTH && refund(state, GET47_LONG, events);

    is_free = is_free || (made.count > 1 && refund(state, GET47_CHAIN, events));
    if (!is_free && climb->total % 10 == 0)
        refund(state, GET47_TENS, events);
    return NULL;
}

static const char *deal(State *state, Events *events)
{
    GET47_CLIMB(state)->bank--;
    get47_deal(state, events);
    refund(state, GET47_FREE_DEALS, events);
    return NULL;
}

static const char *nudge(State *state, const Setup *setup, Move move, Events *events)
{
    Cell cell = move_cell(move);

    if (!use(state, GET47_NUDGES))
        return "you have no nudge left in this level";
    board_set(&state->board, cell, (Tile)(board_at(&state->board, cell) % GET47_DIGITS + 1));
    EMIT(events, state, .kind = GET47_NUDGED, .move = move);
    cascade(state, setup, false, events);
    return NULL;
}

static const char *pluck(State *state, const Setup *setup, Move move, Events *events)
{
    int digit = board_at(&state->board, move_cell(move));
    CellSet cells = {0};

    if (!use(state, GET47_PLUCKS))
        return "you have no pluck left";
    GET47_CLIMB(state)->bank--;
    cells_add(&cells, move_cell(move));
    take_tiles(state, setup, &cells, climb_need(state) > 0 ? (Sums){digit, 0} : (Sums){0, digit},
               events);
    cascade(state, setup, true, events);
    return NULL;
}

/* The moves left count before the top-up, so that a quick hit pays. */
static void complete_level(State *state, Events *events)
{
    Get47Climb *climb = GET47_CLIMB(state);
    bool is_exact = climb_need(state) == 0;
    int points = state->climb.level * ((is_exact ? 100 : 50) + 5 * climb->bank);

    climb->bank = max_int(1, climb->bank + get47_climb_top_up(state, is_exact));
    climb_complete_level(state, points, events);
}

static bool is_past_target(const State *state)
{
    return (climb_need(state) < 0) == (get47_climb_target(state->climb.level) > 0);
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    Get47Climb *climb = GET47_CLIMB(state);
    bool was_past = is_past_target(state);
    const char *refusal = move.verb == GET47_SWAP    ? swap(state, setup, move, events)
                          : move.verb == GET47_DEAL  ? deal(state, events)
                          : move.verb == GET47_NUDGE ? nudge(state, setup, move, events)
                                                     : pluck(state, setup, move, events);

    if (refusal)
        return refusal;
    if (is_hit(state)) {
        complete_level(state, events);
        return NULL;
    }
    if (state->climb.level >= FINE_LEVEL && !was_past && is_past_target(state) && climb->bank > 0) {
        climb->bank--;
        EMIT(events, state, .kind = GET47_FINED);
    }
    if (climb->bank == 0)
        state->status = STATUS_OVER;
    return NULL;
}

static void begin_level(State *state, const Setup *setup, Events *events)
{
    Get47Climb *climb = GET47_CLIMB(state);

    (void)setup;
    *climb = (Get47Climb){.bank = climb->bank, .uses[GET47_PLUCKS] = climb->uses[GET47_PLUCKS]};
    get47_deal(state, events);
}

static Shape shape(const Setup *setup)
{
    return get47_rules.shape(setup);
}

static void start(State *state, const Setup *setup)
{
    GET47_CLIMB(state)->bank = OPENING_BANK;
    get47_rules.start(state, setup);
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("total", GET47_CLIMB(state)->total);
    facts[1] = fact_number("bank", GET47_CLIMB(state)->bank);
    return 2;
}

static const Climb levels = {boons, COUNT_OF(boons), begin_level, .news = news};

const Rules get47_climb_rules = {
    .name = "get47",
    .form = FORM_CLIMB,
    .climb = &levels,
    .summary = "Hit target after target on one bank of moves",
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .medals = {1000, 5000, 35000},
    .symbols = GET47_SYMBOLS,
    .shape = shape,
    .start = start,
    .move = make_move,
    .facts = list_facts,
};
