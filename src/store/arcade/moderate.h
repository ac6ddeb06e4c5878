/*
 * What is done to a player. Each ends their connections before it touches their files, or a game
 * in progress would publish them again. The caller holds the lock to change. Failures set errno.
 */
#ifndef STORE_ARCADE_MODERATE_H
#define STORE_ARCADE_MODERATE_H

#include "store/arcade/accounts.h"

/* Keeps their games, but takes them off the tables. */
bool moderate_ban(const Store *store, const char *name);

/* Puts a banned player back on the tables, or frees a removed one's name and keys. */
bool moderate_unban(const Store *store, const char *name);

/* Erases their games, and keeps their name and keys out. */
bool moderate_remove(const Store *store, const char *name);

/* Erases everything, as the player has asked. */
bool moderate_delete(const Store *store, const char *name);

/* Nobody may have `to`. */
bool moderate_rename(const Store *store, const char *from, const char *to);

/* Makes the player's entries in the shared folder afresh from their past games. */
void moderate_republish(const Store *store, const char *name);

#endif
