/* The host's tables, from the records that players publish in the shared folder. */
#ifndef STORE_SHARED_H
#define STORE_SHARED_H

#include "core/date.h"
#include "modes/modes.h"
#include "store/result.h"

typedef struct {
    Tables best;
    Table daily; /* today's */
} Standings;

/* One entry for each player in a table. Every result in them has been replayed. */
void shared_tables(const Store *store, const Rules *rules, Day today, Tables *tables);

/* The table for the daily of `day`. */
void shared_daily(const Store *store, const Rules *rules, Day day, Day today, Table *table);

/* Both, for one mode or all, from a single reading of the folder. Other modes' are left unset. */
void shared_standings(const Store *store, const Rules *only_or_null, Day today,
                      Standings standings[MODE_COUNT]);

/*
 * Brings the player's own entries up to date, with `latest`, or NULL, as a game to consider. The
 * journal does so whenever a game ends or is left.
 */
void shared_publish(const Store *store, const Result *latest, Day today);

#endif
