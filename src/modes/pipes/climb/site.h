/* Makes the board of a climb's level, together with pipes that are sure to solve it. */
#ifndef MODES_PIPES_CLIMB_SITE_H
#define MODES_PIPES_CLIMB_SITE_H

#include "modes/pipes/rules.h"

typedef struct {
    int columns, rows;
    int taps, rocks, fixed; /* at most */
    int branching;          /* the percent chance of each opening that a pipe does not need */
    int drains;             /* at most */
} SitePlan;

typedef struct {
    Board opening;
    Board solved; /* the same with every gap filled, and every pipe and tap wet */
} Site;

/* It has a tap at least, and the cell that feeds a tap is empty. */
Site site_make(const SitePlan *plan, Rng *rng);

/* Turns the empty cell farthest from the source, of those that feed no tap, into a spring. */
void site_add_spring(Site *site);

/* Turns the last plain tap into a funnel, unless it is the only one. */
void site_add_funnel(Site *site);

/* The pipe with just these openings, of which there must be two or more. */
Tile pipe_with_openings(unsigned openings);

#endif
