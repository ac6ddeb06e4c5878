/*
 * Who is on the host, and who watches whom. Each is told by an empty file, which counts only while
 * its process holds it. The names say everything, so a reader opens only those that it shows:
 *
 *     here/@PLAYER.RANDOM
 *     watching/MARK@PLAYER.RANDOM     MARK is shared_mark of the watched; a guest has + for @
 */
#ifndef STORE_HOST_PRESENCE_H
#define STORE_HOST_PRESENCE_H

#include "store/host/shared.h"

/* All zeroes is a player who is not there. */
typedef struct {
    bool is_there;
    int fd;
    Path path;
} Presence;

/* Says that the player is on or, unless `watched` is NULL, that they watch the one so named. */
void presence_begin(Presence *presence, const Store *store, const char *watched);
void presence_end(Presence *presence);

/* Adds a row with no result for each other player who is on and has none, up to `most` rows in all.
 * Returns how many are on; past `most`, that goes by their names alone. */
int presence_list(const Store *store, Rows *rows, size_t most);

/* Those who watch the store's player, each once. */
Rows presence_watchers(const Store *store);

#endif
