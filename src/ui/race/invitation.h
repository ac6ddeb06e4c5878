/* A race to join in the host's open rooms, in a line for the menu. */
#ifndef UI_RACE_INVITATION_H
#define UI_RACE_INVITATION_H

#include "core/instant.h"
#include "store/lobby/room.h"
#include "ui/draw/widgets.h"

typedef struct {
    Room room;
    Instant look_at;    /* NEVER with no shared folder */
    const Rules *rules; /* of the race, or NULL if there is none */
    bool is_own;        /* the player was cut off from it */
    Message news;
} Invitation;

/* It reads nothing, so that the first screen does not wait. Close its room afterwards. */
Invitation invitation_new(const Store *store, Instant now);

/* Looks again, if that is due. */
void invitation_update(Invitation *invitation, Instant now);

/* Whoever has waited longest, or NULL. `count` is how many wait for that game. */
const Ticket *invitation_find_first(const Room *room, WallTime now, int *count);

#endif
