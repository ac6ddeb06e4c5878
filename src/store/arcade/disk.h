/*
 * How much disk the players take. Each notes their own in players/NAME/size after every game, and
 * changes the total by the difference, so that nobody has to measure anyone else.
 *
 * The first half of the limit goes to whoever uses it. Once that is gone the disk is short, and a
 * player's share is an equal part of the other half.
 *
 * While the disk is short, a player who is over their share loses old replays after each game. Once
 * the whole limit is used, such players lose every replay that they must, even while they are away.
 * Only when none is left to delete are their new games not saved.
 */
#ifndef STORE_ARCADE_DISK_H
#define STORE_ARCADE_DISK_H

#include "store/arcade/accounts.h"
#include "store/history/history.h"

/* Keeps a ready history within its player's room, and sets store->is_full. */
void disk_update(Store *store, History *history, Day today);

/* Sets store->is_full at a login. It costs little unless saving had stopped. */
void disk_check_at_login(Store *store, Day today);

bool disk_is_short(const Store *store);

/* The file that is there while the player's new games are not being saved. */
Path disk_full_mark(const Store *store, const char *name);

/* The player's folder and their entries in the shared folder, in bytes, as last noted. */
int64_t disk_noted(const Store *store, const char *name);

/* For the rest, the caller holds the lock to change. */

/* Notes the player's size afresh. */
void disk_measure(const Store *store, const char *name);

/* Adds the total up again, as after players have gone. */
void disk_recount(const Store *store);

#endif
