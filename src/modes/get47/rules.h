/* get47: runs across add, runs down subtract; land on the target exactly. */
#ifndef MODES_GET47_RULES_H
#define MODES_GET47_RULES_H

#include "core/rules.h"

enum { GET47_SIZE = 7, GET47_DIGITS = 7, GET47_NEXT_SHOWN = 7 };
enum { GET47_OPTION_TARGET, GET47_OPTION_COUNT };
enum { GET47_SWAP = VERB_OWN, GET47_DEAL };
enum { GET47_SWAPPED = EVENT_OWN /* `move` is about to exchange two tiles */ };

#define GET47_SYMBOLS ".1234567"

/* One step of a cascade. */
typedef struct {
    CellSet across, down;
    int gain, loss;
} Runs;

typedef struct {
    Cell first;
    Direction along; /* RIGHT or DOWN */
    int length, digit;
} Run;

enum { GET47_RUNS_MAX = 2 * GET47_SIZE * (GET47_SIZE / RUN_LENGTH) };
enum { GET47_SWAPS_MAX = 2 * GET47_SIZE * (GET47_SIZE - 1) };

extern const Rules get47_rules;
extern const Option get47_options[GET47_OPTION_COUNT];

/* The runs on `board` and their sums. Returns whether there is any. */
bool get47_runs(const Board *board, Runs *runs);

/* The same one by one, those across first. Returns their number. */
int get47_list_runs(const Board *board, Run runs[GET47_RUNS_MAX]);

bool get47_can_swap(const Board *board, Cell cell, Direction direction);
bool get47_has_swap(const Board *board);

/* The legal swaps in reading order, right before down. Returns their number. */
int get47_list_swaps(const Board *board, Move swaps[GET47_SWAPS_MAX]);

/* A new board, with no run and at least one swap. */
void get47_deal(State *state, Events *events);

/* Exchanges the two tiles and does no more, or returns why it cannot. */
const char *get47_swap_tiles(State *state, Move move, Events *events);

/* A swap and its cascade, as Rules.move. Gaps fill with 1..refill_digits, unless that is 0. */
const char *get47_make_swap(State *state, const Setup *setup, Move move, int refill_digits,
                            Events *events);

static inline Move get47_swap(Cell cell, Direction direction)
{
    Move move = move_at(GET47_SWAP, cell);

    move.direction = (uint8_t)direction;
    return move;
}

#endif
