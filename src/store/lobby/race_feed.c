#include "store/lobby/race_feed.h"

#include <unistd.h>

#include "store/files.h"
#include "store/load.h"

void race_feed_open(RaceFeed *feed, const Room *room, const Ticket *ticket, const Setup *setup)
{
    char header[HEADER_TEXT_SIZE];
    struct stat status;

    *feed = (RaceFeed){.fd = room_open_ticket(room, ticket, &status), .ticket = *ticket};
    reader_init(&feed->reader, &feed->game, &feed->claimed);
    reader_feed(&feed->reader, header, record_format_header(setup, header));
    reader_finish(&feed->reader);
    feed->reader.bytes = ticket->head_size;
    race_feed_poll(feed, wall_now());
}

static bool has_given_up(int fd, off_t size)
{
    char end[sizeof TICKET_GAVE_UP - 1];

    return pread(fd, end, sizeof end, size - (off_t)sizeof end) == sizeof end &&
           memcmp(end, TICKET_GAVE_UP, sizeof end) == 0;
}

/* A wait is only the clock's doing, and one who comes back makes up those that they missed. */
static void accept_move(RaceFeed *feed, Move move)
{
    int64_t earliest = feed->moves.count ? feed->moves.items[feed->moves.count - 1].time : 0;

    if (move.verb != VERB_WAIT && earliest < feed->looked_at - CLAIM_SLACK)
        earliest = feed->looked_at - CLAIM_SLACK;
    if (move.time < earliest)
        move.time = (PlayTime)earliest;
    if (move.verb != VERB_WAIT)
        feed->moved_at = move.time;
    LIST_ADD(&feed->moves, move);
}

void race_feed_poll(RaceFeed *feed, WallTime now)
{
    int64_t started = feed->game.setup.started;
    struct stat status;

    if (feed->is_closed || fstat(feed->fd, &status) != 0 || status.st_size > TICKET_SIZE_MAX) {
        feed->is_closed = true;
        return;
    }
    if (!feed->ticket.started) {
        feed->is_closed = !room_read_head(&feed->ticket, feed->fd);
        feed->reader.bytes = feed->ticket.head_size;
    }
    if (feed->ticket.started && status.st_size > (off_t)feed->reader.bytes)
        feed->is_closed = !load_more(&feed->reader, feed->fd, status.st_size) ||
                          has_given_up(feed->fd, status.st_size);
    while (feed->moves.count < feed->claimed.count)
        accept_move(feed, feed->claimed.items[feed->moves.count]);
    feed->looked_at = now - started * 1000;
    feed->touched_at = status.st_mtime < started      ? 0
                       : status.st_mtime > now / 1000 ? feed->looked_at
                                                      : (status.st_mtime - started) * 1000;
}

bool race_feed_is_absent(const RaceFeed *feed)
{
    return feed->is_closed || feed->looked_at - feed->touched_at > GONE_AFTER ||
           feed->looked_at - feed->moved_at > IDLE_AFTER;
}

void race_feed_close(RaceFeed *feed)
{
    file_close(&feed->fd);
    game_free(&feed->game);
    LIST_FREE(&feed->claimed);
    LIST_FREE(&feed->moves);
}
