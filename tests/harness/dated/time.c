/* Linked into a second copy of the program, where it takes the place of the C library's time(). */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "harness/sandbox.h"

/* Read afresh each time, so that a test can move the date under a running program. */
static time_t offset(void)
{
    const char *path = getenv(SANDBOX_CLOCK_VARIABLE);
    FILE *file = path ? fopen(path, "r") : NULL;
    char text[32];

    if (!file || !fgets(text, sizeof text, file))
        abort();
    fclose(file);
    return (time_t)strtoll(text, NULL, 10);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
time_t time(time_t *copy)
{
    const int earlier_error = errno;
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    now.tv_sec += offset();
    if (copy)
        *copy = now.tv_sec;
    errno = earlier_error;
    return now.tv_sec;
}
