#include "harness/harness.h"

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct Deferred {
    void (*release)(void *);
    void *thing;
    struct Deferred *earlier;
} Deferred;

static Deferred *latest;
static void (*failure_handler)(void);

void harness_fail(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vfprintf(stderr, format, args);
    va_end(args);
    fputc('\n', stderr);
    if (failure_handler)
        failure_handler();
    exit(EXIT_FAILURE);
}

void harness_on_failure(void (*handler)(void))
{
    failure_handler = handler;
}

void harness_defer(void (*release)(void *), void *thing)
{
    static bool runs_at_exit;
    Deferred *deferred = resize_array(NULL, 1, sizeof *deferred);

    if (!runs_at_exit)
        runs_at_exit = atexit(harness_cleanup) == 0;
    *deferred = (Deferred){release, thing, latest};
    latest = deferred;
}

void harness_cleanup(void)
{
    while (latest) {
        const Deferred deferred = *latest;

        free(latest);
        latest = deferred.earlier;
        deferred.release(deferred.thing);
    }
}

void *harness_alloc(size_t size)
{
    void *memory = resize_array(NULL, size, 1);

    harness_defer(free, memory);
    return memset(memory, 0, size);
}

char *harness_format(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, args) + 1;
    va_end(args);

    char *text = harness_alloc(size);

    va_start(args, format);
    vsnprintf(text, size, format, args);
    va_end(args);
    return text;
}

const char *harness_program(void)
{
    const char *program = getenv("QUADRILLE");

    if (!program || *program != '/')
        harness_fail("set QUADRILLE to the absolute path of the program to test");
    return program;
}

double harness_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int harness_check(int result, const char *what)
{
    if (result < 0)
        harness_fail("%s: %s", what, strerror(errno));
    return result;
}
