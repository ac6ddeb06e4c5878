/* The host's tables, from the records that players publish in the shared folder. */
#ifndef STORE_SHARED_H
#define STORE_SHARED_H

#include "core/date.h"
#include "store/result.h"

/* One entry for each player in a table. Every result in them has been replayed. */
void shared_tables(const Store *store, const Rules *rules, Day today, Tables *tables);

/* The table for the daily of `day`. */
void shared_daily(const Store *store, const Rules *rules, Day day, Day today, Table *table);

/*
 * Brings the player's own entries up to date, with `latest`, or NULL, as a game to consider. The
 * journal does so whenever a game ends or is left.
 */
void shared_publish(const Store *store, const Result *latest, Day today);

#endif
