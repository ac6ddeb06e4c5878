#include "puzzle/twins.h"

#include <string.h>

enum { KINDS_MAX = 16, TWIN_PERCENT = 80 };

/* How often each kind of one board lies on each kind of the other. */
typedef struct {
    uint8_t counts[KINDS_MAX][KINDS_MAX];
} Overlay;

/* Pairs off kinds, those that agree most first, and returns how many tiles then agree. */
static int count_agreeing(Overlay overlay)
{
    int sum = 0;

    for (;;) {
        int best_a = 1;
        int best_b = 1;

        for (int a = 1; a < KINDS_MAX; a++) {
            for (int b = 1; b < KINDS_MAX; b++) {
                if (overlay.counts[a][b] > overlay.counts[best_a][best_b]) {
                    best_a = a;
                    best_b = b;
                }
            }
        }
        if (overlay.counts[best_a][best_b] == 0)
            return sum;
        sum += overlay.counts[best_a][best_b];
        for (int kind = 1; kind < KINDS_MAX; kind++)
            overlay.counts[best_a][kind] = overlay.counts[kind][best_b] = 0;
    }
}

static int count_tiles(const Board *board)
{
    return board->columns * board->rows - board_count_empty(board);
}

/* `b` is laid on `a` with its first column at `shift`, running in direction `step`. */
static bool agree(const Board *a, const Board *b, int shift, int step, int needed)
{
    Overlay overlay = {0};
    int overlap = 0;

    FOR_EACH_CELL (cell, b) {
        Cell under = {shift + step * cell.column, cell.row};

        if (board_at(b, cell) != TILE_EMPTY && board_has(a, under) &&
            board_at(a, under) != TILE_EMPTY) {
            overlay.counts[board_at(a, under)][board_at(b, cell)]++;
            overlap++;
        }
    }
    return overlap >= needed && count_agreeing(overlay) >= needed;
}

bool twins_boards(const Board *a, const Board *b)
{
    int needed = (TWIN_PERCENT * max_int(count_tiles(a), count_tiles(b)) + 99) / 100;

    if (min_int(count_tiles(a), count_tiles(b)) < needed)
        return false;
    for (int shift = 1 - b->columns; shift < a->columns; shift++)
        if (agree(a, b, shift, 1, needed) || agree(a, b, shift + b->columns - 1, -1, needed))
            return true;
    return false;
}

bool twins_puzzles(const Setup *a, const Setup *b)
{
    return !memcmp(a->options, b->options, sizeof a->options) &&
           a->supply.count == b->supply.count &&
           !memcmp(a->supply.tiles, b->supply.tiles, a->supply.count) &&
           twins_boards(&a->board, &b->board);
}
