/* The player's own files in the shared folder. */
#ifndef STORE_HOST_PUBLISH_H
#define STORE_HOST_PUBLISH_H

#include "store/history/history.h"

/* Adds the best games and latest dailies of a ready history, and removes what they replace. */
void publish_history(const History *history, Day today);

#endif
