/* Reading the tickets of one room. */
#ifndef STORE_LOBBY_ROOM_H
#define STORE_LOBBY_ROOM_H

#include "store/lobby/ticket.h"

#define LOBBY_FOLDER "lobby"

enum { ROOM_NAME_MAX = 32 };

/* Whether `name` is 1 to ROOM_NAME_MAX letters, digits, _ and -. */
bool room_is_name(const char *name);

static inline bool room_can_open(const Store *store)
{
    return *store->shared && !store->shared_error;
}

/*
 * Stands for the room in that person's ticket; `name` is "" for the open room. It also depends on
 * all that racers must agree on, so releases that would disagree are never in one room.
 */
uint32_t room_mark(const char *name, const Rival *person);

/*
 * Adds the room's sound tickets, and removes this account's dead ones from any room. Returns a
 * number that changes whenever someone takes a ticket or knocks.
 */
int64_t room_read(const Store *store, const char *name, Instant now, Tickets *tickets);

/* Lets those who wait know that someone has seen them. */
void room_knock(const Store *store);

bool ticket_is_racing(const Ticket *ticket);

/* Adds a row for each person who is in a race of the open room. */
void room_add_racers(const Store *store, Rows *rows);

#endif
