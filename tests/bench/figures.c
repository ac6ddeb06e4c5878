#include "bench/figures.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/harness.h"

enum { NAME_WIDTH = 40 };

static int table_decimals;

void samples_add(Samples *samples, double value)
{
    if (samples->count == samples->capacity) {
        samples->capacity = 2 * samples->capacity + 64;

        double *items = harness_alloc(samples->capacity * sizeof *items);
        if (samples->count > 0)
            memcpy(items, samples->items, samples->count * sizeof *items);
        samples->items = items;
    }
    samples->items[samples->count++] = value;
}

static int compare(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;

    return (a > b) - (a < b);
}

double samples_percentile(Samples *samples, int percent)
{
    if (samples->count == 0)
        harness_fail("nothing was measured");
    qsort(samples->items, samples->count, sizeof *samples->items, compare);
    return samples->items[(samples->count * (size_t)percent + 99) / 100 - 1];
}

double samples_median(Samples *samples)
{
    return samples_percentile(samples, 50);
}

void table_begin(const char *title, int decimals)
{
    table_decimals = decimals;
    printf("\n%-*s %8s %10s\n", NAME_WIDTH, title, "measured", "goal");
}

static bool meets(double figure, Goal goal)
{
    return goal.bound == UNDER ? figure < goal.limit : figure <= goal.limit;
}

void table_row(const char *name, double figure, Goal goal, const char *note)
{
    static const char *const signs[] = {[AT_MOST] = "<=", [UNDER] = "<"};
    const char *limit = "";
    const char *verdict = "";

    if (goal.bound != NO_GOAL) {
        limit = harness_format("%s %.*f", signs[goal.bound], table_decimals, goal.limit);
        verdict = meets(figure, goal) ? "met" : "MISSED";
    }

    const char *line = harness_format("  %-*s %8.*f %10s  %-6s  %s", NAME_WIDTH - 2, name,
                                      table_decimals, figure, limit, verdict, note);
    int length = (int)strlen(line);
    while (line[length - 1] == ' ')
        length--;
    printf("%.*s\n", length, line);
    fflush(stdout);
}
