/* Watching the games in progress on the host. A watcher only ever reads. */
#ifndef STORE_LIVE_H
#define STORE_LIVE_H

#include "core/date.h"
#include "core/reader.h"
#include "store/result.h"

typedef enum { FEED_QUIET, FEED_MOVED, FEED_CLOSED } FeedNews;

typedef struct {
    int fd;
    Game game;
    Reader reader;
} Feed;

/*
 * The games whose process is alive, by player. Each result has its player, name, is_veiled and
 * what the record's header gives; its moves are not replayed.
 */
void live_list(const Store *store, Day today, Results *games);

/* Catches up with a game of live_list. False if it has gone or is veiled; nothing is then open. */
bool feed_open(Feed *feed, const Store *store, const Result *game);

/* Plays the moves made since the last call into feed->game. Never blocks. */
FeedNews feed_poll(Feed *feed, Events *events);

void feed_close(Feed *feed);

#endif
