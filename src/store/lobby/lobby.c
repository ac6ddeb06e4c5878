#include "store/lobby/lobby.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "core/racing.h"
#include "core/seed.h"
#include "modes/modes.h"
#include "store/lobby/race_copy.h"

/* From the terms to the start, which leaves the others time to copy them. */
enum { LEAD_TIME = RACE_COUNTDOWN + 400 };

static bool has_file(const Lobby *lobby)
{
    return lobby->own.stance != STANCE_OUT && room_can_open(lobby->store);
}

static bool write_ticket(const Lobby *lobby)
{
    char text[TICKET_SIZE];

    ticket_format(&lobby->own, text);
    return pwrite(lobby->fd, text, sizeof text, 0) == sizeof text;
}

static void drop_ticket(Lobby *lobby, const char *failure)
{
    if (has_file(lobby)) {
        if (file_is_at(lobby->fd, lobby->path.text))
            unlink(lobby->path.text);
        file_close(&lobby->fd);
    }
    lobby->own.stance = STANCE_OUT;
    lobby->failure = failure;
}

/* The new file takes the place of any that the same person has in another terminal. */
static void take_ticket(Lobby *lobby)
{
    HostAccount self = shared_join(lobby->store);
    Path name = path_in(LOBBY_FOLDER, "@%s", ticket_own_player(lobby->store).text), draft;

    shared_make_parents(&self, name.text);
    lobby->path = shared_own_path(&self, name.text);
    lobby->fd = shared_create(&self, '+', &draft);
    lobby->knocks = 0;
    if (lobby->fd >= 0 && write_ticket(lobby) && fchmod(lobby->fd, PUBLIC_FILE) == 0 &&
        rename(draft.text, lobby->path.text) == 0)
        return;
    if (lobby->fd >= 0)
        unlink(draft.text);
    drop_ticket(lobby, "The shared folder has no room for a race.");
}

static void name_self(Lobby *lobby)
{
    Ticket *own = &lobby->own;

    own->person = ticket_self(lobby->store);
    own->room = room_mark(lobby->room, &own->person);
    own->is_held = true;
}

void lobby_set_stance(Lobby *lobby, Stance stance, Instant now)
{
    bool had_file = has_file(lobby);

    if (stance == STANCE_OUT) {
        drop_ticket(lobby, NULL);
        return;
    }
    name_self(lobby);
    lobby->failure = NULL;
    lobby->own.stance = stance;
    lobby->own.since = lobby->own.alive_at = now;
    if (had_file)
        write_ticket(lobby);
    else if (has_file(lobby))
        take_ticket(lobby);
}

static void copy_terms(Lobby *lobby, const Ticket *ticket, Stance stance, Instant now)
{
    lobby->own.rules = ticket->rules;
    lobby->own.terms = ticket->terms;
    lobby_set_stance(lobby, stance, now);
}

void lobby_rejoin(Lobby *lobby, const Setup *setup, Instant now)
{
    Ticket known = {.rules = mode_form(setup->rules, FORM_ORDINARY), .terms.seed = setup->seed};

    lobby_update(lobby, now, false);
    for (size_t i = 0; i < lobby->tickets.count; i++)
        if (lobby->tickets.items[i].terms.seed == setup->seed)
            known = lobby->tickets.items[i];
    copy_terms(lobby, &known, STANCE_RACING, now);
}

/* Lower comes first in the lobby. */
typedef enum { TIER_READY, TIER_PRESENT, TIER_ELSEWHERE, TIER_UNSEATED } Tier;

static Tier tier_of(const Ticket *ticket)
{
    if (!ticket->is_held || ticket->stance == STANCE_RACING)
        return TIER_UNSEATED;
    if (ticket->stance >= STANCE_READY)
        return TIER_READY;
    return ticket->stance == STANCE_PRESENT ? TIER_PRESENT : TIER_ELSEWHERE;
}

static int by_seat(const void *left, const void *right)
{
    const Ticket *a = left, *b = right;

    if (tier_of(a) != tier_of(b))
        return ORDER(tier_of(a), tier_of(b));
    return a->since != b->since ? ORDER(a->since, b->since)
                                : strcmp(a->person.name, b->person.name);
}

static bool is_own(const Lobby *lobby, const Ticket *ticket)
{
    return rival_equals(&ticket->person, &lobby->own.person);
}

/* Each person comes once, and a ticket that is not live counts as let go. */
static void seat_people(Lobby *lobby, const Tickets *read, Instant now)
{
    Tickets *tickets = &lobby->tickets;
    Bots *bots = &lobby->own.bots;

    tickets->count = 0;
    lobby->ready = lobby->seated = lobby->rival_count = 0;
    lobby->rival = NULL;
    if (lobby->own.stance != STANCE_OUT)
        LIST_ADD(tickets, lobby->own);
    for (size_t i = 0; i < read->count; i++) {
        Ticket ticket = read->items[i];
        bool is_new = !is_own(lobby, &ticket);

        for (size_t j = 0; j < tickets->count; j++)
            is_new &= !rival_equals(&tickets->items[j].person, &ticket.person);
        ticket.is_held = ticket_is_live(&ticket, now);
        if (is_new)
            LIST_ADD(tickets, ticket);
        if (is_new && tier_of(&ticket) <= TIER_PRESENT && ticket.bots.asked_at > bots->asked_at &&
            ticket.bots.asked_at <= now)
            *bots = ticket.bots;
    }
    LIST_SORT(tickets, by_seat);
    for (size_t i = 0; i < tickets->count && tier_of(&tickets->items[i]) != TIER_UNSEATED; i++) {
        const Ticket *ticket = &tickets->items[lobby->seated++];

        lobby->ready += tier_of(ticket) == TIER_READY;
        if (ticket->stance >= STANCE_AWAY && !is_own(lobby, ticket) && lobby->rival_count++ == 0)
            lobby->rival = ticket;
    }
}

int lobby_bot_count(const Lobby *lobby)
{
    return clamp_int(RACERS_MAX - lobby->seated, 0, lobby->own.bots.count);
}

static Instant find_start(const Lobby *lobby)
{
    const Ticket *seats = lobby->tickets.items;
    int people = min_int(lobby->ready, RACERS_MAX);
    Instant asked_at = lobby->own.bots.asked_at;

    if (people == 0 || people + lobby_bot_count(lobby) < 2)
        return NEVER;

    /* Someone who keeps changing their mind is waited for no longer than someone never ready. */
    Instant enough_at = people > 1 ? seats[1].since : later(seats[0].since, asked_at);
    if (people == min_int(lobby->seated, RACERS_MAX))
        return earlier(later(seats[people - 1].since, asked_at) + LOBBY_SETTLE,
                       enough_at + LOBBY_PATIENCE);
    return enough_at + (tier_of(&seats[people]) == TIER_PRESENT ? LOBBY_PATIENCE : LOBBY_CALL);
}

static void write_terms(Lobby *lobby, Instant now)
{
    Terms *terms = &lobby->own.terms;

    *terms = (Terms){seed_random(), time(NULL) + LEAD_TIME / 1000, .start = now + LEAD_TIME};
    for (int i = 0; i < lobby->ready; i++)
        rivals_add(&terms->racers, lobby->tickets.items[i].person);
    for (int i = 0; i < lobby_bot_count(lobby); i++)
        rivals_add(&terms->racers, rival_new(RIVAL_BOT, skill_names[lobby->own.bots.skill]));
    lobby_set_stance(lobby, STANCE_PLEDGED, now);
}

/* Another's ticket of that stance, whose terms name the player and start within those bounds. */
static const Ticket *find_terms(const Lobby *lobby, Stance stance, Instant earliest, Instant latest)
{
    for (size_t i = 0; i < lobby->tickets.count; i++) {
        const Ticket *ticket = &lobby->tickets.items[i];
        const Terms *terms = &ticket->terms;

        if (ticket->is_held && ticket->stance == stance && terms->start > earliest &&
            terms->start <= latest && terms->seed != lobby->own.terms.seed &&
            rivals_find(&terms->racers, &lobby->own.person) >= 0)
            return ticket;
    }
    return NULL;
}

const Ticket *lobby_missed_race(const Lobby *lobby, Instant now)
{
    const Ticket *ticket =
        find_terms(lobby, STANCE_RACING, now - (Instant)RACE_LIMIT * 1000, now + LEAD_TIME);

    if (!ticket)
        return NULL;

    Setup setup = ticket_setup(ticket, NULL);
    return race_copy_start(lobby->store, &setup) ? NULL : ticket;
}

static void await_copies(Lobby *lobby, Instant now)
{
    Ticket *own = &lobby->own;
    int missing = rivals_count(&own->terms.racers, RIVAL_PLAYER) - 1;

    for (size_t i = 0; i < lobby->tickets.count; i++)
        missing -= !is_own(lobby, &lobby->tickets.items[i]) &&
                   ticket_has_same_terms(&lobby->tickets.items[i], own);
    if (missing <= 0) {
        lobby_set_stance(lobby, STANCE_RACING, now);
    } else if (now >= own->since + PLEDGE_PATIENCE) {
        own->terms = (Terms){0};
        lobby_set_stance(lobby, STANCE_READY, now);
    }
}

/* `now` was read before the tickets, so terms may be a little newer. */
static void agree(Lobby *lobby, Instant now)
{
    const Ticket *ticket;

    if (lobby->own.stance != STANCE_PLEDGED && (ticket = lobby_missed_race(lobby, now)))
        copy_terms(lobby, ticket, STANCE_RACING, now);
    if (lobby->own.stance == STANCE_READY) {
        ticket = find_terms(lobby, STANCE_PLEDGED, now + LEAD_TIME - PLEDGE_PATIENCE,
                            now + LEAD_TIME + LOBBY_SETTLE);
        if (ticket)
            copy_terms(lobby, ticket, STANCE_PLEDGED, now);
        else if (now >= lobby->starts_at && is_own(lobby, lobby->tickets.items))
            write_terms(lobby, now);
    }
    if (lobby->own.stance == STANCE_PLEDGED)
        await_copies(lobby, now);
}

/* A ticket that was swept away while its process was stopped is taken again. */
static void renew_ticket(Lobby *lobby)
{
    if (file_is_at(lobby->fd, lobby->path.text)) {
        write_ticket(lobby);
    } else if (access(lobby->path.text, F_OK) == 0) {
        drop_ticket(lobby, "You have joined the lobby from another terminal.");
    } else {
        file_close(&lobby->fd);
        take_ticket(lobby);
    }
}

void lobby_update(Lobby *lobby, Instant now, bool is_reachable)
{
    Tickets read = {0};

    name_self(lobby);
    lobby->own.alive_at = is_reachable ? now : 0;
    if (has_file(lobby))
        renew_ticket(lobby);
    lobby->has_knock = false;
    if (room_can_open(lobby->store) && lobby->own.stance != STANCE_RACING) {
        int64_t knocks = room_read(lobby->store, lobby->room, now, &read);

        lobby->has_knock = lobby->knocks != 0 && knocks != lobby->knocks;
        lobby->knocks = knocks;
    }
    seat_people(lobby, &read, now);
    LIST_FREE(&read);
    lobby->starts_at = find_start(lobby);
    if (has_file(lobby) && is_reachable && tier_of(&lobby->own) <= TIER_PRESENT)
        agree(lobby, now);
}

const Rules *lobby_game(const Lobby *lobby)
{
    return lobby->ready > 0 ? lobby->tickets.items[0].rules : lobby->own.rules;
}

void lobby_close(Lobby *lobby)
{
    drop_ticket(lobby, NULL);
    LIST_FREE(&lobby->tickets);
    *lobby = (Lobby){.store = lobby->store};
}
