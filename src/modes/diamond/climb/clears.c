#include "modes/diamond/climb/clears.h"

#include <stdlib.h>

#include "modes/bits.h"

enum { BOMB_GROUP = 6, CROSS_GROUP = 9, USUAL_TOP_STREAK = 5, ROCK_WORTH = 3 };
enum { CARAT_KIND = 1, SAND_BLASTS = 8, SAND_SECONDS = 2 };

int diamond_top_streak(const State *state)
{
    return USUAL_TOP_STREAK + 2 * climb_held(state, DIAMOND_FEVER);
}

/* How many gems the tile counts as, before the streak. */
static int tile_worth(const State *state, Cell cell)
{
    Tile tile = board_at(&state->board, cell);

    return (tile == DIAMOND_ROCK ? ROCK_WORTH : 1) +
           (tile == CARAT_KIND ? climb_held(state, DIAMOND_CARAT) : 0) +
           (cell.row >= DIAMOND_SIZE - DIAMOND_MINED_ROWS ? climb_held(state, DIAMOND_MINER) : 0);
}

static Bits group_at(const State *state, const Bits by_tile[], Cell cell)
{
    Bits alike = by_tile[board_at(&state->board, cell)];
    Bits group = bits_flood(bits_of(cell), alike);

    if (climb_held(state, DIAMOND_CORNERS) && bits_count(group) >= DIAMOND_STREAK_GROUP) {
        Bits beside = bits_step(group, LEFT) | bits_step(group, RIGHT);

        group |= (bits_step(beside, UP) | bits_step(beside, DOWN)) & alike;
    }
    return group;
}

/* Of kinds that are equally common, the lowest. */
static Bits commonest_kind(const Bits by_tile[])
{
    Bits most = 0;

    for (int kind = 1; kind <= DIAMOND_KINDS; kind++)
        if (bits_count(by_tile[kind]) > bits_count(most))
            most = by_tile[kind];
    return most;
}

static Bits reach_of(const State *state, const Bits by_tile[], Cell from)
{
    Tile tile = board_at(&state->board, from);
    bool has_powder = climb_held(state, DIAMOND_POWDER);
    Bits reach = 0;

    if (tile == DIAMOND_PRISM)
        return commonest_kind(by_tile);
    FOR_EACH_CELL (cell, &state->board) {
        int across = abs(cell.column - from.column);
        int down = abs(cell.row - from.row);

        if (tile == DIAMOND_BOMB ? max_int(across, down) <= 1 + has_powder
                                 : across == 0 || down == 0 || (has_powder && across == down))
            reach |= bits_of(cell);
    }
    return reach;
}

/* A blast sets off whatever it reaches. */
static Bits blast_from(const State *state, const Bits by_tile[], Cell cell, int *blasts)
{
    Bits live = by_tile[DIAMOND_BOMB] | by_tile[DIAMOND_CROSS] | by_tile[DIAMOND_PRISM];
    Bits gone = bits_of(cell);

    for (; gone & live; ++*blasts) {
        Bits next = bits_first(gone & live);

        live &= ~next;
        gone |= reach_of(state, by_tile, bits_cell(next));
    }
    return gone;
}

static Tile left_by_group(const State *state, int size)
{
    size += climb_held(state, DIAMOND_FUSE);
    if (size >= CROSS_GROUP && state->climb.level >= DIAMOND_CROSS_LEVEL)
        return DIAMOND_CROSS;
    return size >= BOMB_GROUP && state->climb.level >= DIAMOND_BOMB_LEVEL ? DIAMOND_BOMB
                                                                          : TILE_EMPTY;
}

Clear diamond_weigh_clear(const State *state, Cell cell)
{
    int streak = DIAMOND(state)->streak;
    int sand_left = SAND_BLASTS * climb_held(state, DIAMOND_SAND) - DIAMOND(state)->blasts;
    Bits by_tile[DIAMOND_PRISM + 1] = {0};
    Clear clear = {.streak = 1};

    bits_sort_tiles(&state->board, by_tile);

    Bits gone = board_at(&state->board, cell) > DIAMOND_ROCK
                    ? blast_from(state, by_tile, cell, &clear.blasts)
                    : group_at(state, by_tile, cell);
    int size = bits_count(gone);
    for (; gone; gone &= gone - 1) {
        cells_add(&clear.cells, bits_cell(gone));
        clear.worth += tile_worth(state, bits_cell(gone));
    }
    if (clear.blasts > 0 || size >= DIAMOND_STREAK_GROUP) {
        clear.worth *= streak;
        clear.seconds = SAND_SECONDS * clamp_int(sand_left, 0, clear.blasts);
        clear.streak = min_int(streak + 1, diamond_top_streak(state));
        clear.leaves = clear.blasts > 0 ? TILE_EMPTY : left_by_group(state, size);
    } else if (size == 1) {
        clear.is_lone = true;
        clear.worth = 0;
        clear.seconds = -DIAMOND_LONE_SECONDS;
    } else if (climb_held(state, DIAMOND_GRACE)) {
        clear.streak = streak;
    }
    return clear;
}
