#include "ui/race/waiting.h"

#include "store/lobby/agreement.h"

enum { FIRST_LOOK_AFTER = 200, LOOK_EVERY = 2000 };

Waiting waiting_new(const Store *store, Instant now)
{
    return (Waiting){{.store = store},
                     .look_at = room_can_open(store) ? now + FIRST_LOOK_AFTER : NEVER};
}

/* It names the one who has waited longest, and counts those who are with them. */
static Message describe(const Room *room, WallTime now)
{
    const Ticket *first = NULL;
    Message news = {0};
    int others = 0;

    for (size_t i = room->tickets.count; i-- > 0;) {
        const Ticket *ticket = &room->tickets.items[i];

        if (!agreement_is_waiting(ticket, now))
            continue;
        if (first)
            others += ticket->rules == first->rules;
        else
            first = ticket;
    }
    if (first && others == 0)
        message_set(&news, INK_GOOD, "%s is waiting to race %s",
                    ticket_holder(room->store, first).text, first->rules->name);
    else if (first)
        message_set(&news, INK_GOOD, "%d are waiting to race %s", others + 1, first->rules->name);
    return news;
}

void waiting_update(Waiting *waiting, Instant now)
{
    if (now < waiting->look_at)
        return;
    waiting->look_at = now + LOOK_EVERY;
    room_read(&waiting->room, NULL, wall_now());
    waiting->news = describe(&waiting->room, wall_now());
}
