/*
 * Rates a puzzle without making a key wait. Most take only a glance. The rest go to a child
 * process, which the next edit ends, and whose work is bounded by a budget like all other solving.
 */
#ifndef UI_EDITOR_CHECKER_H
#define UI_EDITOR_CHECKER_H

#include <sys/types.h>

#include "core/instant.h"
#include "puzzle/rating.h"

/* All zeroes is idle. */
typedef struct {
    Rating rating; /* as much as is known so far */
    pid_t child;   /* 0 once that is all there will be */
    int answer;    /* the pipe from the child */
} Checker;

void checker_start(Checker *checker, const Setup *puzzle);
void checker_stop(Checker *checker);

/* Takes the child's answer, if it has come. Returns when to ask again, or NEVER. */
Instant checker_poll(Checker *checker, Instant now);

#endif
