#include "core/seed.h"

#include <time.h>
#include <unistd.h>

#include "core/rng.h"

uint64_t seed_random(void)
{
    enum { SMALLEST = 100000000 };
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);

    Rng rng = {((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40};
    return SMALLEST + (uint64_t)rng_below(&rng, 9 * SMALLEST);
}
