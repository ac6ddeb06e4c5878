/* The host's medal standings: a table for each month, counted from the dailies. */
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

/*
 * The best TABLE_SIZE players of the month up to `day`, by golds, then silvers,
 * bronzes and other games; and then the viewer, if they are lower. This account's own counts are
 * trusted, and every other game that is counted has just been replayed.
 */
MedalCounts host_standings(const Store *store, Day day);

/* One person's count in the month of `today`. Its place is 0 if they have none. */
MedalCount standings_of(const Store *store, const Person *person, Day today);

/*
 * Who led a month that is over; the place is 0 if nobody can be named. Another account's dailies
 * expire, so while they can be replayed the name and the count are noted in champions/MONTH.
 */
MedalCount standings_champion(const Store *store, uint32_t month, Day today);

/* Makes that note for last month, if it is missing and there is still time. */
void standings_note_champion(const HostAccount *self, Day today);

/* The first day whose dailies are published. A month's stay for a week after its end. */
Day standings_first_day(Day today);

/* Counts the published dailies of one of this account's players again, from that day on. */
void standings_update(const HostAccount *self, const char *player, Day today);

#endif
