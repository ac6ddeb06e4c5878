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

enum { SEATS_MAX = 1 << 20, TICKETS_A_SEAT = 8, TICKETS_A_PLAYER = SEATS_MAX * TICKETS_A_SEAT };

typedef struct {
    off_t first, count;
} Range;

/* This process's seat lasts as long as this descriptor. */
static int seats_file = -1;

static int open_to_look(const Store *store)
{
    struct stat status;

    return file_open_regular(AT_FDCWD, store->seats, O_RDONLY | O_NOFOLLOW, &status);
}

static off_t first_ticket(const char *player)
{
    return ((off_t)hash_text(player) + 1) * TICKETS_A_PLAYER;
}

static bool take_ticket(int fd, const char *player, off_t seat)
{
    for (int ticket = 0; ticket < TICKETS_A_SEAT; ticket++)
        if (held_lock(fd, first_ticket(player) + seat * TICKETS_A_SEAT + ticket, F_WRLCK))
            return true;
    return false;
}

static bool sit(int fd, const char *player, off_t seat)
{
    return held_lock(fd, seat, F_RDLCK) && take_ticket(fd, player, seat);
}

static bool find_seat(int fd, const char *player, Range seats)
{
    struct flock ticket;

    if (*player && held_find_other(fd, first_ticket(player), TICKETS_A_PLAYER, &ticket))
        return sit(fd, player, (ticket.l_start - first_ticket(player)) / TICKETS_A_SEAT);
    for (off_t seat = seats.first; seat < seats.first + seats.count; seat++)
        if (held_lock(fd, seat, F_WRLCK))
            return sit(fd, player, seat);
    return false;
}

static bool take(const Store *store, off_t first, int count)
{
    file_close(&seats_file);

    /* With nowhere to count the players, the games still play. */
    seats_file = file_create(store->seats, O_RDWR | O_NOFOLLOW);
    if (seats_file < 0 ||
        find_seat(seats_file, store->player, (Range){first, min_int(count, SEATS_MAX / 2)}))
        return true;
    file_close(&seats_file);
    return false;
}

bool seat_take(const Store *store, int max_players)
{
    return take(store, 0, max_players);
}

bool seat_take_spare(const Store *store, int max_guests)
{
    return take(store, SEATS_MAX / 2, max_guests);
}

bool seat_join_group(uint32_t group, int most)
{
    off_t first = ((off_t)UINT32_MAX + 2) * TICKETS_A_PLAYER + (off_t)group * SEATS_MAX;

    for (int place = 0; seats_file >= 0 && place < min_int(most, SEATS_MAX); place++)
        if (held_lock(seats_file, first + place, F_WRLCK))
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
    int fd = open_to_look(store);
    bool is_held = held_by(fd, range.first, range.count) == HELD_ELSEWHERE;

    file_close(&fd);
    return is_held;
}

/* The system names any one lock in a range, so the search goes on at both sides of it. */
void seats_signal(const Store *store, const char *player, int signal)
{
    LIST_OF(Range) ranges = {0};
    int fd = open_to_look(store);
    struct flock ticket;

    LIST_ADD(&ranges, tickets_of(player));
    while (ranges.count > 0) {
        Range range = ranges.items[--ranges.count];

        if (range.count <= 0 || !held_find_other(fd, range.first, range.count, &ticket))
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
    file_close(&fd);
}

bool seat_names_clash(const char *one, const char *other)
{
    return first_ticket(one) == first_ticket(other);
}
