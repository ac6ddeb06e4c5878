/*
 * How much disk the players take. Each notes their own in players/NAME/size after every game, and
 * changes the total by the difference, so that nobody has to measure anyone else.
 */
#ifndef STORE_ARCADE_DISK_H
#define STORE_ARCADE_DISK_H

#include "store/arcade/accounts.h"

/* Measures the store's player, if it has a disk_limit, and sets store->is_full. */
void disk_update(Store *store);

/*
 * The first half of the limit goes to whoever uses it. Once that is gone the disk is short, and the
 * other half is shared equally, so that those who filled it cannot stop the others from saving.
 */
bool disk_is_short(const Store *store);
bool disk_share_is_used(const Store *store);

/* The player's folder and their entries in the shared folder, in bytes, as last noted. */
int64_t disk_noted(const Store *store, const char *name);

/* For the rest, the caller holds the lock to change. */

/* Notes the player's size afresh. */
void disk_measure(const Store *store, const char *name);

/* Adds the total up again, as after players have gone. */
void disk_recount(const Store *store);

#endif
