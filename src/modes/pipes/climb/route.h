/* The way from the water to a climb's taps, as a player might sketch it. */
#ifndef MODES_PIPES_CLIMB_ROUTE_H
#define MODES_PIPES_CLIMB_ROUTE_H

#include "modes/pipes/layout.h"

typedef struct {
    int gaps;     /* that it must fill */
    int narrows;  /* those of them that have no way round just as short */
    int branches; /* that must leave one of its gaps */
    int cut_off;  /* taps that it cannot reach */
} Route;

/* Joins the nearest tap first, and then the nearest to all that is joined, and so on. */
Route route_sketch(const PipesLayout *layout);

#endif
