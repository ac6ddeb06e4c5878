/*
 * What a room's tickets come to. It is pure, so all who read the same tickets find the same.
 *
 * A ticket pledges once, to one roster, and a race exists when every ticket of a roster has pledged
 * to it. So two people can never start the same race with different rivals. The pledge gives away
 * a secret that was promised before any was known, and the seed is the digest of all of them.
 */
#ifndef STORE_LOBBY_AGREEMENT_H
#define STORE_LOBBY_AGREEMENT_H

#include "core/instant.h"
#include "store/lobby/ticket.h"

/* In milliseconds. */
enum {
    LOBBY_SETTLE = 1000,    /* from the last change to the pledges, so that all have seen it */
    LOBBY_PATIENCE = 20000, /* how long two who are ready wait for the rest */
    PLEDGE_PATIENCE = 3000,
};

/* A lobby as one of those in it sees it. It points into the tickets. */
typedef struct {
    int present, ready;              /* these count those for whom there is no seat, too */
    const Ticket *seats[ROSTER_MAX]; /* the ready ones first */
    Roster roster;                   /* if it were to start now */
    Bots bots;                       /* as last asked for, in the seats that people leave */
    WallTime starts_at;              /* when to pledge, or NEVER */
} Seating;

/* One race. */
typedef struct {
    Setup setup;
    Bots bots;
    int count;
    Ticket tickets[ROSTER_MAX];
} Heat;

/* Whether its process is alive and awake, and has yet to pledge. */
bool agreement_is_waiting(const Ticket *ticket, WallTime now);

/*
 * `tickets` are newest first, and include `own`. Those who still hold a pledge to `last` are on the
 * podium, and are waited for like anyone who is not ready.
 */
Seating agreement_seat(const Tickets *tickets, const Ticket *own, const Roster *last, WallTime now);

/* False unless all whom `ticket` has pledged to race have pledged the same. */
bool agreement_find_heat(const Tickets *tickets, const Ticket *ticket, Heat *heat);

/* The race that the player's own ticket had begun, with those rivals whose tickets are left. */
Heat agreement_recall_heat(const Tickets *tickets, const Ticket *own);

static inline bool heat_is_running(const Heat *heat, WallTime now)
{
    return now / 1000 < heat->setup.started + heat->setup.limit;
}

#endif
