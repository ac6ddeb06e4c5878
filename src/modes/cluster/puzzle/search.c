#include "modes/cluster/puzzle/search.h"

#include "modes/cluster/puzzle/rules.h"

static Plan clearing(Bits group)
{
    return (Plan){1, {move_at(CLUSTER_CLEAR, bits_cell(group))}};
}

static int list_turns(const State *state, const Setup *setup, Plan turns[SEARCH_TURNS_MAX])
{
    Bits groups[CLUSTER_GROUPS_MAX];
    int count = cluster_groups(&state->board, groups);

    (void)setup;
    for (int i = 0; i < count; i++)
        turns[i] = clearing(groups[i]);
    return count;
}

static uint64_t key(const State *state)
{
    return search_hash(0, state->board.tiles, CLUSTER_SIZE * sizeof *state->board.tiles);
}

/*
 * Tiles never change column. So for each kind, every run of adjacent columns that hold it needs a
 * move of its own, and a run with fewer than three such tiles can never be cleared.
 */
static int at_least(const State *state, const Setup *setup)
{
    uint8_t counts[CLUSTER_KINDS + 1][CLUSTER_SIZE + 1] = {{0}};
    int stretches = 0;

    (void)setup;
    for (int row = 0; row < CLUSTER_SIZE; row++)
        for (int column = 0; column < CLUSTER_SIZE; column++)
            counts[state->board.tiles[row][column]][column]++;
    for (int kind = 1; kind <= CLUSTER_KINDS; kind++) {
        for (int column = 0, tiles = 0; column <= CLUSTER_SIZE; column++) {
            tiles += counts[kind][column];
            if (tiles == 0 || counts[kind][column] > 0)
                continue;
            if (tiles < CLUSTER_SMALLEST_GROUP)
                return SEARCH_NEVER;
            stretches++;
            tiles = 0;
        }
    }
    return stretches;
}

static int group_size(const State *before, const State *after, const Setup *setup)
{
    (void)setup;
    return CLUSTER(after)->cleared - CLUSTER(before)->cleared;
}

const Search cluster_search = {list_turns, key, at_least, "a tile is stranded for good",
                               group_size};

/* Where `cells` come to rest once `gone` has gone. */
static Bits fallen(Bits cells, Bits gone)
{
    Bits landed = 0;

    for (; cells; cells &= cells - 1) {
        Bits cell = bits_first(cells);
        Bits rest = cell;

        for (Bits below = bits_step(cell, DOWN); below; below = bits_step(below, DOWN))
            if (below & gone)
                rest = bits_step(rest, DOWN);
        landed |= rest;
    }
    return landed;
}

/* What clearing the group `gone` does to another: it may tear it apart, or bring it more tiles. */
static Ideas effect(Bits gone, Bits other, const State *after)
{
    Bits cells = fallen(other, gone);
    CellSet flooded = board_flood(&after->board, bits_cell(cells));

    for (Bits left = cells; left; left &= left - 1)
        if (!cells_have(&flooded, bits_cell(left)))
            return CLUSTER_BREAKING;
    return cells_count(&flooded) > bits_count(cells) ? CLUSTER_WAITING : 0;
}

static bool could_grow_by(Bits group, Bits other, const State *state, const Setup *setup)
{
    Plan turn = clearing(other);
    State after = search_after(state, setup, &turn);

    return effect(other, group, &after) == CLUSTER_WAITING &&
           at_least(&after, setup) != SEARCH_NEVER;
}

static Ideas ideas_of(const State *state, const Setup *setup, const Plan *turn, Ideas wanted)
{
    Bits groups[CLUSTER_GROUPS_MAX];
    int count = cluster_groups(&state->board, groups);
    State after = search_after(state, setup, turn);
    Bits gone = 0;
    Ideas ideas = 0;

    for (int i = 0; i < count; i++)
        if (groups[i] & bits_of(move_cell(turn->moves[0])))
            gone = groups[i];
    for (int i = 0; i < count; i++) {
        if (groups[i] == gone)
            continue;
        ideas |= effect(gone, groups[i], &after);
        if ((wanted & CLUSTER_HASTE) && could_grow_by(gone, groups[i], state, setup))
            ideas |= CLUSTER_HASTE;
    }
    return ideas;
}

/* Chapter 5 lists no ideas, since its heaps are built with only three tiles of one kind. */
const Course cluster_course = {
    &cluster_search,
    ideas_of,
    {
        {.not_required = CLUSTER_WAITING | CLUSTER_HASTE | CLUSTER_BREAKING},
        {.needs = CLUSTER_WAITING, .not_required = CLUSTER_HASTE | CLUSTER_BREAKING},
        {.needs = CLUSTER_HASTE, .not_required = CLUSTER_BREAKING},
        {.needs = CLUSTER_BREAKING},
        {0},
        {.needs = CLUSTER_WAITING | CLUSTER_BREAKING},
    },
};
