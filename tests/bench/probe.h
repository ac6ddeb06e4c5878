/*
 * A program on a terminal, watched through Linux's /proc. Its output is counted and timed but not
 * drawn, so no figure includes an emulator's work or depends on the words on the screen. Nor
 * does it answer queries, so the program drops no frames.
 */
#ifndef BENCH_PROBE_H
#define BENCH_PROBE_H

#include "harness/pty.h"

/* What the program wrote in answer to something, with times in milliseconds after it. */
typedef struct {
    long bytes;
    double first, last;
} Reply;

/* The reply, which may be NULL, is the first screen, timed from just before the exec. */
Pty *probe_start(const Sandbox *box, Launch launch, Reply *reply);

/* Runs a command that prints and ends. The reply is timed in the same way. */
Reply probe_run(const Sandbox *box, Launch launch);

/* Sends keys, and reads until the program has taken them and gone back to sleep. */
Reply probe_press(Pty *pty, const char *keys);

/* Reads until the program is asleep, and returns the number of bytes. */
long probe_settle(Pty *pty);

/* The same, but it first waits for some. */
long probe_await_output(Pty *pty);

/* Reads what has come, without waiting, and returns the number of bytes. */
long probe_take(Pty *pty);

void probe_stop(Pty *pty);

/* The bytes that it has read so far, from its terminal and from files. */
long probe_bytes_read(const Pty *pty);

/* How often it has gone to sleep, and so how often it has woken. */
long probe_wakeups(const Pty *pty);

/* A line of smaps_rollup, such as "Private_Dirty", in kB. */
long probe_memory(const Pty *pty, const char *kind);

/* The most that it has had resident, in kB. */
long probe_peak_memory(const Pty *pty);

#endif
