#include "ui/race/invitation.h"

#include "store/lobby/lobby.h"

enum { FIRST_LOOK_AFTER = 200, LOOK_EVERY = 2000 };

Invitation invitation_new(const Store *store, Instant now)
{
    return (Invitation){{.store = store},
                        .look_at = room_can_open(store) ? now + FIRST_LOOK_AFTER : NEVER};
}

const Ticket *invitation_find_first(const Room *room, WallTime now, int *count)
{
    const Ticket *first = NULL;

    *count = 0;
    for (size_t i = room->tickets.count; i-- > 0;) {
        const Ticket *ticket = &room->tickets.items[i];

        if (!agreement_is_waiting(ticket, now))
            continue;
        if (!first)
            first = ticket;
        *count += ticket->rules == first->rules;
    }
    return first;
}

static void describe(Invitation *invitation, WallTime now)
{
    const Room *room = &invitation->room;
    const Ticket *own = lobby_find_own_race(room, now);
    int count;
    const Ticket *first = invitation_find_first(room, now, &count);

    invitation->is_own = own != NULL;
    invitation->rules = own ? own->rules : first ? first->rules : NULL;
    if (own)
        message_set(&invitation->news, INK_ACCENT, "Your %s race is still on", own->rules->name);
    else if (first && count == 1)
        message_set(&invitation->news, INK_GOOD, "%s is waiting to race %s",
                    ticket_holder(room->store, first).text, first->rules->name);
    else if (first)
        message_set(&invitation->news, INK_GOOD, "%d are waiting to race %s", count,
                    first->rules->name);
    else
        invitation->news = (Message){0};
}

void invitation_update(Invitation *invitation, Instant now)
{
    if (now < invitation->look_at)
        return;
    invitation->look_at = now + LOOK_EVERY;
    room_read(&invitation->room, NULL, wall_now());
    describe(invitation, wall_now());
}
