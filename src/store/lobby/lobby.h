/* One person's stay in a room: waiting, pledging, racing and waiting again. */
#ifndef STORE_LOBBY_LOBBY_H
#define STORE_LOBBY_LOBBY_H

#include "store/lobby/agreement.h"
#include "store/lobby/own_ticket.h"

typedef enum {
    LOBBY_WAITING,
    LOBBY_RACING, /* `heat` is agreed */
    LOBBY_TAKEN,  /* the same person has come in from another terminal */
    LOBBY_FAILED, /* no ticket can be written */
} LobbyState;

/* Someone who did not pledge when the others did. */
typedef struct {
    Ticket ticket;
    WallTime at;
    bool is_repeated;
} Lapse;

typedef struct {
    Room room;
    LobbyState state;
    Seating seating; /* as of the last lobby_update */
    Heat heat;
    OwnTicket own;
    MoveList own_moves; /* those made before coming back to the race */

    /* The rest is private. */
    Roster last;
    size_t published;
    bool has_given_up;
    Tickets awaited; /* those who have yet to match the player's pledge */
    LIST_OF(Lapse) lapses;
} Lobby;

/* The player's ticket, among those that the room has read, for a race that they can go back to. */
const Ticket *lobby_find_own_race(const Room *room, WallTime now);

/* Goes back into the player's race, if there is one. `room` is "" for the open one. */
void lobby_open(Lobby *lobby, const Store *store, const Rules *rules, const char *room);
void lobby_close(Lobby *lobby);

/* While waiting, this is to be called a few times a second. */
void lobby_update(Lobby *lobby, WallTime now);

/* Neither does anything once the player has pledged. */
void lobby_set_ready(Lobby *lobby, bool is_ready, WallTime now);
void lobby_set_bots(Lobby *lobby, Bots bots, WallTime now);

/* While racing, this is to be called at least once a second, with all the player's moves. */
void lobby_publish(Lobby *lobby, const MoveList *moves, bool has_given_up);

/* Follows a race that is over for everyone, so that nobody needs the ticket any more. */
void lobby_end_race(Lobby *lobby, bool wants_rematch);

#endif
