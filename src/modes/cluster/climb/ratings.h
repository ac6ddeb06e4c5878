/* What the model players take boons to be worth: alone, in pairs and against each boss. */
#ifndef MODES_CLUSTER_CLIMB_RATINGS_H
#define MODES_CLUSTER_CLIMB_RATINGS_H

#include "core/model.h"
#include "modes/cluster/climb/tables.h"

extern const int cluster_ratings[CLUSTER_BOON_COUNT][2]; /* the boon, and what its upgrade adds */
extern const Pairing cluster_pairs[], cluster_answers[];

#endif
