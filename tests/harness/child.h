/* A command in a session of its own, which inherits next to nothing from the test. */
#ifndef HARNESS_CHILD_H
#define HARNESS_CHILD_H

#include "harness/sandbox.h"

/* Whatever is left out has a default. */
typedef struct {
    const char *program;       /* quadrille; any other is looked up in PATH */
    const char *words;         /* arguments, split at spaces */
    const char *const *args;   /* a LIST of further arguments, taken as they are */
    const char *const *env;    /* a LIST in which "NAME=value" sets and "NAME" removes */
    const char *term;          /* TERM: xterm-256color on a pty, and none without one */
    const char *locale;        /* LANG: C.UTF-8 */
    int columns, rows;         /* on a pty: 80 by 24 */
    const char *input;         /* without a pty: standard input, empty */
    void (*before_exec)(void); /* runs in the child, to set a limit or ignore a signal */
} Launch;

typedef struct {
    pid_t pid;
    bool has_ended;
    int status; /* as a shell gives it: the exit code, or 128 plus the signal */
} Child;

/* `streams` become its 0, 1 and 2, and are closed here. A terminal becomes its controlling one. */
Child *child_start(const Sandbox *box, const Launch *launch, const int streams[3]);

bool child_has_ended(Child *child);

/* Whether it is at work rather than asleep. Always false on a system without /proc. */
bool child_is_busy(const Child *child);

/* False if it is still running after `milliseconds`. */
bool child_wait(Child *child, int milliseconds);

#endif
