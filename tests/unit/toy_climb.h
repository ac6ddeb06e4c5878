/* A climb with a summit and almost no game: each `step` spends a move on some way toward a goal. */
#ifndef UNIT_TOY_CLIMB_H
#define UNIT_TOY_CLIMB_H

#include "core/model.h"

/* Boon n adds n + 1 to a step. TOY_DROPPED has no name, TOY_TOOL has uses, and TOY_LATE comes late.
 */
enum { TOY_TOOL = 0, TOY_DROPPED = 3, TOY_LATE = 16, TOY_BOON_COUNT };

typedef struct {
    int32_t moves, way;
} Toy;

extern const Rules toy_climb_rules;
extern const Model toy_model;

#endif
