/* cluster as a puzzle: nothing refills, and the whole board must go. */
#ifndef MODES_CLUSTER_PUZZLE_RULES_H
#define MODES_CLUSTER_PUZZLE_RULES_H

#include "modes/cluster/rules.h"
#include "puzzle/search.h"

enum { CLUSTER_KINDS = 4 };

extern const Rules cluster_puzzle_rules;
extern const Search cluster_search;

int cluster_tiles_left(const Board *board);

#endif
