/* Runs jobs that mostly wait, a few at a time, each in a process of its own. */
#ifndef HARNESS_SIDE_BY_SIDE_H
#define HARNESS_SIDE_BY_SIDE_H

#include <stdbool.h>

/* True if the job went well. */
typedef bool Job(int index, const void *context);

/* Prints each job's output whole, as the job ends. Returns an exit status for main. */
int side_by_side(Job *job, int count, const void *context);

#endif
