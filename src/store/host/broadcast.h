/*
 * The player's end of a feed: a copy of the record that grows as it does, in the account's folder
 * as live/@PLAYER.RANDOM. It counts only while its process holds it.
 */
#ifndef STORE_HOST_BROADCAST_H
#define STORE_HOST_BROADCAST_H

#include "store/files.h"

/* A feed's owner locks this byte during a pause. */
enum { FEED_PAUSE_BYTE = 1 };

/* Set `store`, and `fd` to -1. */
typedef struct {
    const Store *store;
    int fd; /* -1 while there is no feed */
    Path path;
    off_t copied;
} Broadcast;

/* Starts the feed, or brings it up to date with `record`, if there is a shared folder. */
void broadcast_update(Broadcast *broadcast, int record);

/* Tells watchers to hide the board, or to show it again. */
void broadcast_set_paused(const Broadcast *broadcast, bool is_paused);

void broadcast_stop(Broadcast *broadcast);

#endif
