/*
 * A seat is a read lock on one of the first bytes of an empty file. Further on, each named player
 * has a range in which every connection locks a ticket, whose place says which seat it shares.
 */
#include "store/host/seats.h"

#include "store/files.h"
#include "store/hash.h"
#include "store/locks.h"

enum { SEATS_MAX = 1 << 20, TICKETS_A_SEAT = 8, TICKETS_A_PLAYER = SEATS_MAX * TICKETS_A_SEAT };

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
    return lock_set(fd, seat, F_RDLCK) && (!*player || take_ticket(fd, player, seat));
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
    int fd = file_create(store->seats, O_RDWR);

    /* With nowhere to count the players, the games still play. */
    if (fd < 0 || find_seat(fd, store->player, min_int(max_players, SEATS_MAX)))
        return true;
    file_close(&fd);
    return false;
}
