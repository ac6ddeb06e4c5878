/* Model players on a climb with a summit, and other ways for them to choose their boons. */
#ifndef BENCH_CLIMBERS_H
#define BENCH_CLIMBERS_H

#include "bench/skill.h"

typedef struct {
    Setup setup;
    Skill skill;
    const BoonRating *ratings; /* by which it chooses boons */
    const Abuse *abuse;        /* if not NULL, it plays the levels, and the expert chooses */
} Climber;

/* A level that was played: the boons held in it, and how it ended. */
typedef struct {
    uint32_t boons, upgrades;
    int boss; /* or NO_BOSS */
    bool is_lost;
} Attempt;

typedef struct {
    State end;
    Attempt levels[SUMMIT_LEVEL + 1];
    int turns, passes, replacements;
} Ascent;

Ascent climber_play(const Climber *climber, int seed);

#endif
