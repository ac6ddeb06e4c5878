/* A play account's log: a line for each event, in the file `log` and in syslog. */
#ifndef STORE_ARCADE_LOG_H
#define STORE_ARCADE_LOG_H

#include "core/game.h"
#include "store/store.h"

/* A file of this size becomes `log.1`, in place of the one before. */
enum { LOG_BYTES = 4 * 1024 * 1024 };

/* `name` is the player's, or "". quadrille-arcade(7) lists every event. */
void log_event(const Store *store, const char *event, const char *name, const char *detail);

/* Notes a game that has just ended, if it is ranked and a play account's. */
void log_result(const Store *store, const Game *game);

#endif
