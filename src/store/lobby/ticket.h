/*
 * A ticket is one person's file in the shared folder, for one race. Only they write to it, and
 * only at its end. They hold a lock on it, and touch it every second to show that they can act.
 *
 *     MODE.race.ROOM.OWNER.@PLAYER.JOINED.PROMISE.qdt      a guest is +PROCESS
 *
 * PROMISE is the digest of a secret. ROOM is "open", or the digest of the room's name and all that
 * follows, so that it neither shows the name nor works in another ticket. The lines are:
 *
 *     # NAME                              see shared_open
 *     ready TIME                          or 0, to take that back
 *     bots TIME COUNT SKILL
 *     go TIME SECRET COUNT SKILL ID...    the pledge: bots, and the digests of the racers' names
 *     race SEED START                     what the pledges came to; only its owner believes it
 *
 * The moves of the race follow, as in a record.
 */
#ifndef STORE_LOBBY_TICKET_H
#define STORE_LOBBY_TICKET_H

#include "core/model.h"
#include "store/host/shared.h"

#define TICKET_MARK ".race."
#define TICKET_GAVE_UP "# gave up\n"

enum {
    ROSTER_MAX = 8,
    TICKET_HEAD_MAX = 4096,       /* the moves must begin within so many bytes */
    TICKET_SIZE_MAX = 256 * 1024, /* more than fingers can fill, and quick to replay */
    TICKET_NAME_SIZE = 200,
    ROOM_NAME_MAX = 32,
};

/* Milliseconds since 1970, which all processes on a host have in common. */
typedef int64_t WallTime;

typedef struct {
    int count;
    Skill skill;
} Bots;

/* Who is in a race. */
typedef struct {
    int count;
    uint64_t ids[ROSTER_MAX];
    Bots bots;
} Roster;

typedef struct {
    uid_t owner;
    char player[PLAYER_NAME_MAX + 1];
    uint64_t process; /* a guest's, or 0 */
    char name[TICKET_NAME_SIZE];
} TicketFile;

typedef struct {
    /* From its name. */
    TicketFile entry;
    const Rules *rules;
    uint64_t id, promise;
    WallTime joined_at;

    /* From its lines. A time is 0 if there is no such line. */
    WallTime ready_at, bots_at, pledged_at;
    Bots bots;
    uint64_t secret;
    Roster roster;
    uint64_t seed;
    int64_t started;  /* in seconds */
    size_t head_size; /* where the moves begin */

    /* From the file system. */
    bool is_held;
    WallTime touched_at;
} Ticket;

typedef LIST_OF(Ticket) Tickets;

/* `room` is "" for the open one. It needs the owner, player, process, rules, promise and time. */
void ticket_format_name(Ticket *ticket, const char *room);

/* False if it is no ticket's name, or not one for that room. With NULL, any room will do. */
bool ticket_parse_name(Ticket *ticket, const char *name, const char *room);

/* Reads whole lines up to the moves, cutting `text` up. False if one is damaged. */
bool ticket_parse_head(Ticket *ticket, char *text);

Path ticket_path(const Store *store, const Ticket *ticket);

uint64_t ticket_promise(uint64_t secret);
bool ticket_is_same_person(const Ticket *a, const Ticket *b);

/* Printable ASCII. */
Label ticket_holder(const Store *store, const Ticket *ticket);

/* NULL if there is none. */
const Ticket *tickets_with_id(const Tickets *tickets, uint64_t id);

bool roster_has(const Roster *roster, uint64_t id);
bool roster_equals(const Roster *a, const Roster *b);

WallTime wall_now(void);

#endif
