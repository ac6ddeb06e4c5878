/* Samples, and the tables that set their figures against goals. */
#ifndef BENCH_FIGURES_H
#define BENCH_FIGURES_H

#include <stddef.h>

/* All zeroes is an empty list. It lasts until harness_cleanup. */
typedef struct {
    double *items;
    size_t count, capacity;
} Samples;

void samples_add(Samples *samples, double value);

/* By nearest rank. There must be a sample. */
double samples_percentile(Samples *samples, int percent);
double samples_median(Samples *samples);

typedef enum { NO_GOAL, AT_MOST, UNDER } Bound;

typedef struct {
    Bound bound;
    double limit;
} Goal;

/* Starts a table whose figures have so many decimals. */
void table_begin(const char *title, int decimals);

/* `note` may be empty. */
void table_row(const char *name, double figure, Goal goal, const char *note);

#endif
