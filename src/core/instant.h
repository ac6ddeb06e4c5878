/* Real time, as opposed to a game's play time. */
#ifndef CORE_INSTANT_H
#define CORE_INSTANT_H

#include <stdint.h>

/* Milliseconds on the monotonic clock. */
typedef int64_t Instant;
#define NEVER INT64_MAX

static inline Instant earlier(Instant a, Instant b)
{
    return a < b ? a : b;
}

static inline Instant later(Instant a, Instant b)
{
    return a > b ? a : b;
}

Instant instant_now(void);

#endif
