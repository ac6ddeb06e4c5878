/* The player's end of a feed: a copy of the record in the shared folder, growing as it does. */
#ifndef STORE_BROADCAST_H
#define STORE_BROADCAST_H

#include "store/entry.h"

typedef struct {
    const Store *store;
    Entry entry;
    int fd; /* -1 while there is no feed */
    off_t size;
} Broadcast;

/* Does nothing where there is no shared folder, or no room in it. */
void broadcast_start(Broadcast *broadcast, const Store *store, const Rules *rules, int record);

/* False if the feed had to stop. */
bool broadcast_append(Broadcast *broadcast, const char *bytes, size_t count);

void broadcast_stop(Broadcast *broadcast);

#endif
