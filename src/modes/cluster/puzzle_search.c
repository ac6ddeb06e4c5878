#include "modes/cluster/puzzle_search.h"

#include "modes/cluster/puzzle_rules.h"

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
 * No tile ever leaves its column. So each stretch of columns that have some kind takes a move of
 * its own, and is stranded if it has too few of that kind.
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

static int looks_safe(const State *before, const State *after, const Setup *setup)
{
    (void)before;
    return at_least(after, setup) != SEARCH_NEVER;
}

const Search cluster_search = {list_turns, key, at_least, group_size};
const Search cluster_careful_search = {list_turns, key, at_least, looks_safe};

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

/* The group that holds all of `cells`, or 0. */
static Bits group_with(Bits cells, const Bits groups[], int count)
{
    for (int i = 0; i < count; i++)
        if ((groups[i] & cells) == cells)
            return groups[i];
    return 0;
}

/* The search hands back the setup that it was given, and so the rest of this. */
typedef struct {
    Setup setup;
    unsigned barred; /* a set of ClusterIdea */
} Handicap;

static int list_allowed_turns(const State *state, const Setup *setup, Plan turns[SEARCH_TURNS_MAX])
{
    const Handicap *handicap = (const Handicap *)setup;
    Bits groups[CLUSTER_GROUPS_MAX];
    unsigned uses[CLUSTER_GROUPS_MAX] = {0};
    int count = cluster_groups(&state->board, groups);
    int listed = 0;

    for (int gone = 0; gone < count; gone++) {
        Plan turn = clearing(groups[gone]);
        State after = search_after(state, setup, &turn);
        Bits later[CLUSTER_GROUPS_MAX];
        int later_count = cluster_groups(&after.board, later);

        for (int other = 0; other < count; other++) {
            if (other == gone)
                continue;

            Bits cells = fallen(groups[other], groups[gone]);
            Bits group = group_with(cells, later, later_count);
            if (!group) {
                uses[gone] |= CLUSTER_BREAKING;
            } else if (group != cells) {
                uses[gone] |= CLUSTER_WAITING;
                uses[other] |= looks_safe(state, &after, setup) ? CLUSTER_HASTE : 0;
            }
        }
    }
    for (int i = 0; i < count; i++)
        if (!(uses[i] & handicap->barred))
            turns[listed++] = clearing(groups[i]);
    return listed;
}

Outcome cluster_solve_without(unsigned ideas, const Setup *setup, Budget *budget)
{
    static const Search search = {list_allowed_turns, key, at_least, NULL};
    Handicap handicap = {*setup, ideas};
    State opening = setup_opening(setup);
    Solution solution = search_solve(&search, &opening, &handicap.setup, budget);

    LIST_FREE(&solution.moves);
    return solution.outcome;
}
