/* Runs a command to its end without a terminal. */
#ifndef HARNESS_CAPTURE_H
#define HARNESS_CAPTURE_H

#include "harness/child.h"

typedef struct {
    const char *out, *err;
    int status; /* the exit code, or 128 plus the signal */
} Capture;

/* quadrille, with arguments split at spaces. */
Capture capture_run(const Sandbox *box, const char *words);

Capture capture_launch(const Sandbox *box, const Launch *launch);

#endif
