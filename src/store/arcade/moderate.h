/*
 * What is done to a player. Each ends their connections before it touches their files, or a game
 * in progress would publish them again. The caller holds the lock to change. Failures set errno.
 *
 * Each changes the account in one step, and then makes the shared folder agree. The names wait in
 * the file `unsettled` meanwhile, so that another process can finish if this one is killed.
 */
#ifndef STORE_ARCADE_MODERATE_H
#define STORE_ARCADE_MODERATE_H

#include "core/rules.h"
#include "store/arcade/accounts.h"

/* Keeps their games, but takes them off the tables. */
bool moderate_ban(const Store *store, const char *name);

/* Brings back a banned player, or a removed one whose games are kept; or else frees the name. */
bool moderate_unban(const Store *store, const char *name);

/* Keeps their name and keys out. Their games are erased after GRACE_DAYS. */
bool moderate_remove(const Store *store, const char *name);
bool moderate_has_kept_games(const Store *store, const char *name);

/* Erases a removed player's games now, or those of all whose time is up. */
bool moderate_erase_games(const Store *store, const char *name);
void moderate_erase_overdue(const Store *store);

/* Erases everything, as the player has asked. The name rests. */
bool moderate_delete(const Store *store, const char *name);

/* Takes one of the player's keys away, and ends the other connections, which may have used it. */
bool moderate_revoke(const Store *store, const char *name, const PublicKey *key);

/* Nobody may have `to`. The old name rests. */
bool moderate_rename(const Store *store, const char *from, const char *to);

/* Takes their scores in one game, or with NULL in all, down for good. They may stay connected. */
bool moderate_strike(const Store *store, const char *name, const Rules *game);

/* Makes the name's entries in the shared folder agree with its status and its past games. */
bool moderate_settle(const Store *store, const char *name);

/* Finishes a change that was cut short, if there is one. */
bool moderate_finish(const Store *store);

/* The same for a caller without the lock. It does not wait for that. */
void moderate_recover(const Store *store);

#endif
