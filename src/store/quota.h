/* The bound on what a play account keeps for each player. */
#ifndef STORE_QUOTA_H
#define STORE_QUOTA_H

#include "core/date.h"
#include "store/store.h"

enum { QUOTA_BYTES = 8 * 1024 * 1024 };

/* If games/ is over the bound, removes the games that the player will miss least. */
void quota_enforce(const Store *store, Day today);

#endif
