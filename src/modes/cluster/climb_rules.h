/* cluster's climb. */
#ifndef MODES_CLUSTER_CLIMB_RULES_H
#define MODES_CLUSTER_CLIMB_RULES_H

#include "core/climb.h"
#include "modes/cluster/rules.h"

enum { CLUSTER_PAIRS, CLUSTER_STAMINA, CLUSTER_SHORTCUT, CLUSTER_THRIFT, CLUSTER_BOON_COUNT };

extern const Rules cluster_climb_rules;

int cluster_climb_smallest(const State *state);

#endif
