/* The host's score tables, from the records that players publish in the shared folder. */
#ifndef STORE_HOST_TABLES_H
#define STORE_HOST_TABLES_H

#include "store/host/shared.h"

/*
 * The tables of one Rules: with `day`, that of its game's daily; with 0, one of the best games for
 * each set of options. A player has one row in a table, and every result in it has just been
 * replayed. After the top ten come the viewer's own row, and those of accounts that another has
 * crowded out.
 */
Rows host_tables(const Store *store, const Rules *rules, Day day);

/* One person's best game with the default options, replayed. Its place counts the claims above. */
bool host_best_of(const Person *person, const Rules *rules, Row *row);

/* Their streak as their own account states it. Nothing proves it, since old dailies expire. */
int host_streak_of(const Person *person, Day today);

#endif
