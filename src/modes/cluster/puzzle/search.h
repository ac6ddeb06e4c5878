/* How cluster's puzzles are searched, and which ideas it takes to win one. */
#ifndef MODES_CLUSTER_PUZZLE_SEARCH_H
#define MODES_CLUSTER_PUZZLE_SEARCH_H

#include "puzzle/course.h"

enum {
    CLUSTER_WAITING = 1 << 0,  /* to leave a group until falling tiles have joined it */
    CLUSTER_HASTE = 1 << 1,    /* to clear a group that another move would have made larger */
    CLUSTER_BREAKING = 1 << 2, /* to let a fall tear a group apart */
};

extern const Search cluster_search;
extern const Course cluster_course;

extern const Nudger cluster_nudger;

#endif
