/* The host's medal standings: a table for each day and each month, counted from the dailies. */
#ifndef STORE_HOST_STANDINGS_H
#define STORE_HOST_STANDINGS_H

#include "store/host/shared.h"

typedef struct {
    char player[PLAYER_SIZE];
    int place;
    int medals[MEDAL_GOLD + 1]; /* by Medal, so the first counts the games that earned none */
    bool is_own;
} MedalCount;

typedef LIST_OF(MedalCount) MedalCounts;

typedef enum { SPAN_DAY, SPAN_MONTH } Span;

/*
 * The best TABLE_SIZE players of that day, or of its month up to it, by golds, then silvers,
 * bronzes and other games; and then the viewer, if they are lower. This account's own counts are
 * trusted, and every other game that is counted has just been replayed.
 */
MedalCounts host_standings(const Store *store, Span span, Day day);

/* The first day whose dailies are published. A month's stay for a week after its end. */
Day standings_first_day(Day today);

/* Counts the published dailies of one of this account's players again, from that day on. */
void standings_update(const HostAccount *self, const char *player, Day today);

#endif
