/* Brings what versions 1 and 2 stored up to date. */
#ifndef STORE_MIGRATE_H
#define STORE_MIGRATE_H

#include "store/host/shared.h"

/*
 * Runs at every start, and is quick when there is nothing to do. In the shared folder it acts for
 * all of the account's players, and nothing else may change their entries until it has returned
 * true. If it is killed or fails, the next call goes on with the work.
 */
bool migrate_store(const Store *store);

/* Dailies before this day may have been taken down, so a missing one is not published; or 0. */
Day migrate_first_day(const HostAccount *self);

#endif
