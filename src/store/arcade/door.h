/* Who is let in at a play account, and how those inside are asked to leave. */
#ifndef STORE_ARCADE_DOOR_H
#define STORE_ARCADE_DOOR_H

#include "store/arcade/accounts.h"

/* Words for a visitor, safe to print; "" if there is nothing to say. */
typedef struct {
    char text[NOTICE_SIZE];
} DoorWords;

/* Why the store's player or guest may not come in. */
DoorWords door_refusal(const Store *store);

bool door_is_closed(const Store *store);

/* Why they are being made to leave, if they are. */
DoorWords door_parting(const Store *store);

/* For the rest, the caller holds the lock to change, so that nobody comes in meanwhile. */

/* Ends the player's connections but this one, telling them why. False if any remains. */
bool door_dismiss(const Store *store, const char *name, const char *why);
bool door_dismiss_all(const Store *store);

/* Keeps everyone out and ends every connection. `why` may be "". */
bool door_close(const Store *store, const char *why);
bool door_open(const Store *store);

#endif
