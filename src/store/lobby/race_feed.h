/* Following the moves in a racer's ticket. */
#ifndef STORE_LOBBY_RACE_FEED_H
#define STORE_LOBBY_RACE_FEED_H

#include "core/record/reader.h"
#include "store/lobby/room.h"

/* In milliseconds. */
enum {
    CLAIM_SLACK = 1000, /* how long a racer's process may take to write a move down */
    GONE_AFTER = 20000, /* with no sign of a process */
    IDLE_AFTER =
        60000, /* with no key, as when the process has yet to learn that its link is dead */
};

/* It holds pointers into itself, so it must stay where it is. */
typedef struct {
    MoveList claimed; /* as the ticket has them */
    MoveList moves;   /* none much earlier than this process could have seen it */
    Game game;        /* after the claimed ones */
    bool is_closed;   /* the racer gave up, or the ticket is damaged */

    /* The rest is private. These times are on the race's clock. */
    int fd;
    Ticket ticket;
    Reader reader;
    int64_t looked_at, touched_at, moved_at;
} RaceFeed;

/* Takes the moves so far as they are claimed. If the ticket will not open, the feed is closed. */
void race_feed_open(RaceFeed *feed, const Room *room, const Ticket *ticket, const Setup *setup);

/* Never blocks. */
void race_feed_poll(RaceFeed *feed, WallTime now);

/* Whether nobody should wait for this racer. Unless the feed is closed, they may yet come back. */
bool race_feed_is_absent(const RaceFeed *feed);

void race_feed_close(RaceFeed *feed);

#endif
