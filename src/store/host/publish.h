/* Keeping the player's entries in the shared folder as their past games say that they should be. */
#ifndef STORE_HOST_PUBLISH_H
#define STORE_HOST_PUBLISH_H

#include "store/history/history.h"

/*
 * Writes whichever of the best games and latest dailies of a ready history are missing, damaged or
 * bettered there, and removes what has expired. Only a struck entry keeps a game off its table.
 */
void publish_history(const History *history, Day today);

#endif
