/* The bound on what a play account keeps for each player. */
#ifndef STORE_HISTORY_PRUNE_H
#define STORE_HISTORY_PRUNE_H

#include "store/history/history.h"

enum { QUOTA_BYTES = 8 * 1024 * 1024 };

/* What the games take on disk, in whole blocks. Files that do not replay are left out, and kept. */
int64_t prune_disk_use(const History *history);

/* If they are over the bound, removes those that the player will miss least. */
void prune_history(History *history, Day today);

#endif
