#include "store/lobby/lobby.h"

#include <ctype.h>

#include "store/lobby/race_feed.h"

enum { LAPSE_REMEMBERED = 60000 };

/* The new ticket is there before the old one goes, so that the others never miss the player. */
static void renew(Lobby *lobby, bool is_ready, WallTime now)
{
    OwnTicket old = lobby->own;

    lobby->state = own_ticket_create(&lobby->own, &lobby->room, now) ? LOBBY_WAITING : LOBBY_FAILED;
    if (old.ticket.pledged_at)
        lobby->last = old.ticket.roster;
    /* Everyone asks for the last race's bots, which so outlast whoever added them. */
    if (old.ticket.pledged_at && old.ticket.roster.bots.count > 0)
        own_ticket_ask_for_bots(&lobby->own, old.ticket.roster.bots, old.ticket.pledged_at);
    else if (old.ticket.bots_at)
        own_ticket_ask_for_bots(&lobby->own, old.ticket.bots, old.ticket.bots_at);
    if (is_ready)
        own_ticket_say_ready(&lobby->own, now);
    own_ticket_remove(&old, lobby->room.store);
}

/* `moves` may be NULL. */
static bool is_still_racing(const Room *room, const Ticket *ticket, const Heat *heat,
                            MoveList *moves)
{
    RaceFeed feed;

    race_feed_open(&feed, room, ticket, &heat->setup);

    bool is_racing = !feed.is_closed && feed.game.state.status == STATUS_PLAYING;
    for (size_t i = 0; moves && is_racing && i < feed.claimed.count; i++)
        LIST_ADD(moves, feed.claimed.items[i]);
    race_feed_close(&feed);
    return is_racing;
}

const Ticket *lobby_find_own_race(const Room *room, WallTime now)
{
    const Tickets *tickets = &room->tickets;
    Ticket self = own_ticket_blank(room);

    for (size_t i = 0; i < tickets->count; i++) {
        const Ticket *ticket = &tickets->items[i];

        if (!ticket_is_same_person(ticket, &self))
            continue;

        Heat heat = agreement_recall_heat(tickets, ticket);
        if (heat_is_running(&heat, now) && is_still_racing(room, ticket, &heat, NULL))
            return ticket;
    }
    return NULL;
}

/* The moves are read once the earlier process can add no more. */
static bool go_back(Lobby *lobby, const Ticket *ticket)
{
    if (!own_ticket_take_over(&lobby->own, &lobby->room, ticket))
        return false;
    lobby->heat = agreement_recall_heat(&lobby->room.tickets, ticket);
    is_still_racing(&lobby->room, ticket, &lobby->heat, &lobby->own_moves);
    lobby->published = lobby->own_moves.count;
    lobby->state = LOBBY_RACING;
    return true;
}

void lobby_open(Lobby *lobby, const Store *store, const Rules *rules, const char *room)
{
    WallTime now = wall_now();

    *lobby = (Lobby){.room = {.store = store, .rules = rules}, .own.fd = -1};
    for (int i = 0; i < ROOM_NAME_MAX && room[i]; i++)
        lobby->room.name[i] = (char)tolower((unsigned char)room[i]);
    room_read(&lobby->room, NULL, now);

    const Ticket *racing = lobby_find_own_race(&lobby->room, now);
    if (racing && go_back(lobby, racing))
        return;
    lobby->own = (OwnTicket){.fd = -1};
    renew(lobby, false, now);
    lobby_update(lobby, now);
}

void lobby_close(Lobby *lobby)
{
    /* A ticket outlives its racer, for those who come back or come to watch. */
    if (lobby->state != LOBBY_RACING && !own_ticket_is_taken(&lobby->own))
        own_ticket_remove(&lobby->own, lobby->room.store);
    file_close(&lobby->own.fd);
    room_close(&lobby->room);
    LIST_FREE(&lobby->own_moves);
    LIST_FREE(&lobby->awaited);
    LIST_FREE(&lobby->lapses);
}

static Lapse *find_lapse(const Lobby *lobby, const Ticket *ticket, WallTime now)
{
    for (size_t i = 0; i < lobby->lapses.count; i++) {
        Lapse *lapse = &lobby->lapses.items[i];

        if (now - lapse->at < LAPSE_REMEMBERED && ticket_is_same_person(&lapse->ticket, ticket))
            return lapse;
    }
    return NULL;
}

/* One lapse may be bad luck. After two, the rest go on as if that person were not there. */
static void note_lapse(Lobby *lobby, const Ticket *ticket, WallTime now)
{
    Lapse *lapse = find_lapse(lobby, ticket, now);

    if (lapse)
        *lapse = (Lapse){*ticket, now, true};
    else
        LIST_ADD(&lobby->lapses, (Lapse){*ticket, now, false});
}

static void drop_unreliable(Lobby *lobby, WallTime now)
{
    Tickets *tickets = &lobby->room.tickets;
    size_t kept = 0;

    for (size_t i = 0; i < tickets->count; i++) {
        const Lapse *lapse = find_lapse(lobby, &tickets->items[i], now);

        if (!lapse || !lapse->is_repeated)
            tickets->items[kept++] = tickets->items[i];
    }
    tickets->count = kept;
}

static void pledge(Lobby *lobby, WallTime now)
{
    const Roster *roster = &lobby->seating.roster;

    own_ticket_pledge(&lobby->own, roster, now);
    lobby->awaited.count = 0;
    for (int i = 0; i < roster->count; i++)
        if (roster->ids[i] != lobby->own.ticket.id)
            LIST_ADD(&lobby->awaited, *tickets_with_id(&lobby->room.tickets, roster->ids[i]));
}

static void await_pledges(Lobby *lobby, WallTime now)
{
    const Ticket *own = &lobby->own.ticket;
    Tickets *awaited = &lobby->awaited;

    if (agreement_find_heat(&lobby->room.tickets, own, &lobby->heat)) {
        own_ticket_begin_race(&lobby->own, &lobby->heat.setup);
        lobby->state = LOBBY_RACING;
        lobby->published = lobby->own_moves.count = 0;
        return;
    }
    for (size_t i = awaited->count; i-- > 0;) {
        const Ticket *ticket = tickets_with_id(&lobby->room.tickets, awaited->items[i].id);

        if (ticket && roster_equals(&ticket->roster, &own->roster) &&
            llabs(ticket->pledged_at - own->pledged_at) <= PLEDGE_PATIENCE)
            awaited->items[i] = awaited->items[--awaited->count];
    }
    if (llabs(now - own->pledged_at) <= PLEDGE_PATIENCE)
        return;
    for (size_t i = 0; i < awaited->count; i++)
        note_lapse(lobby, &awaited->items[i], now);
    renew(lobby, true, now);
}

static bool is_replaced(const Lobby *lobby)
{
    const Tickets *tickets = &lobby->room.tickets;
    const Ticket *own = &lobby->own.ticket;

    for (size_t i = 0; i < tickets->count && tickets->items[i].id != own->id; i++)
        if (tickets->items[i].is_held && ticket_is_same_person(&tickets->items[i], own))
            return true;
    return own_ticket_is_taken(&lobby->own);
}

/* It is swept away if its process is stopped for long, and keys can fill its head. */
static bool is_worn_out(const Lobby *lobby)
{
    const OwnTicket *own = &lobby->own;

    return own->size > TICKET_HEAD_MAX / 2 ||
           !file_is_at(own->fd, ticket_path(lobby->room.store, &own->ticket).text);
}

void lobby_update(Lobby *lobby, WallTime now)
{
    const Ticket *own = &lobby->own.ticket;

    if (lobby->state != LOBBY_WAITING)
        return;
    own_ticket_touch(&lobby->own, now);
    room_read(&lobby->room, own, now);
    drop_unreliable(lobby, now);
    lobby->seating = agreement_seat(&lobby->room.tickets, own, &lobby->last, now);
    if (is_replaced(lobby))
        lobby->state = LOBBY_TAKEN;
    else if (own->pledged_at)
        await_pledges(lobby, now);
    else if (is_worn_out(lobby))
        renew(lobby, own->ready_at != 0, now);
    else if (own->ready_at && now >= lobby->seating.starts_at &&
             roster_has(&lobby->seating.roster, own->id))
        pledge(lobby, now);
}

void lobby_set_ready(Lobby *lobby, bool is_ready, WallTime now)
{
    if (!lobby->own.ticket.pledged_at)
        own_ticket_say_ready(&lobby->own, is_ready ? now : 0);
}

void lobby_set_bots(Lobby *lobby, Bots bots, WallTime now)
{
    if (!lobby->own.ticket.pledged_at)
        own_ticket_ask_for_bots(&lobby->own, bots, now);
}

void lobby_publish(Lobby *lobby, const MoveList *moves, bool has_given_up)
{
    char line[MOVE_TEXT_SIZE];

    if (lobby->has_given_up)
        return;
    for (; lobby->published < moves->count; lobby->published++) {
        record_format_move(lobby->room.rules, moves->items[lobby->published], line);
        own_ticket_write(&lobby->own, line);
    }
    if (has_given_up)
        own_ticket_write(&lobby->own, TICKET_GAVE_UP);
    lobby->has_given_up = has_given_up;
    own_ticket_touch(&lobby->own, wall_now());
    if (own_ticket_is_taken(&lobby->own))
        lobby->state = LOBBY_TAKEN;
}

void lobby_end_race(Lobby *lobby, bool wants_rematch)
{
    lobby->has_given_up = false;
    lobby->state = LOBBY_WAITING;
    if (wants_rematch) {
        renew(lobby, true, wall_now());
        lobby_update(lobby, wall_now());
    }
}
