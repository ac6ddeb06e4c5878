/*
 * A seat is a read lock on one of the first bytes of an empty file. Further on, each named player
 * has a range in which every connection locks a ticket, whose place says which seat it shares.
 * The guests have one such range between them. Past all of those, each group has a range too.
 */
#include "store/host/seats.h"

#include <signal.h>
#include <unistd.h>

#include "store/files.h"
#include "store/hash.h"
#include "store/locks.h"

enum { SEATS_MAX = 1 << 20, TICKETS_A_SEAT = 8, TICKETS_A_PLAYER = SEATS_MAX * TICKETS_A_SEAT };

typedef struct {
    off_t first, count;
} Range;

/* Kept open, since closing any descriptor of the file would give up this process's seat. */
static int seats_file = -1;

static int open_seats(const Store *store, bool may_create)
{
    if (seats_file >= 0 && !file_is_at(seats_file, store->seats))
        file_close(&seats_file);
    if (seats_file < 0 && (may_create || access(store->seats, F_OK) == 0))
        seats_file = file_create(store->seats, O_RDWR | O_NOFOLLOW);
    return seats_file;
}

static off_t first_ticket(const char *player)
{
    return ((off_t)hash_text(player) + 1) * TICKETS_A_PLAYER;
}

static bool take_ticket(int fd, const char *player, off_t seat)
{
    for (int ticket = 0; ticket < TICKETS_A_SEAT; ticket++)
        if (lock_set(fd, first_ticket(player) + seat * TICKETS_A_SEAT + ticket, F_WRLCK))
            return true;
    return false;
}

static bool sit(int fd, const char *player, off_t seat)
{
    return lock_set(fd, seat, F_RDLCK) && take_ticket(fd, player, seat);
}

static bool find_seat(int fd, const char *player, int seats)
{
    struct flock ticket;

    if (*player && lock_find(fd, first_ticket(player), TICKETS_A_PLAYER, &ticket))
        return sit(fd, player, (ticket.l_start - first_ticket(player)) / TICKETS_A_SEAT);
    for (int seat = 0; seat < seats; seat++)
        if (lock_set(fd, seat, F_WRLCK))
            return sit(fd, player, seat);
    return false;
}

bool seat_take(const Store *store, int max_players)
{
    file_close(&seats_file);

    /* With nowhere to count the players, the games still play. */
    int fd = open_seats(store, true);
    if (fd < 0 || find_seat(fd, store->player, min_int(max_players, SEATS_MAX)))
        return true;
    file_close(&seats_file);
    return false;
}

bool seat_join_group(uint32_t group, int most)
{
    off_t first = ((off_t)UINT32_MAX + 2) * TICKETS_A_PLAYER + (off_t)group * SEATS_MAX;

    for (int place = 0; seats_file >= 0 && place < min_int(most, SEATS_MAX); place++)
        if (lock_set(seats_file, first + place, F_WRLCK))
            return true;
    return seats_file < 0;
}

static Range tickets_of(const char *player)
{
    if (player)
        return (Range){first_ticket(player), TICKETS_A_PLAYER};
    return (Range){TICKETS_A_PLAYER, ((off_t)UINT32_MAX + 1) * TICKETS_A_PLAYER};
}

bool seat_is_held(const Store *store, const char *player)
{
    Range range = tickets_of(player);
    struct flock ticket;

    return lock_find(open_seats(store, false), range.first, range.count, &ticket);
}

/* The system names any one lock in a range, so the search goes on at both sides of it. */
void seats_signal(const Store *store, const char *player, int signal)
{
    LIST_OF(Range) ranges = {0};
    int fd = open_seats(store, false);
    struct flock ticket;

    LIST_ADD(&ranges, tickets_of(player));
    while (ranges.count > 0) {
        Range range = ranges.items[--ranges.count];

        if (range.count <= 0 || !lock_find(fd, range.first, range.count, &ticket))
            continue;
        if (ticket.l_pid > 0)
            kill(ticket.l_pid, signal);
        if (ticket.l_len != 1)
            continue;
        LIST_ADD(&ranges, (Range){range.first, ticket.l_start - range.first});
        LIST_ADD(&ranges,
                 (Range){ticket.l_start + 1, range.first + range.count - ticket.l_start - 1});
    }
    LIST_FREE(&ranges);
}

bool seat_names_clash(const char *one, const char *other)
{
    return first_ticket(one) == first_ticket(other);
}
