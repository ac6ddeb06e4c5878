#include "modes/pipes/rules.h"

#include <assert.h>
#include <string.h>

#include "core/util.h"

static_assert(sizeof(Pipes) <= STATE_OWN_SIZE, "Pipes must fit in State");

static const char symbols[] = ".123456789ab";

static const Option options[] = {
    [PIPES_OPTION_SIZE] = {"size", OPTION_NUMBER, 4, 8, 4, "cells along each side", NULL},
};

static const Verb verbs[] = {{"place", TAKES_CELL}, {"discard", TAKES_NOTHING}};

unsigned pipe_openings(Tile pipe)
{
    enum { L = 1 << LEFT, R = 1 << RIGHT, U = 1 << UP, D = 1 << DOWN };
    static const uint8_t openings[PIPES_TILE_COUNT] = {
        0,
        L | R,         /* 1 ─ */
        U | D,         /* 2 │ */
        L | R | U | D, /* 3 ┼ */
        L | D,         /* 4 ┐ */
        U | R,         /* 5 └ */
        R | D,         /* 6 ┌ */
        L | U,         /* 7 ┘ */
        U | D | R,     /* 8 ├ */
        L | R | U,     /* 9 ┴ */
        L | R | D,     /* a ┬ */
        U | D | L,     /* b ┤ */
        [PIPES_TAP + LEFT] = L,
        [PIPES_TAP + RIGHT] = R,
        [PIPES_TAP + UP] = U,
        [PIPES_TAP + DOWN] = D,
        [PIPES_FUNNEL] = L | R | U | D,
        [PIPES_SPRING] = L | R | U | D,
    };

    return openings[pipe];
}

bool pipes_joined(const Board *board, Cell cell, Direction side)
{
    Cell next = cell_step(cell, side);

    return pipe_opens(board_at(board, cell), side) && board_has(board, next) &&
           pipe_opens(board_at(board, next), direction_opposite(side));
}

Flow pipes_flow(const Board *board)
{
    Flow flow = {0};
    Cell reached[BOARD_MAX_CELLS];

    if (pipe_opens(board->tiles[0][0], LEFT)) {
        reached[flow.count++] = (Cell){0, 0};
        flow.distance[0][0] = 1;
    }
    FOR_EACH_CELL (cell, board) {
        if (board_at(board, cell) == PIPES_SPRING && flow.distance[cell.row][cell.column] == 0) {
            reached[flow.count++] = cell;
            flow.distance[cell.row][cell.column] = 1;
        }
    }
    for (int i = 0; i < flow.count; i++) {
        Cell cell = reached[i];

        flow.longest = flow.distance[cell.row][cell.column];
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
            Cell next = cell_step(cell, side);

            if (pipes_joined(board, cell, side) && flow.distance[next.row][next.column] == 0) {
                flow.distance[next.row][next.column] = (uint8_t)(flow.longest + 1);
                reached[flow.count++] = next;
            }
        }
    }
    return flow;
}

static void run_water_if_full(State *state, Events *events)
{
    Pipes *pipes = PIPES(state);

    if (board_count_empty(&state->board) > 0)
        return;
    pipes->wet = pipes_flow(&state->board).count;
    state->score = max_int(0, PIPES_WET_SCORE * pipes->wet - PIPES_DISCARD_COST * pipes->discards);
    state->status =
        pipes->wet == state->board.columns * state->board.rows ? STATUS_WON : STATUS_OVER;
    EMIT(events, state, .kind = PIPES_FLOWED);
}

static void advance_queue(State *state, const Setup *setup)
{
    Tile *queue = PIPES(state)->queue;

    memmove(queue, queue + 1, (PIPES_QUEUE - 1) * sizeof *queue);
    queue[PIPES_QUEUE - 1] = dealer_next(&state->dealer, &setup->supply, PIPE_KINDS);
}

static Shape shape(const Setup *setup)
{
    int size = setup->options[PIPES_OPTION_SIZE];

    return (Shape){size, size, symbols, true, symbols};
}

static void start(State *state, const Setup *setup)
{
    if (setup->board.rows > 0)
        state->board = setup->board;
    for (int i = 0; i < PIPES_QUEUE; i++)
        advance_queue(state, setup);
    run_water_if_full(state, NULL);
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    if (move.verb == PIPES_DISCARD)
        PIPES(state)->discards++;
    else if (board_at(&state->board, move_cell(move)) == TILE_EMPTY)
        board_set(&state->board, move_cell(move), PIPES(state)->queue[0]);
    else
        return "that cell already has a pipe";
    advance_queue(state, setup);
    run_water_if_full(state, events);
    return NULL;
}

static const char *triumph(const State *state)
{
    return PIPES(state)->discards == 0 ? "Perfect" : NULL;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("wet", PIPES(state)->wet);
    facts[1] = (Fact){.key = "queue"};
    for (int i = 0; i < PIPES_QUEUE; i++)
        facts[1].value[i] = symbols[PIPES(state)->queue[i]];
    return 2;
}

const Rules pipes_rules = {
    .name = "pipes",
    .long_name = "pipe-connect",
    .summary = "Lay pipes until water reaches them all",
    .options = options,
    .option_count = COUNT_OF(options),
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .has_undo = true,
    .medals = {1400, 1500, 1600},
    .symbols = symbols,
    .shape = shape,
    .start = start,
    .move = make_move,
    .triumph = triumph,
    .facts = list_facts,
};
