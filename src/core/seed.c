#include "core/seed.h"

#include <time.h>
#include <unistd.h>

#include "core/rng.h"

uint64_t seed_from(uint64_t chance)
{
    enum { SMALLEST = 100000000 };
    Rng rng = {chance};

    return SMALLEST + (uint64_t)rng_below(&rng, 9 * SMALLEST);
}

uint64_t seed_random(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return seed_from(((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid()
                                                                                << 40);
}
