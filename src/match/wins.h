/* The running tally of a sitting's races, by name. */
#ifndef MATCH_WINS_H
#define MATCH_WINS_H

#include "match/race.h"

enum { WINNERS_MAX = 4 * RACERS_MAX };

/* All zeroes is before the first race. */
typedef struct {
    int races;
    int count;
    struct {
        char name[RACER_NAME_SIZE];
        int wins;
    } winners[WINNERS_MAX];
} Wins;

/* Counts a race that is over. A first place that is shared is nobody's win. */
void wins_add(Wins *wins, const Race *race);

int wins_of(const Wins *wins, const char *name);

#endif
