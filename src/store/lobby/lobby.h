/*
 * One person's stay in a room, and how a race is agreed there.
 *
 * The one who has been ready longest writes the terms. Each racer whom they name copies them if
 * still ready, and starts the countdown once all have. If some do not, the rest are ready again.
 * Someone who missed the start, and is named by a ticket that is racing, joins late.
 */
#ifndef STORE_LOBBY_LOBBY_H
#define STORE_LOBBY_LOBBY_H

#include "store/lobby/room.h"

/* In milliseconds. */
enum {
    LOBBY_SETTLE = 1000,    /* from the last change to the terms, so that all have seen it */
    LOBBY_PATIENCE = 20000, /* how long those who are ready wait for the rest in the lobby */
    LOBBY_CALL = 8000,      /* and for those on another screen */
    PLEDGE_PATIENCE = 2000,
};

/* Set `store` and zero the rest. */
typedef struct {
    const Store *store;
    char room[ROOM_NAME_MAX + 1]; /* "" for the open one */
    Ticket own;                   /* its rules and bots may be changed at any time */
    const char *failure;          /* why the ticket was lost, or NULL */

    /* lobby_update keeps these. */
    Tickets tickets; /* the player's too: the ready ones, the longest ready first, then the rest */
    int ready, seated; /* how many of the first are ready, and how many are there and not racing */
    const Ticket *rival; /* the first of the others who want a race, or NULL */
    int rival_count;
    Instant starts_at; /* when terms are due, or NEVER */
    bool has_knock;    /* someone has looked in since the last update */

    /* The rest is private. */
    int fd;
    Path path;
    int64_t knocks;
} Lobby;

/* Takes a ticket if need be, or with STANCE_OUT gives it up. Set own.rules first. */
void lobby_set_stance(Lobby *lobby, Stance stance, Instant now);

/* The player is back in that race. If it is one of this room's, it can be watched again. */
void lobby_rejoin(Lobby *lobby, const Setup *setup, Instant now);

/* Reads the room, and takes any step that is due. A ticket needs it about once a second. */
void lobby_update(Lobby *lobby, Instant now, bool is_reachable);

/* The next race's game: that of whoever has been ready longest, or else the player's own. */
const Rules *lobby_game(const Lobby *lobby);

/* The bots for which the people leave room. */
int lobby_bot_count(const Lobby *lobby);

/* The ticket of a running race whose start the player missed, or NULL. */
const Ticket *lobby_missed_race(const Lobby *lobby, Instant now);

void lobby_close(Lobby *lobby);

#endif
