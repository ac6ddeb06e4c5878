/* Types turns at many terminals on a fixed schedule, and times the answers. */
#ifndef BENCH_TRAFFIC_H
#define BENCH_TRAFFIC_H

#include "bench/figures.h"
#include "harness/pty.h"

typedef struct {
    Pty *pty;
    const char *const *turns; /* the keys of each, or NULL for one who only looks on */
    Samples *waits;           /* gets each turn's milliseconds from key to screen; may be NULL */
    long bytes;               /* of output so far */

    /* The rest is private. */
    double sent_at; /* of the keys that await an answer, or 0 */
    long all_read;  /* probe_bytes_read, once those keys are in */
} Terminal;

/* Only reads, so that no program is held up by its output. */
void traffic_wait(Terminal terminals[], int count, int milliseconds);

/* Each gets a turn every `turn_time` milliseconds, and they are spread evenly over that time. */
void traffic_play(Terminal terminals[], int count, int turns, int turn_time);

#endif
