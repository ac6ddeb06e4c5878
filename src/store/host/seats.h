/* The cap on players at a play account. A seat is held until the process ends, however it ends. */
#ifndef STORE_HOST_SEATS_H
#define STORE_HOST_SEATS_H

#include "store/store.h"

/*
 * Takes one, in place of any that this process has. False if all are taken. A player whose dropped
 * link still holds a seat is let back in.
 */
bool seat_take(const Store *store, int max_players);

/* The same among seats that no player can have, so that an arcade's guests take none of theirs. */
bool seat_take_spare(const Store *store, int max_guests);

/* Counts this seat in a group until the next seat_take. False if the group has `most` already. */
bool seat_join_group(uint32_t group, int most);

/* These two look at other processes: those of `player`, or with NULL everyone's. */
bool seat_is_held(const Store *store, const char *player);
void seats_signal(const Store *store, const char *player, int signal);

/* Whether the two would be taken for one player here. */
bool seat_names_clash(const char *one, const char *other);

#endif
