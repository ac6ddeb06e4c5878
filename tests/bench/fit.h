/* Finds what boons are worth, from the levels that a model player loses with them. */
#ifndef BENCH_FIT_H
#define BENCH_FIT_H

#include "bench/climbers.h"

typedef enum {
    FIT_ORDER, /* each boon and upgrade alone, which gives a fixed order of picks */
    FIT_ALL,   /* also the pairs and the answers to bosses that matter most */
} FitScope;

/*
 * Starts from the climber's ratings, and plays so many climbs on seeds that no figure uses. It
 * tells most at a rank where about half are lost.
 */
const BoonRating *fit_ratings(const Climber *climber, FitScope scope, int climbs);

#endif
