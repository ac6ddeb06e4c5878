/* Ways to play a climb without skill, none of which may pay. Each game lists its own. */
#ifndef BENCH_SKILL_H
#define BENCH_SKILL_H

#include "core/model.h"

typedef struct {
    const char *name; /* NULL ends a list */
    /* As Model.plan, given a novice's sight. A refused move costs its time, and the turn ends. */
    void (*plan)(Sight *sight, Turn *turn);
} Abuse;

#endif
