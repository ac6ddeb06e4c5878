/* cluster as a puzzle: nothing refills, and the whole board must go. */
#ifndef MODES_CLUSTER_PUZZLE_RULES_H
#define MODES_CLUSTER_PUZZLE_RULES_H

#include "modes/bits.h"
#include "modes/cluster/rules.h"

enum { CLUSTER_KINDS = 4, CLUSTER_GROUPS_MAX = CLUSTER_SIZE * CLUSTER_SIZE / 3 };

extern const Rules cluster_puzzle_rules;

int cluster_tiles_left(const Board *board);

/* Lists the groups that can be cleared, and returns their number. */
int cluster_groups(const Board *board, Bits groups[CLUSTER_GROUPS_MAX]);

#endif
