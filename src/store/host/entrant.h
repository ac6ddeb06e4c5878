/*
 * All the entries of one of this account's players, by the player's name. Each change can be made
 * again to finish it. Failures set errno.
 */
#ifndef STORE_HOST_ENTRANT_H
#define STORE_HOST_ENTRANT_H

#include "store/row.h"

/* Banned and struck entries go with the rest. */
bool entrant_rename(const Store *store, const char *from, const char *to);
bool entrant_remove(const Store *store, const char *name);

/* Takes the entries off the tables, or puts them back. */
bool entrant_set_banned(const Store *store, const char *name, bool is_banned);

/* Takes one game's down for good, in all its forms. NULL takes all, past months' standings too. */
bool entrant_strike(const Store *store, const char *name, const Rules *game, Day today);

/* What the entries take on the disk, in bytes. */
int64_t entrant_size(const Store *store, const char *name);

#endif
