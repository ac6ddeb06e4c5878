/* The cap on players at a play account. A seat is held until the process ends, however it ends. */
#ifndef STORE_HOST_SEATS_H
#define STORE_HOST_SEATS_H

#include "store/store.h"

/* False if all are taken. A player whose dropped link still holds a seat is let back in. */
bool seat_take(const Store *store, int max_players);

#endif
