#include "modes/diamond/climb/clears.h"

#include <stdlib.h>

#include "modes/bits.h"

enum { BOMB_GROUP = 6, CROSS_GROUP = 9, PRISM_GROUP = 7, GIANT_GROUP = 6, ROCK_WORTH = 3 };
enum { SAND_BLASTS = 8, SAND_SECONDS = 8, FIRST_SAND_SECONDS = 2 };
enum { MOST_A_GEM = 8, SHEARED_MOST_A_GEM = 4, BLASTED_GEM = 5 };
enum { LEECH_SECONDS = 2, VEIN_SECONDS = 2, POWDER_SECONDS = 2, FLOW_SECONDS = 4 };

static bool is_revised(const State *state)
{
    return climb_has_rank(state, 1);
}

static int usual_top_streak(const State *state)
{
    return is_revised(state) ? 3 : 5;
}

int diamond_top_streak(const State *state)
{
    if (climb_boss_here(state) == DIAMOND_JESTER)
        return 2;
    return usual_top_streak(state) + 2 * climb_held(state, DIAMOND_FEVER);
}

int diamond_row_worth(const State *state, int row)
{
    int miner = climb_held(state, DIAMOND_MINER);

    if (row >= DIAMOND_SIZE - DIAMOND_MINED_ROWS)
        return 1 + miner * (is_revised(state) ? 2 : 1);
    if (climb_boss_here(state) == DIAMOND_TIDE)
        return row >= DIAMOND_SIZE / 2;
    return !(miner && is_revised(state) && row < DIAMOND_MINED_ROWS);
}

/* Adds how many gems the tile counts as. */
static void count_tile(const State *state, Cell cell, Clear *clear)
{
    Tile tile = board_at(&state->board, cell);
    int by_row = diamond_row_worth(state, cell.row);
    int carats = tile == DIAMOND_CARAT_KIND ? climb_held(state, DIAMOND_CARAT) : 0;

    if (by_row == 0 || (tile == DIAMOND_ROCK && is_revised(state)) ||
        (tile == DIAMOND_CARAT_KIND && climb_boss_here(state) == DIAMOND_MAGPIE))
        return;
    carats *= is_revised(state) ? 2 : 1;
    clear->worth += (tile == DIAMOND_ROCK ? ROCK_WORTH : 1) + carats + by_row - 1;
    clear->earned[DIAMOND_CARAT] += carats;
    clear->earned[DIAMOND_MINER] += by_row - 1;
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
    bool is_early = !is_revised(state) && state->climb.level < DIAMOND_CROSS_LEVEL;

    if (climb_boss_here(state) == DIAMOND_DRIZZLE)
        return TILE_EMPTY;
    if (is_revised(state) && climb_held(state, DIAMOND_RAINBOW) && size >= PRISM_GROUP)
        return DIAMOND_PRISM;
    size += climb_held(state, DIAMOND_FUSE) - climb_has_rank(state, DIAMOND_RANK_BOMBS);
    if (is_revised(state))
        size += (climb_held(state, DIAMOND_FUSE) > 0) - 3 * climb_held(state, DIAMOND_CORNERS);
    if (size >= CROSS_GROUP && !is_early)
        return DIAMOND_CROSS;
    return size >= BOMB_GROUP && !(is_early && state->climb.level < DIAMOND_BOMB_LEVEL)
               ? DIAMOND_BOMB
               : TILE_EMPTY;
}

/* The shares of the boons that count single gems grow with the whole. */
static void multiply(Clear *clear, int times)
{
    clear->worth *= times;
    clear->earned[DIAMOND_CARAT] *= times;
    clear->earned[DIAMOND_MINER] *= times;
}

/* The boon adds the worth again so many times, and as often once more if it is upgraded. */
static void add_again(const State *state, Clear *clear, int boon, int times)
{
    clear->earned[boon] = clear->worth * times * climb_held(state, boon);
    clear->worth += clear->earned[boon];
}

static void weigh_group(const State *state, Tile kind, int size, Clear *clear)
{
    multiply(clear, min_int(size, climb_boss_here(state) == DIAMOND_SHEARS ? SHEARED_MOST_A_GEM
                                                                           : MOST_A_GEM));
    if (size <= DIAMOND_STREAK_GROUP && climb_held(state, DIAMOND_GIANT))
        multiply(clear, 0);
    if (size >= GIANT_GROUP && climb_boss_here(state) != DIAMOND_SHEARS)
        add_again(state, clear, DIAMOND_GIANT, 2);
    if (kind == DIAMOND(state)->last_kind)
        add_again(state, clear, DIAMOND_ECHO, 2);
}

static void weigh_blast(const State *state, Tile tile, Clear *clear)
{
    int relay = 2 * BLASTED_GEM * (clear->blasts - 1) * climb_held(state, DIAMOND_RELAY);

    clear->earned[DIAMOND_RELAY] = relay * clear->worth;
    multiply(clear, (tile == DIAMOND_PRISM ? MOST_A_GEM : BLASTED_GEM) + relay);
    clear->seconds -= POWDER_SECONDS * climb_held(state, DIAMOND_POWDER);
    clear->earned[DIAMOND_POWDER] = 1;
}

/* From revision 2 every clear costs time, and size counts twice over, so looking beats speed. */
static void revise(const State *state, Tile tile, int size, Clear *clear)
{
    const Diamond *diamond = DIAMOND(state);
    bool flows = climb_held(state, DIAMOND_FLOW) && clear->streak >= usual_top_streak(state);
    int cost = 1 + climb_held(state, DIAMOND_VEIN) * VEIN_SECONDS +
               (climb_boss_here(state) == DIAMOND_LEECH) * LEECH_SECONDS;

    if (clear->blasts > 0)
        weigh_blast(state, tile, clear);
    else
        weigh_group(state, tile, size, clear);
    if (state->clock - diamond->cleared_at >= DIAMOND_GAZE_TIME)
        add_again(state, clear, DIAMOND_GAZE, 1);
    if (diamond_time_left(state) <= DIAMOND_BRINK_TIME)
        add_again(state, clear, DIAMOND_BRINK, 1);
    if (flows)
        clear->earned[DIAMOND_FLOW] = cost;
    else if (!clear->is_lone && !clear->earned[DIAMOND_GRACE])
        clear->seconds -= cost;
    if (clear->streak < diamond->streak)
        clear->seconds -= FLOW_SECONDS * climb_held(state, DIAMOND_FLOW);
}

static void keep_streak(const State *state, int size, Clear *clear)
{
    int streak = DIAMOND(state)->streak;
    int sand_left = SAND_BLASTS * climb_held(state, DIAMOND_SAND) - DIAMOND(state)->blasts;

    multiply(clear, streak);
    clear->seconds = (is_revised(state) ? SAND_SECONDS : FIRST_SAND_SECONDS) *
                     clamp_int(sand_left, 0, clear->blasts);
    clear->streak = min_int(streak + 1, diamond_top_streak(state));
    clear->leaves = clear->blasts > 0 ? TILE_EMPTY : left_by_group(state, size);
    clear->earned[DIAMOND_SAND] = clear->seconds;
    clear->earned[DIAMOND_FEVER] = streak > usual_top_streak(state);
    clear->earned[clear->leaves == DIAMOND_PRISM ? DIAMOND_RAINBOW : DIAMOND_FUSE] =
        clear->leaves != TILE_EMPTY;
}

Clear diamond_weigh_clear(const State *state, Cell cell)
{
    Tile tile = board_at(&state->board, cell);
    Bits by_tile[DIAMOND_PRISM + 1] = {0};
    Clear clear = {.streak = 1};

    bits_sort_tiles(&state->board, by_tile);

    Bits gone = tile > DIAMOND_ROCK ? blast_from(state, by_tile, cell, &clear.blasts)
                                    : group_at(state, by_tile, cell);
    int size = bits_count(gone);

    if (tile < DIAMOND_ROCK && climb_held(state, DIAMOND_CORNERS))
        clear.earned[DIAMOND_CORNERS] = size - bits_count(bits_flood(bits_of(cell), gone));
    for (; gone; gone &= gone - 1) {
        cells_add(&clear.cells, bits_cell(gone));
        count_tile(state, bits_cell(gone), &clear);
    }
    if (clear.blasts > 0 || size >= DIAMOND_STREAK_GROUP) {
        keep_streak(state, size, &clear);
    } else if (size == 1) {
        clear.is_lone = true;
        multiply(&clear, 0);
        clear.seconds = -DIAMOND_LONE_SECONDS;
    } else if (climb_held(state, DIAMOND_GRACE)) {
        clear.streak =
            min_int(DIAMOND(state)->streak + is_revised(state), diamond_top_streak(state));
        clear.earned[DIAMOND_GRACE] = 1;
    }
    if (is_revised(state))
        revise(state, tile, size, &clear);
    return clear;
}
