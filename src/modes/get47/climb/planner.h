/* How model players look for a way to a target, from revision 2 of get47's climb. */
#ifndef MODES_GET47_CLIMB_PLANNER_H
#define MODES_GET47_CLIMB_PLANNER_H

#include "core/model.h"
#include "modes/get47/climb/rules.h"

void get47_plan_target(Sight *sight, Turn *turn);

#endif
