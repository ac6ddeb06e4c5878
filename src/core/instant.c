#include "core/instant.h"

#include <time.h>

Instant instant_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Instant)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
