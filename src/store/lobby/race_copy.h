/*
 * Each racer on a host keeps a copy of their record in UID/races/DATE.SEED@PLAYER, from which the
 * others and any watchers replay it. Its first line is a comment with the start on the monotonic
 * clock. A copy outlasts its race, for those who have yet to learn their place.
 */
#ifndef STORE_LOBBY_RACE_COPY_H
#define STORE_LOBBY_RACE_COPY_H

#include "core/record/reader.h"
#include "store/lobby/ticket.h"

enum {
    RACE_COPY_SIZE_MAX = 256 * 1024, /* more than fingers can fill, and quick to replay */
    RACE_COPY_KEPT = 24 * 60 * 60,   /* seconds */
};

/* The writer's end. It is held while the racer is there. */
typedef struct {
    int fd; /* -1 if it cannot be written */
    off_t size;
    size_t count; /* of the moves in it */
    bool has_given_up;
} RaceCopy;

/* A reader's end. It holds pointers into itself, so it must stay where it is. */
typedef struct {
    Game game;
    MoveList moves;
    bool is_closed; /* no more can come: the game has ended, was given up or is damaged */
    bool is_held;
    int fd; /* -1 until the copy is there */

    /* The rest is private. */
    const Store *store;
    const Setup *setup;
    uid_t owner;
    Path path;
    Reader reader;
} RaceFeed;

/* The start as the player's own copy has it, or 0 if there is no copy. */
Instant race_copy_start(const Store *store, const Setup *setup);

/* How long ago the player's race began. Its date serves only if there is no copy to tell. */
Instant race_copy_clock(const Store *store, const Setup *setup, Instant now);

/* Begins the player's copy, or goes on with it. It also sweeps the account's old ones away. */
RaceCopy race_copy_open(const Store *store, const Setup *setup, Instant start);

/* `moves` are all that the player has made. */
void race_copy_update(RaceCopy *copy, const Rules *rules, const MoveList *moves, bool gives_up);

/* `setup` must last until the feed is closed. Nothing is read until the first poll. */
void race_feed_open(RaceFeed *feed, const Store *store, const Setup *setup, const Rival *person);

/* Adds any new moves, and never blocks. */
void race_feed_poll(RaceFeed *feed);

void race_feed_close(RaceFeed *feed);

#endif
