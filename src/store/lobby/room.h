/* Reading other people's tickets. */
#ifndef STORE_LOBBY_ROOM_H
#define STORE_LOBBY_ROOM_H

#include <sys/stat.h>

#include "store/lobby/ticket.h"

/* Fill in the first three. */
typedef struct {
    const Store *store;
    const Rules *rules;           /* NULL for every game */
    char name[ROOM_NAME_MAX + 1]; /* "" for the open room */
    Tickets tickets;              /* those that are sound, newest first */

    /* The rest is private. The folder is listed only when it has changed. */
    Tickets listed;
    WallTime listed_at;
    time_t folder_changed_at;
} Room;

/* Whether `name` is 1 to ROOM_NAME_MAX letters, digits, _ and -. */
bool room_is_name(const char *name);

static inline bool room_can_open(const Store *store)
{
    return *store->shared && !store->shared_error;
}

/*
 * Reads the tickets afresh. `own`, which may be NULL, is this process's, and counts even
 * before the folder is listed again. This user's dead tickets are removed, whatever their room.
 */
void room_read(Room *room, const Ticket *own, WallTime now);

void room_close(Room *room);

/* Opens a ticket of the room for reading, or gives -1. */
int room_open_ticket(const Room *room, const Ticket *ticket, struct stat *status);

/* Reads the lines of an open ticket. False if it is damaged. */
bool room_read_head(Ticket *ticket, int fd);

#endif
