/* The host's medal standings, from the dailies in the shared folder. */
#ifndef STORE_HOST_STANDINGS_H
#define STORE_HOST_STANDINGS_H

#include "core/medal.h"
#include "store/host/entry.h"

typedef struct {
    char player[PLAYER_SIZE];
    int place;
    int medals[MEDAL_GOLD + 1]; /* by Medal, so the first counts the games that earned none */
    bool is_own;
} MedalCount;

typedef LIST_OF(MedalCount) MedalCounts;

/*
 * The best TABLE_SIZE players over these days, by golds, then silvers, bronzes and other games; and
 * then the viewer, if they are lower. Every game that is counted has just been replayed.
 */
MedalCounts host_standings(const Store *store, const Entries *entries, Day first, Day last);

#endif
