/* The generator behind every deal: SplitMix64. Records depend on it, so it can never change. */
#ifndef CORE_RNG_H
#define CORE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* starts as the seed */
} Rng;

uint64_t rng_next(Rng *rng);

/* One of many generators that a seed has beside its own, each unlike the others. */
Rng rng_branch(uint64_t seed, uint64_t branch);

/* A uniform number in 0..bound-1. */
int rng_below(Rng *rng, int bound);

#endif
