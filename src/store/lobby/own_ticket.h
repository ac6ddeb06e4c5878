/* Writing this process's ticket. */
#ifndef STORE_LOBBY_OWN_TICKET_H
#define STORE_LOBBY_OWN_TICKET_H

#include "store/lobby/room.h"

typedef struct {
    Ticket ticket;
    int fd;     /* -1 if there is none */
    off_t size; /* as this process left it */
    uint64_t secret;
} OwnTicket;

/* A ticket of the store's player, with no name yet. */
Ticket own_ticket_blank(const Room *room);

/* Both leave `fd` at -1 if they fail. The second takes a ticket over from an earlier process. */
bool own_ticket_create(OwnTicket *own, const Room *room, WallTime now);
bool own_ticket_take_over(OwnTicket *own, const Room *room, const Ticket *ticket);

/* Whether another process has taken it over, after which nothing more is written. */
bool own_ticket_is_taken(const OwnTicket *own);

void own_ticket_write(OwnTicket *own, const char *lines);
void own_ticket_touch(OwnTicket *own, WallTime now);

void own_ticket_say_ready(OwnTicket *own, WallTime since);
void own_ticket_ask_for_bots(OwnTicket *own, Bots bots, WallTime now);
void own_ticket_pledge(OwnTicket *own, const Roster *roster, WallTime now);
void own_ticket_begin_race(OwnTicket *own, const Setup *setup);

void own_ticket_remove(OwnTicket *own, const Store *store);

#endif
