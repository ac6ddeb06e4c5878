#include "modes/get47/puzzle/ideas.h"

#include <string.h>

#include "modes/get47/puzzle/rules.h"

enum { FORESEEABLE_CLEARS = 3 };

static Runs runs_after(Board board, Move swap)
{
    Runs runs;

    board_swap(&board, move_cell(swap), cell_step(move_cell(swap), swap.direction));
    get47_runs(&board, &runs);
    return runs;
}

/*
 * Whether the swap could be made at the opening. If its tiles have only fallen since, and it scores
 * the same, it counts as the same swap.
 */
static bool was_on_offer(const Board *board, Move swap, const Setup *setup)
{
    State opening = {.board = setup->board};
    Runs runs = runs_after(*board, swap);
    Plan turns[SEARCH_TURNS_MAX];
    int count = get47_search.list_turns(&opening, setup, turns);

    for (int i = 0; i < count; i++) {
        Move offer = turns[i].moves[0];

        if (offer.column != swap.column || offer.direction != swap.direction ||
            offer.row > swap.row)
            continue;

        Runs offered = runs_after(setup->board, offer);
        if (offered.gain == runs.gain && offered.loss == runs.loss)
            return true;
    }
    return false;
}

static bool has_run_across(const Board *board, const CellSet *across, int length)
{
    for (int row = 0; row < GET47_SIZE; row++) {
        const Tile *tiles = board->tiles[row];

        for (int column = 0; across->rows[row] >> (column + length - 1); column++)
            if (tiles[column] != TILE_EMPTY &&
                !memcmp(tiles + column, tiles + column + 1, (size_t)length - 1))
                return true;
    }
    return false;
}

static Ideas ideas_of(const State *state, const Setup *setup, const Plan *turn, Ideas wanted)
{
    State after = *state;
    Events events;
    Runs runs;
    Ideas ideas = 0;
    int clears = 0;

    events.count = 0;
    setup->rules->move(&after, setup, turn->moves[0], &events);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        if (event->kind != EVENT_CLEARED)
            continue;
        ideas |= has_run_across(&event->state.board, &event->cells, 4) ? GET47_LONG_RUN : 0;
        ideas |= has_run_across(&event->state.board, &event->cells, 5) ? GET47_RUN_OF_FIVE : 0;
        ideas |= event->loss > 0 ? GET47_SUBTRACTING : 0;
        ideas |= ++clears > 1 ? GET47_CASCADE : 0;
    }
    if (clears > FORESEEABLE_CLEARS || get47_runs(&after.board, &runs))
        ideas |= GET47_LUCK;
    if ((wanted & GET47_SETTING_UP) && !was_on_offer(&state->board, turn->moves[0], setup))
        ideas |= GET47_SETTING_UP;
    return ideas;
}

const Course get47_course = {
    .search = &get47_search,
    .ideas_of = ideas_of,
    .chapters =
        {
            {0, GET47_LONG_RUN | GET47_SUBTRACTING | GET47_SETTING_UP | GET47_CASCADE | GET47_LUCK},
            {GET47_LONG_RUN, GET47_SUBTRACTING | GET47_SETTING_UP | GET47_CASCADE | GET47_LUCK},
            {GET47_SUBTRACTING, GET47_SETTING_UP | GET47_CASCADE | GET47_LUCK},
            {GET47_SETTING_UP, GET47_CASCADE | GET47_LUCK},
            {GET47_CASCADE, GET47_LUCK},
            {GET47_SETTING_UP, GET47_LUCK},
        },
};
