#include "modes/pipes/climb/effects.h"

#include "modes/pipes/climb/levels.h"
#include "modes/pipes/climb/tables.h"

enum { FIRST_STOCK = 9, STOCK = 6, THRIFT_STOCK = 3 };
enum { DRAIN_COST = 2, STREAK_DISCARDS = 1, SURGE_DISCARDS = 2 };
enum { TIDY_DISCARDS = 1, TIDY_PIPES = 1 };

int pipes_discards_most(const State *state)
{
    int most = STOCK - 2 * climb_has_rank(state, PIPES_RANK_SMALL_STOCK) -
               climb_held(state, PIPES_BOON_FORGE) - 2 * climb_held(state, PIPES_BOON_BLAST);

    if (!pipes_is_revised(state))
        return FIRST_STOCK;
    for (int boon = 0; boon < PIPES_BOON_COUNT; boon++)
        if (climb_held(state, boon) && pipes_boons[boon].family == PIPES_THRIFT)
            most += THRIFT_STOCK;
    return most;
}

void pipes_earn(State *state, int boon, int discards)
{
    PipesClimb *climb = PIPES_CLIMB(state);

    discards = clamp_int(discards, -climb->discards, pipes_discards_most(state) - climb->discards);
    climb->discards += boon == NO_BOON ? discards : climb_earn(state, boon, discards);
}

int pipes_drain_cost(const State *state)
{
    return DRAIN_COST * (1 + pipes_faces(state, PIPES_RAT)) +
           climb_has_rank(state, PIPES_RANK_DEAR_DRAINS);
}

/* A network with no loop has one joint fewer than it has cells. */
int pipes_count_loops(const PipesLayout *layout, Bits wet)
{
    int joints = bits_count(bits_step(wet & layout->open[RIGHT], RIGHT) & layout->open[LEFT]) +
                 bits_count(bits_step(wet & layout->open[DOWN], DOWN) & layout->open[UP]);
    int networks = 0;

    for (Bits rest = wet; rest; rest &= ~layout_spread(layout, bits_first(rest), 0))
        networks++;
    return joints - bits_count(wet) + networks;
}

Bits pipes_own_dry(const State *state, const PipesLayout *layout, Bits wet)
{
    return layout->laid & ~wet & ~layout->taps & ~PIPES_CLIMB(state)->fixed;
}

/* Returns how many cells it changed. */
static int change(State *state, Bits cells, Tile tile, EventKind kind, Events *events)
{
    if (cells)
        EMIT(events, state, .kind = kind, .cells = bits_to_cells(cells));
    bits_fill(&state->board, cells, tile);
    return bits_count(cells);
}

static bool can_take_rock(PipesLayout layout, Bits cell)
{
    bool is_free = layout.empty & ~layout.sources & cell;

    layout.empty &= ~cell;
    return is_free && !layout_cut_off(&layout);
}

void pipes_aim_rock(State *state)
{
    PipesClimb *climb = PIPES_CLIMB(state);
    PipesLayout layout = layout_of(&state->board);

    climb->fall_in = (uint8_t)pipes_fall_period(state);
    climb->threatened = 0;
    for (Bits left = layout.empty; left && climb->fall_in > 0 && !climb->threatened;) {
        Bits rest = left;

        for (int skip = rng_below(&state->dealer.rng, bits_count(left)); skip > 0; skip--)
            rest &= rest - 1;
        left &= ~bits_first(rest);
        if (can_take_rock(layout, bits_first(rest)))
            climb->threatened = bits_first(rest);
    }
}

/* A rock is called off as soon as its cell is filled, or is the only way left to a tap. */
static void count_down_to_rock(State *state, Events *events)
{
    PipesClimb *climb = PIPES_CLIMB(state);

    if (climb->threatened && !can_take_rock(layout_of(&state->board), climb->threatened))
        climb->threatened = 0;
    if (climb->fall_in > 0 && --climb->fall_in == 0) {
        change(state, climb->threatened, PIPES_ROCK, PIPES_FELL, events);
        pipes_aim_rock(state);
    }
}

static void pay_drains(State *state, Bits drains, Events *events)
{
    int cost = pipes_drain_cost(state) * change(state, drains, PIPES_ROCK, PIPES_DRAINED, events);

    PIPES_CLIMB(state)->is_drained = cost > PIPES_CLIMB(state)->discards;
    pipes_earn(state, NO_BOON, -cost);
}

void pipes_follow_pipe(State *state, const Board *before, Cell cell, Events *events)
{
    PipesClimb *climb = PIPES_CLIMB(state);
    PipesLayout old = layout_of(before), layout = layout_of(&state->board);
    Bits was_wet = layout_wet(&old), wet = layout_wet(&layout), gained = wet & ~was_wet;
    bool is_complete = !(layout.taps & ~wet);

    climb_note_move(state, bits_count(gained));
    if (climb_held(state, PIPES_BOON_BLAST) &&
        count_bits(pipe_openings(board_at(&state->board, cell))) > 2)
        climb_earn(state, PIPES_BOON_BLAST,
                   change(state,
                          (layout.rocks | layout.drains) & layout_faced(&layout, bits_of(cell)),
                          TILE_EMPTY, PIPES_BLASTED, events));
    layout = layout_of(&state->board);
    climb->streak = (wet & bits_of(cell)) ? (climb->streak + 1) % PIPES_STREAK : 0;
    if (wet & bits_of(cell) && climb->streak == 0 && climb_held(state, PIPES_BOON_STREAK)) {
        climb_fire(state, PIPES_BOON_STREAK);
        pipes_earn(state, PIPES_BOON_STREAK, STREAK_DISCARDS);
        climb->queue[0] = PIPES_CROSS;
    }
    if (bits_count(gained) >= PIPES_SURGE)
        pipes_earn(state, PIPES_BOON_SURGE, SURGE_DISCARDS);
    pay_drains(state, layout.drains & layout_faced(&layout, wet), events);

    Bits dry = (gained & layout.taps) ? pipes_own_dry(state, &layout, wet) : 0;
    if (bits_count(dry) <= TIDY_PIPES)
        pipes_earn(state, PIPES_BOON_TIDY, TIDY_DISCARDS * bits_count(gained & layout.taps));
    if (climb_held(state, PIPES_BOON_FLUSH))
        climb_earn(state, PIPES_BOON_FLUSH, change(state, dry, TILE_EMPTY, PIPES_FLUSHED, events));
    else if (pipes_faces(state, PIPES_MEDUSA) && !is_complete)
        change(state, dry, PIPES_ROCK, PIPES_STONED, events);
    if (!is_complete)
        count_down_to_rock(state, events);
}
