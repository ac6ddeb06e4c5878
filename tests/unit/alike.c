#include "alike.h"

#include <string.h>

#include "modes/pipes/puzzle/rules.h"
#include "puzzle/puzzles.h"
#include "puzzle/twins.h"

enum { ALIKE_PERCENT = 60 };

static bool have_one_outline(const Board *a, const Board *b)
{
    FOR_EACH_CELL (cell, a)
        if ((board_at(a, cell) == TILE_EMPTY) != (board_at(b, cell) == TILE_EMPTY))
            return false;
    return true;
}

static Board solution_of(const Setup *setup)
{
    State opening = setup_opening(setup);
    Solution solution = puzzle_solve(&opening, setup, &(Budget){INT32_MAX});

    for (size_t i = 0; i < solution.moves.count; i++)
        board_set(&opening.board, move_cell(solution.moves.items[i]), solution.moves.items[i].tile);
    LIST_FREE(&solution.moves);
    return opening.board;
}

/*
 * Two puzzles look alike if they end in much the same network, whichever pipes were fixed. So do
 * two of about one length with the same rocks, but for the smallest, which have too few patterns.
 */
static bool networks_look_alike(const Setup *a, const Setup *b)
{
    if (a->board.columns != b->board.columns)
        return false;

    Board first = solution_of(a);
    Board second = solution_of(b);
    bool has_same_rocks = first.columns > 4 && abs(a->supply.count - b->supply.count) <= 2;
    int alike = 0;

    FOR_EACH_CELL (cell, &first) {
        alike += board_at(&first, cell) == board_at(&second, cell);
        has_same_rocks &=
            (board_at(&first, cell) == PIPES_ROCK) == (board_at(&second, cell) == PIPES_ROCK);
    }
    return has_same_rocks || 100 * alike >= ALIKE_PERCENT * first.columns * first.rows;
}

bool look_alike(const Setup *a, const Setup *b)
{
    if (a->rules == &pipes_puzzle_rules)
        return networks_look_alike(a, b);
    if (twins_boards(&a->board, &b->board))
        return true;
    /* The same pieces in the same order tend to want the same stack, wherever the foes stand. */
    return a->par == b->par &&
           (a->supply.count > 0 ? !memcmp(a->supply.tiles, b->supply.tiles, (size_t)a->par)
                                : have_one_outline(&a->board, &b->board));
}
