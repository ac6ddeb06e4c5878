/* The racers whom a record's header names, each with a source of moves. */
#ifndef MATCH_ENTRANTS_H
#define MATCH_ENTRANTS_H

#include "match/ghost.h"
#include "match/race.h"
#include "store/lobby/race_copy.h"

/* Nobody waits for a racer who has had no process, or has made no move, for so many ms. */
enum { CUT_OFF_AFTER = 20000, IDLE_AFTER = 60000 };

typedef struct {
    RaceFeed feed;
    Racer *racer;
    Instant held_at; /* on the race's clock */
} Entrant;

/* It must stay where it is. */
typedef struct {
    Race race;
    int count;
    Entrant people[RACERS_MAX];
} Entrants;

/*
 * Opens the race and adds its rivals. With `self`, that is the player, whose moves come from the
 * match's one lane, or from their copy if it has none. `ghost` is needed if the header names one.
 */
void entrants_open(Entrants *entrants, const Store *store, Match *match, const Setup *setup,
                   const Rival *self, const Ghost *ghost);

/* Follows match_run, in place of race_update. */
News entrants_update(Entrants *entrants);

void entrants_close(Entrants *entrants);

#endif
