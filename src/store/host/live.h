/* Watching the games in progress on the host. A watcher never writes to a feed. */
#ifndef STORE_HOST_LIVE_H
#define STORE_HOST_LIVE_H

#include "core/record/reader.h"
#include "store/host/shared.h"

typedef enum { FEED_QUIET, FEED_MOVED, FEED_CLOSED } FeedNews;

typedef struct {
    int fd;
    Game game;
    MoveList moves;
    Reader reader;
} Feed;

/* The games whose process is alive, by player, up to `most`. Only their headers are read. */
Rows live_list(const Store *store, size_t most);

/* Some of live_list, with all of that player's. In a full arcade it is far less work. */
Rows live_list_for(const Store *store, const char *player);

/* Removes what the store's player's killed processes left. A listing does so for the account. */
void live_sweep(const HostAccount *self);

/* Catches up with a game of live_list. False if it has gone; nothing is then open. */
bool feed_open(Feed *feed, const Store *store, const Row *game);

/* Checks the moves made since the last call, and adds them to feed->moves. Never blocks. */
FeedNews feed_poll(Feed *feed);

bool feed_is_paused(const Feed *feed);

void feed_close(Feed *feed);

#endif
