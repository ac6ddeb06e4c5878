/* cluster's climb: a growing goal in a few moves, among stones. */
#ifndef MODES_CLUSTER_CLIMB_RULES_H
#define MODES_CLUSTER_CLIMB_RULES_H

#include "modes/cluster/climb/moves.h"

enum { CLUSTER_MADE_WILD = EVENT_OWN };

extern const Rules cluster_climb_rules;

int cluster_climb_goal(const State *state);

/* The spare moves that would go into the next level. */
int cluster_moves_kept(const State *state);

#endif
