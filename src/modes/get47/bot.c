/*
 * Searches the real deal for the shortest win, one move deeper at a time. Where that is too far to
 * see, it heads for the target and searches again from there.
 */
#include <stdlib.h>

#include "core/bot.h"
#include "modes/beam.h"
#include "modes/bits.h"
#include "modes/get47/rules.h"

enum { MOVES_MAX = 2 * GET47_SIZE * (GET47_SIZE - 1) + 1, DEPTH_MAX = 12 };
enum { BUDGET_USUAL = 1000000, BUDGET_NEAR = 75000, BUDGET_FAR = 2000, NEAR = 120 };
enum { SETBACK = 28 }; /* the shortest way may begin with a run down, even of four sevens */

/* The cells whose tile makes a run by going one step in `direction`. */
static Bits movers(const Bits by_tile[], Direction direction)
{
    Direction back = direction_opposite(direction);
    Direction sideways = direction == LEFT || direction == RIGHT ? UP : LEFT;
    Direction other_way = direction_opposite(sideways);
    Bits found = 0;

    for (int digit = 1; digit <= GET47_DIGITS; digit++) {
        Bits alike = by_tile[digit];
        Bits ahead = bits_step(alike, back);
        Bits one_side = bits_step(alike, sideways);
        Bits other_side = bits_step(alike, other_way);
        Bits completes = (ahead & bits_step(ahead, back)) | (one_side & other_side) |
                         (one_side & bits_step(one_side, sideways)) |
                         (other_side & bits_step(other_side, other_way));

        found |= alike & bits_step(completes & ~alike, back);
    }
    return found;
}

static int list_moves(const Board *board, Move moves[MOVES_MAX])
{
    Bits by_tile[GET47_DIGITS + 1] = {0};
    int count = 0;

    bits_sort_tiles(board, by_tile);

    Bits rightward = movers(by_tile, RIGHT) | bits_step(movers(by_tile, LEFT), LEFT);
    Bits downward = movers(by_tile, DOWN) | bits_step(movers(by_tile, UP), UP);
    for (; rightward; rightward &= rightward - 1)
        moves[count++] = get47_swap(bits_cell(rightward), RIGHT);
    for (; downward; downward &= downward - 1)
        moves[count++] = get47_swap(bits_cell(downward), DOWN);
    moves[count++] = (Move){.verb = GET47_DEAL};
    return count;
}

/* A position on the line being searched, and the moves from it that are still to be tried. */
typedef struct {
    State state;
    Move moves[MOVES_MAX];
    int count, tried;
} Step;

static void begin_step(Step *step, bool is_last)
{
    /* The last of the moves is the deal, which cannot win. */
    step->count = list_moves(&step->state.board, step->moves) - is_last;
    step->tried = 0;
}

/* Looks for a win in `depth` moves, and gives its first. Each move tried comes out of `budget`. */
static bool find_win(const State *start, const Setup *setup, int depth, int *budget, Move *first)
{
    Step line[DEPTH_MAX + 1];

    line[0].state = *start;
    begin_step(&line[0], depth == 1);
    for (int at = 0; at >= 0 && *budget > 0;) {
        Step *step = &line[at];
        Step *next = step + 1;

        if (step->tried == step->count) {
            at--;
            continue;
        }
        --*budget;
        next->state = step->state;
        get47_rules.move(&next->state, setup, step->moves[step->tried++], NULL);
        if (next->state.status == STATUS_WON) {
            *first = line[0].moves[line[0].tried - 1];
            return true;
        }
        if (at + 1 < depth) {
            at++;
            begin_step(next, at + 1 == depth);
        }
    }
    return false;
}

static int64_t distance_left(const State *state, const Setup *setup)
{
    return llabs(setup->options[GET47_OPTION_TARGET] - state->score);
}

static int64_t judge(const State *state, const State *start, const Setup *setup)
{
    (void)start;
    return -distance_left(state, setup);
}

static int list_turns(const State *state, const State *start, Plan turns[BEAM_TURNS_MAX])
{
    Move moves[MOVES_MAX];
    int count = list_moves(&state->board, moves);

    (void)start;
    for (int i = 0; i < count; i++)
        turns[i] = (Plan){1, {moves[i]}};
    return count;
}

/*
 * How many moves to try in looking for a win. Only the usual game is worth a long search, which it
 * seldom needs; from far away, only a lucky cascade could win.
 */
static int budget_for(const State *state, const Setup *setup)
{
    int usual_target = get47_rules.options[GET47_OPTION_TARGET].initial;
    int64_t distance = distance_left(state, setup);

    if (setup->options[GET47_OPTION_TARGET] == usual_target && distance <= usual_target + SETBACK)
        return BUDGET_USUAL;
    return distance <= NEAR ? BUDGET_NEAR : BUDGET_FAR;
}

static void choose(const State *state, const Setup *setup, Plan *plan)
{
    static const Beam approach = {
        .depth = 4, .width = 32, .list_turns = list_turns, .judge = judge};
    int budget = budget_for(state, setup);

    *plan = (Plan){.count = 1};
    for (int depth = 1; depth <= DEPTH_MAX; depth++)
        if (find_win(state, setup, depth, &budget, &plan->moves[0]))
            return;
    *plan = beam_search(&approach, state, setup);
}

const Bot get47_bot = {.pace = 1000, .plan = choose};
