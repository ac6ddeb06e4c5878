/* The player's end of a feed: a copy of the record in the shared folder, growing as it does. */
#ifndef STORE_HOST_BROADCAST_H
#define STORE_HOST_BROADCAST_H

#include "store/host/entry.h"

/* Set `store`, and `fd` to -1. */
typedef struct {
    const Store *store;
    int fd; /* -1 while there is no feed */
    Entry entry;
    off_t copied;
} Broadcast;

/* Starts the feed, or brings it up to date with `record`. Without a shared folder it does nothing.
 */
void broadcast_update(Broadcast *broadcast, const Rules *rules, int record);

void broadcast_stop(Broadcast *broadcast);

#endif
