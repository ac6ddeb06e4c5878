/* Deleting replays to save disk. Their results are kept, so no figure of the player's changes. */
#ifndef STORE_HISTORY_PRUNE_H
#define STORE_HISTORY_PRUNE_H

#include "store/history/history.h"

/* What a play account keeps of each player's replays. */
enum { QUOTA_BYTES = 8 * 1024 * 1024 };

/* In bytes of replays. */
typedef struct {
    int64_t all;
    int64_t needed; /* for those that a host's table needs; at least `all` */
} ReplayRoom;

/* What the replays take on disk, in whole blocks. Files that do not replay are left out, and kept.
 */
int64_t prune_disk_use(const History *history);

/* If they have outgrown `room`, deletes those that the player will miss least. */
void prune_history(History *history, Day today, ReplayRoom room);

#endif
