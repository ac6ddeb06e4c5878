/* Builds shapely heaps that can be cleared. */
#ifndef MODES_CLUSTER_PUZZLE_HEAP_H
#define MODES_CLUSTER_PUZZLE_HEAP_H

#include "core/board.h"

typedef struct {
    int tiles; /* give or take two */
    int kinds;
    bool has_trio;    /* the last kind has just three tiles */
    bool is_mirrored; /* in its kinds; the outline always is */
} HeapDesign;

/* False if this try came to nothing. A mirrored heap may yet prove impossible to clear. */
bool cluster_build_heap(const HeapDesign *design, Rng *rng, Board *board);

#endif
