#include "store/lobby/room.h"

#include <dirent.h>
#include <unistd.h>

#include "core/racing.h"

enum {
    LIST_EVERY = 500,
    RELISTS_MAX = 3,
    TICKETS_AN_OWNER = 500,
    KEPT_SECONDS = RACE_LIMIT + 60, /* since it was last touched */
};

bool room_is_name(const char *name)
{
    size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");

    return length > 0 && length <= ROOM_NAME_MAX && !name[length];
}

static int by_age(const void *left, const void *right)
{
    const Ticket *a = left, *b = right;

    return a->joined_at != b->joined_at ? ORDER(b->joined_at, a->joined_at) : ORDER(a->id, b->id);
}

static int by_owner_and_age(const void *left, const void *right)
{
    const Ticket *a = left, *b = right;

    return a->entry.owner != b->entry.owner ? ORDER(a->entry.owner, b->entry.owner) : by_age(a, b);
}

/* Whoever is allowed to removes one that is too old for any race. */
static bool is_recent(const Store *store, const char *name, WallTime now)
{
    struct stat status;
    Ticket ticket;

    if (!ticket_parse_name(&ticket, name, NULL) ||
        lstat(ticket_path(store, &ticket).text, &status) != 0)
        return false;
    if (status.st_mtime >= now / 1000 - KEPT_SECONDS)
        return true;
    unlink(ticket_path(store, &ticket).text);
    return false;
}

/* One user's flood of files can crowd out only that user's. */
static void keep_newest_of_each(Tickets *tickets)
{
    size_t kept = 0;

    LIST_SORT(tickets, by_owner_and_age);
    for (size_t i = 0; i < tickets->count; i++)
        if (kept < TICKETS_AN_OWNER ||
            tickets->items[kept - TICKETS_AN_OWNER].entry.owner != tickets->items[i].entry.owner)
            tickets->items[kept++] = tickets->items[i];
    tickets->count = kept;
    LIST_SORT(tickets, by_age);
}

static void list_folder(Room *room, WallTime now)
{
    DIR *folder = opendir(room->store->shared);
    Ticket ticket;

    room->listed.count = 0;
    if (!folder)
        return;
    for (const struct dirent *file; (file = readdir(folder));)
        if (strstr(file->d_name, TICKET_MARK) && is_recent(room->store, file->d_name, now) &&
            ticket_parse_name(&ticket, file->d_name, room->name) &&
            (!room->rules || ticket.rules == room->rules))
            LIST_ADD(&room->listed, ticket);
    closedir(folder);
    keep_newest_of_each(&room->listed);
}

/* A second change within the same second leaves the folder's time as it was. */
static void list_if_changed(Room *room, WallTime now)
{
    struct stat status;

    if (llabs(now - room->listed_at) < LIST_EVERY || stat(room->store->shared, &status) != 0 ||
        (status.st_mtime == room->folder_changed_at &&
         room->listed_at / 1000 > status.st_mtime + 1))
        return;
    room->listed_at = now;
    room->folder_changed_at = status.st_mtime;
    list_folder(room, now);
}

int room_open_ticket(const Room *room, const Ticket *ticket, struct stat *status)
{
    return shared_open(room->store, shared_named_owner(room->store, ticket->entry.owner),
                       ticket->entry.name, status);
}

bool room_read_head(Ticket *ticket, int fd)
{
    char text[TICKET_HEAD_MAX + 1];
    ssize_t count = pread(fd, text, TICKET_HEAD_MAX, 0);

    text[count > 0 ? count : 0] = '\0';
    return ticket_parse_head(ticket, text);
}

/* Returns false if its file has gone. */
static bool read_ticket(Room *room, Ticket ticket)
{
    struct stat status;
    int fd = room_open_ticket(room, &ticket, &status);

    if (fd < 0)
        return lstat(ticket_path(room->store, &ticket).text, &status) == 0;
    /* Check the lock before reading: an unlocked ticket cannot change. */
    ticket.is_held = held_by(fd, 0, 0) != HELD_BY_NOBODY;
    ticket.touched_at = (WallTime)status.st_mtime * 1000;

    bool is_sound = room_read_head(&ticket, fd);
    if (is_sound && (ticket.is_held || ticket.pledged_at))
        LIST_ADD(&room->tickets, ticket);
    else if (!ticket.is_held)
        unlink(ticket_path(room->store, &ticket).text);
    file_close(&fd);
    return true;
}

static bool read_listed(Room *room, const Ticket *own)
{
    bool has_all = true;

    room->tickets.count = 0;
    for (size_t i = 0; i < room->listed.count; i++)
        if (!own || room->listed.items[i].id != own->id)
            has_all &= read_ticket(room, room->listed.items[i]);
    return has_all;
}

void room_read(Room *room, const Ticket *own, WallTime now)
{
    list_if_changed(room, now);
    /* One that has gone may have been renewed, and a race must not start without its owner. */
    for (int relists = 0; !read_listed(room, own) && relists < RELISTS_MAX; relists++)
        list_folder(room, now);
    if (own)
        LIST_ADD(&room->tickets, *own);
    LIST_SORT(&room->tickets, by_age);
}

void room_close(Room *room)
{
    LIST_FREE(&room->tickets);
    LIST_FREE(&room->listed);
}
