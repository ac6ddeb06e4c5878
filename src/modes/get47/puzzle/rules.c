#include "modes/get47/puzzle/rules.h"

#include <stdlib.h>

#include "modes/bits.h"

static const Verb verbs[] = {{"swap", TAKES_CELL_AND_DIRECTION}};

static Shape shape(const Setup *setup)
{
    (void)setup;
    return (Shape){GET47_SIZE, GET47_SIZE, GET47_SYMBOLS, true, NULL};
}

static void start(State *state, const Setup *setup)
{
    state->board = setup->board;
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    return get47_make_swap(state, setup, move, 0, events);
}

static const char *dead_end(const State *state, const Setup *setup)
{
    (void)setup;
    if (board_count_empty(&state->board) == GET47_SIZE * GET47_SIZE)
        return "no tiles are left";
    return get47_has_swap(&state->board) ? NULL : "no swap makes a run";
}

const Rules get47_puzzle_rules = {
    .name = "get47",
    .form = FORM_PUZZLE,
    .summary = "Land on the target with these tiles",
    .options = get47_options,
    .option_count = GET47_OPTION_COUNT,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .has_undo = true,
    .has_heap = true,
    .ranking = RANK_BY_FEWEST_MOVES,
    .symbols = GET47_SYMBOLS,
    .shape = shape,
    .check_setup = rules_check_heap,
    .start = start,
    .move = make_move,
    .dead_end = dead_end,
};

/* The cells that have two of `tiles` in a line on that side. */
static Bits beside_pair(Bits tiles, Direction side)
{
    Direction back = direction_opposite(side);

    return bits_step(tiles & bits_step(tiles, back), back);
}

/* The cells where one of `tiles` would be in a run after a step in `direction`. */
static Bits run_landings(Bits tiles, Direction direction)
{
    Direction side = direction == LEFT || direction == RIGHT ? UP : LEFT;
    Direction other_side = direction_opposite(side);
    Bits between = bits_step(tiles, side) & bits_step(tiles, other_side);

    return bits_step(tiles, direction) & ~tiles &
           (between | beside_pair(tiles, direction) | beside_pair(tiles, side) |
            beside_pair(tiles, other_side));
}

/* Does for the whole board at once what get47_can_swap does for a cell. */
static int list_turns(const State *state, const Setup *setup, Plan turns[SEARCH_TURNS_MAX])
{
    static const Direction directions[] = {RIGHT, DOWN};
    Bits by_digit[GET47_DIGITS + 1] = {0};
    int count = 0;

    (void)setup;
    bits_sort_tiles(&state->board, by_digit);
    for (int i = 0; i < COUNT_OF(directions); i++) {
        Direction back = direction_opposite(directions[i]);
        Bits tiles = 0;
        Bits swaps = 0;

        for (int digit = 1; digit <= GET47_DIGITS; digit++) {
            tiles |= by_digit[digit];
            swaps |= bits_step(run_landings(by_digit[digit], directions[i]), back) |
                     run_landings(by_digit[digit], back);
        }
        for (swaps &= tiles & bits_step(tiles, back); swaps; swaps &= swaps - 1) {
            turns[count].count = 1;
            turns[count++].moves[0] = get47_swap(bits_cell(swaps), directions[i]);
        }
    }
    return count;
}

static uint64_t key(const State *state)
{
    return search_hash((uint64_t)state->score, state->board.tiles,
                       GET47_SIZE * sizeof state->board.tiles[0]);
}

static int distance(const State *state, const Setup *setup)
{
    return abs(setup->options[GET47_OPTION_TARGET] - (int)state->score);
}

/* A tile changes the score by at most its digit, and only if enough like it are left for a run. */
static int at_least(const State *state, const Setup *setup)
{
    int counts[GET47_DIGITS + 1] = {0};
    int reach = 0;

    for (int row = 0; row < GET47_SIZE; row++)
        for (int column = 0; column < GET47_SIZE; column++)
            counts[state->board.tiles[row][column]]++;
    for (int digit = 1; digit <= GET47_DIGITS; digit++)
        reach += counts[digit] >= RUN_LENGTH ? digit * counts[digit] : 0;
    return reach < distance(state, setup) ? SEARCH_NEVER : 1;
}

static int appeal(const State *before, const State *after, const Setup *setup)
{
    (void)before;
    return -distance(after, setup);
}

const Search get47_search = {.list_turns = list_turns,
                             .key = key,
                             .at_least = at_least,
                             .hopeless = "these tiles cannot reach the target",
                             .appeal = appeal};
