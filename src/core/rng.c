#include "core/rng.h"

uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9E3779B97F4A7C15);

    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ (mixed >> 31);
}

int rng_below(Rng *rng, int bound)
{
    uint32_t range = (uint32_t)bound;
    /* Draws from the last, partial run of `range` values would favour small numbers. */
    uint32_t limit = UINT32_MAX - UINT32_MAX % range;
    uint32_t draw;

    do
        draw = (uint32_t)(rng_next(rng) >> 32);
    while (draw >= limit);
    return (int)(draw % range);
}

Rng rng_branch(uint64_t seed, uint64_t branch)
{
    Rng mixed = {seed ^ rng_next(&(Rng){branch})};

    return (Rng){rng_next(&mixed)};
}
