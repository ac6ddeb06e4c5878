/* cluster: clear a hundred tiles within the level's moves. */
#ifndef MODES_CLUSTER_RULES_H
#define MODES_CLUSTER_RULES_H

#include "core/rules.h"

enum { CLUSTER_SIZE = 7, CLUSTER_GOAL = 100, CLUSTER_SMALLEST_GROUP = 3, CLUSTER_MOVE_BONUS = 20 };
enum { CLUSTER_CLEAR = VERB_OWN };

typedef struct {
    int32_t level, cleared, moves_left;
} Cluster;

#define CLUSTER(state) STATE_OWN(Cluster, state)

extern const Rules cluster_rules;

int cluster_kinds(int level);
int cluster_moves(int level);
int cluster_points(int size);
bool cluster_has_group(const Board *board);

#endif
