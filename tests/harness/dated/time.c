/* Linked into a second copy of the program, in place of libc's time() and of core/instant.c. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/instant.h"
#include "harness/sandbox.h"

/* Read afresh each time, so that a test can move the clocks under a running program. */
static SandboxClock read_clock(void)
{
    const int earlier_error = errno;
    const char *path = getenv(SANDBOX_CLOCK_VARIABLE);
    FILE *file = path ? fopen(path, "rb") : NULL;
    SandboxClock clock;

    if (!file || fread(&clock, sizeof clock, 1, file) != 1)
        abort();
    fclose(file);
    errno = earlier_error;
    return clock;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
time_t time(time_t *copy)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    now.tv_sec += (time_t)read_clock().date_offset;
    if (copy)
        *copy = now.tv_sec;
    return now.tv_sec;
}

Instant instant_now(void)
{
    const Instant stopped_at = read_clock().stopped_at;
    struct timespec now;

    if (stopped_at)
        return stopped_at;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Instant)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
