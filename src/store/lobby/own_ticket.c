#include "store/lobby/own_ticket.h"

#include <inttypes.h>
#include <unistd.h>

#include "core/entropy.h"
#include "core/text.h"

enum { PRIVATE_FILE = 0600, TICKET_LINE_SIZE = 320, TOUCH_EVERY = 1000 };

Ticket own_ticket_blank(const Room *room)
{
    Ticket ticket = {.rules = room->rules, .entry.owner = geteuid(), .is_held = true};

    text_format(ticket.entry.player, sizeof ticket.entry.player, "%s", room->store->player);
    if (store_is_guest(room->store))
        ticket.entry.process = (uint64_t)getpid();
    return ticket;
}

bool own_ticket_create(OwnTicket *own, const Room *room, WallTime now)
{
    char line[TICKET_LINE_SIZE];

    *own = (OwnTicket){own_ticket_blank(room), .fd = -1};
    if (getentropy(&own->secret, sizeof own->secret) != 0)
        return false;
    own->ticket.promise = ticket_promise(own->secret);
    own->ticket.joined_at = own->ticket.touched_at = now;
    ticket_format_name(&own->ticket, room->name);
    own->fd = open(ticket_path(room->store, &own->ticket).text,
                   O_RDWR | O_APPEND | O_CREAT | O_EXCL, PRIVATE_FILE);
    if (own->fd < 0)
        return false;
    /* Locked while it is still private, when nobody else can be in the way. */
    held_lock(own->fd, 0, F_WRLCK);
    text_format(line, sizeof line, "# %s\n", own->ticket.entry.name);
    own_ticket_write(own, line);
    if (own->size == (off_t)strlen(line) && fchmod(own->fd, PUBLIC_FILE) == 0)
        return true;
    own_ticket_remove(own, room->store);
    return false;
}

bool own_ticket_take_over(OwnTicket *own, const Room *room, const Ticket *ticket)
{
    struct stat status;

    *own = (OwnTicket){*ticket, .fd = -1};
    own->fd = file_open_regular(AT_FDCWD, ticket_path(room->store, ticket).text,
                                O_RDWR | O_APPEND | O_NOFOLLOW, &status);
    if (own->fd < 0)
        return false;
    own->size = status.st_size;
    own->ticket.is_held = true;
    own_ticket_write(own, "# back\n");
    /* Each process that has the ticket locks a byte of its own. */
    held_lock(own->fd, own->size, F_WRLCK);
    return true;
}

bool own_ticket_is_taken(const OwnTicket *own)
{
    struct stat status;

    return fstat(own->fd, &status) == 0 && status.st_size != own->size;
}

void own_ticket_write(OwnTicket *own, const char *lines)
{
    if (own->size > TICKET_SIZE_MAX || own_ticket_is_taken(own))
        return;

    ssize_t count = write(own->fd, lines, strlen(lines));
    if (count > 0)
        own->size += count;
}

void own_ticket_touch(OwnTicket *own, WallTime now)
{
    if (llabs(now - own->ticket.touched_at) >= TOUCH_EVERY) {
        own->ticket.touched_at = now;
        futimens(own->fd, NULL);
    }
}

/* This process goes by what the others can read, even if the disk is full. */
static void say(OwnTicket *own, const char *line)
{
    own_ticket_write(own, line);
    room_read_head(&own->ticket, own->fd);
}

void own_ticket_say_ready(OwnTicket *own, WallTime since)
{
    char line[TICKET_LINE_SIZE];

    text_format(line, sizeof line, "ready %" PRId64 "\n", since);
    say(own, line);
}

void own_ticket_ask_for_bots(OwnTicket *own, Bots bots, WallTime now)
{
    char line[TICKET_LINE_SIZE];

    text_format(line, sizeof line, "bots %" PRId64 " %d %s\n", now, bots.count,
                skill_names[bots.skill]);
    say(own, line);
}

void own_ticket_pledge(OwnTicket *own, const Roster *roster, WallTime now)
{
    char line[TICKET_LINE_SIZE];

    text_format(line, sizeof line, "go %" PRId64 " %" PRIu64 " %d %s", now, own->secret,
                roster->bots.count, skill_names[roster->bots.skill]);
    for (int i = 0; i < roster->count; i++)
        text_append(line, sizeof line, " %" PRIu64, roster->ids[i]);
    text_append(line, sizeof line, "\n");
    say(own, line);
}

void own_ticket_begin_race(OwnTicket *own, const Setup *setup)
{
    char line[TICKET_LINE_SIZE];

    text_format(line, sizeof line, "race %" PRIu64 " %" PRId64 "\n", setup->seed, setup->started);
    say(own, line);
}

void own_ticket_remove(OwnTicket *own, const Store *store)
{
    if (own->fd >= 0)
        unlink(ticket_path(store, &own->ticket).text);
    file_close(&own->fd);
}
