/* The racers of a heat on the host, as a Race has them. */
#ifndef UI_RACE_ENTRANTS_H
#define UI_RACE_ENTRANTS_H

#include "match/race.h"
#include "store/lobby/agreement.h"
#include "store/lobby/race_feed.h"

/* All zeroes is an empty one. It must stay where it is. */
typedef struct {
    int count;
    RaceFeed feeds[ROSTER_MAX];
    Racer *racers[ROSTER_MAX];
} Entrants;

/* Adds the bots and everyone but `own`, which is NULL for a watcher. */
void entrants_open(Entrants *entrants, Race *race, const Room *room, const Heat *heat,
                   const Ticket *own);

/* Comes before race_update. Marks those whom nobody should wait for. */
void entrants_update(const Entrants *entrants);

void entrants_close(Entrants *entrants);

/* "bot 2" */
Label entrants_bot_name(int index);

#endif
