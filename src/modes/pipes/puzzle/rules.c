#include "modes/pipes/puzzle/rules.h"

#include <assert.h>

#include "modes/pipes/puzzle/edges.h"

static_assert(sizeof(PipesPuzzle) <= STATE_OWN_SIZE, "PipesPuzzle must fit in State");

static const char symbols[] = ".123456789abx";
static const char tray_symbols[] = ".123456789ab";

static const Option options[] = {
    [PIPES_OPTION_SIZE] = {"size", OPTION_NUMBER, 4, 8, 4, "cells along each side", NULL},
};

static const Verb verbs[] = {
    {"put", TAKES_CELL_AND_TILE},       {"lift", TAKES_CELL},
    {"draw", TAKES_CELL_AND_DIRECTION}, {"erase", TAKES_CELL_AND_DIRECTION},
    {"shut", TAKES_CELL_AND_DIRECTION}, {"open", TAKES_CELL_AND_DIRECTION},
};

bool pipes_leaks(const Board *board, Cell cell, Direction side)
{
    Cell next = cell_step(cell, side);

    if (!pipe_opens(board_at(board, cell), side) || pipes_is_source(cell, side))
        return false;
    return !board_has(board, next) ||
           (board_at(board, next) != TILE_EMPTY && !pipes_joined(board, cell, side));
}

bool pipes_find_leak(const Board *board, Cell *leak)
{
    FOR_EACH_CELL (cell, board) {
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
            if (pipes_leaks(board, cell, side)) {
                *leak = cell;
                return true;
            }
        }
    }
    return false;
}

static int count_pipes(const Board *board)
{
    int count = 0;

    FOR_EACH_CELL (cell, board)
        count += pipe_openings(board_at(board, cell)) != 0;
    return count;
}

/* Why a full board does not win, or NULL if it does. */
static const char *find_fault(const Board *board)
{
    int wet = pipes_flow(board).count;
    Cell leak;

    if (wet == 0)
        return "the water cannot get in";
    if (pipes_find_leak(board, &leak))
        return "a pipe leaks";
    return wet < count_pipes(board) ? "some pipes stay dry" : NULL;
}

static const char *dead_end(const State *state, const Setup *setup)
{
    (void)setup;
    return board_count_empty(&state->board) == 0 ? find_fault(&state->board) : NULL;
}

static Shape shape(const Setup *setup)
{
    int size = setup->options[PIPES_OPTION_SIZE];

    return (Shape){size, size, symbols, true, tray_symbols};
}

static bool check_setup(const Setup *setup, Flaw *flaw)
{
    const Board *board = &setup->board;
    int empty = board_count_empty(board);
    Cell leak;

    if (pipes_is_shut(board))
        return flaw_set(flaw, "board", "cell 1 1 must be empty or open to the water on its left");
    if (pipes_find_leak(board, &leak))
        return flaw_set(flaw, "board", "the fixed pipe at %d %d leaks", leak.column + 1,
                        leak.row + 1);
    if (empty == 0)
        return flaw_set(flaw, "board", "the board has no empty cell");
    if (setup->supply.count != empty)
        return flaw_set(flaw, "supply", "the tray needs a pipe for each empty cell: %d, not %d",
                        empty, setup->supply.count);
    return true;
}

static void start(State *state, const Setup *setup)
{
    PipesPuzzle *puzzle = PIPES_PUZZLE(state);

    state->board = setup->board;
    FOR_EACH_CELL (cell, &state->board)
        if (board_at(&state->board, cell) != TILE_EMPTY)
            cells_add(&puzzle->fixed, cell);
    for (int i = 0; i < setup->supply.count; i++)
        puzzle->tray.counts[setup->supply.tiles[i]]++;
}

static const char *put_or_lift(State *state, Move move)
{
    Tile there = board_at(&state->board, move_cell(move));
    bool is_put = move.verb == PIPES_PUT;

    if (there == PIPES_ROCK)
        return "that is a rock";
    if (cells_have(&PIPES_PUZZLE(state)->fixed, move_cell(move)))
        return "that pipe is fixed";
    if (is_put != (there == TILE_EMPTY))
        return is_put ? "that cell already has a pipe" : "there is no pipe there";
    if (is_put && (move.tile > PIPE_KINDS || PIPES_PUZZLE(state)->tray.counts[move.tile] == 0))
        return "the tray has no such pipe";
    pipes_exchange(state, move_cell(move), is_put ? move.tile : TILE_EMPTY);
    return NULL;
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    (void)setup;
    if (move.verb >= PIPES_ERASE)
        return edge_mark(state, move_cell(move), move.direction, (Edge)(move.verb - PIPES_ERASE));

    const char *refusal = move.verb == PIPES_DRAW
                              ? edge_draw(state, move_cell(move), move.direction)
                              : put_or_lift(state, move);
    if (!refusal && board_count_empty(&state->board) == 0 && !find_fault(&state->board)) {
        state->status = STATUS_WON;
        state->score = (int64_t)PIPES_WET_SCORE * count_pipes(&state->board);
        EMIT(events, state, .kind = PIPES_FLOWED);
    }
    return refusal;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("wet", state->status == STATUS_WON ? count_pipes(&state->board) : 0);
    facts[1] = fact_number("left", board_count_empty(&state->board));
    return 2;
}

const Rules pipes_puzzle_rules = {
    .name = "pipes",
    .form = FORM_PUZZLE,
    .summary = "Lay the whole tray without a leak",
    .options = options,
    .option_count = COUNT_OF(options),
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .first_mark_verb = PIPES_ERASE,
    .has_undo = true,
    .has_free_moves = true,
    .ranking = RANK_BY_FEWEST_MOVES,
    .symbols = symbols,
    .shape = shape,
    .check_setup = check_setup,
    .start = start,
    .move = make_move,
    .dead_end = dead_end,
    .facts = list_facts,
};
