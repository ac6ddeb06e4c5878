#include "modes/pipes/climb/queue.h"

#include <string.h>

#include "modes/pipes/climb/site.h"

enum { CROSS_PERIOD = 12, STRAIGHT_PERIOD = 3 };

/* The pipes of the solution come first, so that no deal is hopeless. */
static Tile draw_pipe(State *state)
{
    uint8_t *undealt = PIPES_CLIMB(state)->undealt;
    int left = 0;
    Tile pipe = 1;

    for (int kind = 1; kind <= PIPE_KINDS; kind++)
        left += undealt[kind];
    if (left == 0)
        return (Tile)(1 + rng_below(&state->dealer.rng, PIPE_KINDS));
    for (int index = rng_below(&state->dealer.rng, left); index >= undealt[pipe]; pipe++)
        index -= undealt[pipe];
    undealt[pipe]--;
    return pipe;
}

static Tile deal(State *state, const Setup *setup)
{
    const PipesClimb *climb = PIPES_CLIMB(state);
    bool is_second = climb->dealt % 2 == 1;

    if (is_second && pipes_faces(state, PIPES_GREMLIN))
        return climb->queue[PIPES_QUEUE - 1];
    if ((is_second && pipes_faces(state, PIPES_RULER)) ||
        (climb_has_rank(state, PIPES_RANK_STRAIGHTS) &&
         climb->dealt % STRAIGHT_PERIOD == STRAIGHT_PERIOD - 1))
        return (Tile)(PIPES_ACROSS + rng_below(&state->dealer.rng, 2));

    Tile pipe = dealer_take_supply(&state->dealer, &setup->supply);
    return pipe == TILE_EMPTY ? draw_pipe(state) : pipe;
}

static Tile improve(State *state, Tile pipe)
{
    int dealt = PIPES_CLIMB(state)->dealt;

    if (climb_held(state, PIPES_BOON_CROSS) &&
        (pipes_is_revised(state) ? dealt % CROSS_PERIOD == CROSS_PERIOD - 1 : dealt == 0)) {
        climb_fire(state, PIPES_BOON_CROSS);
        return PIPES_CROSS;
    }
    if (climb_held(state, PIPES_BOON_TEES) && pipe <= PIPES_UPRIGHT) {
        climb_fire(state, PIPES_BOON_TEES);
        return pipe_with_openings(pipe_openings(pipe) | 1U << DOWN | 1U << RIGHT);
    }
    return pipe;
}

void pipes_advance_queue(State *state, const Setup *setup)
{
    PipesClimb *climb = PIPES_CLIMB(state);
    Tile pipe = improve(state, deal(state, setup));

    climb->dealt++;
    memmove(climb->queue, climb->queue + 1, (PIPES_QUEUE - 1) * sizeof *climb->queue);
    climb->queue[PIPES_QUEUE - 1] = pipe;
    climb->is_turned = false;
}
