#include "store/lobby/agreement.h"

#include <inttypes.h>

#include "core/digest.h"
#include "core/racing.h"
#include "core/seed.h"

/* In milliseconds. */
enum {
    ASLEEP_AFTER = 5000,
    PLEDGES_APART_MAX = PLEDGE_PATIENCE + 1000,
    COUNTDOWN = 4000, /* from the last pledge, less what rounds it to a second */
};

typedef struct {
    const Ticket *ticket;
    WallTime ready_at; /* or NEVER */
} Member;

typedef LIST_OF(Member) Members;

bool agreement_is_waiting(const Ticket *ticket, WallTime now)
{
    return ticket->is_held && !ticket->pledged_at && now - ticket->touched_at < ASLEEP_AFTER;
}

static bool is_calling(const Ticket *ticket, const Ticket *own)
{
    return ticket->is_held && ticket->pledged_at && roster_has(&ticket->roster, own->id);
}

static int by_readiness(const void *left, const void *right)
{
    const Member *a = left, *b = right;

    if (a->ready_at != b->ready_at)
        return ORDER(a->ready_at, b->ready_at);
    return a->ready_at == NEVER ? ORDER(a->ticket->joined_at, b->ticket->joined_at)
                                : ORDER(a->ticket->id, b->ticket->id);
}

static bool has_person(const Members *members, const Ticket *ticket)
{
    for (size_t i = 0; i < members->count; i++)
        if (ticket_is_same_person(members->items[i].ticket, ticket))
            return true;
    return false;
}

/* A line may have been written just after `now` was read, but not long after. */
static bool has_come(WallTime time, WallTime now)
{
    return time > 0 && time <= now + LOBBY_SETTLE;
}

static Members find_members(const Tickets *tickets, const Ticket *own, const Roster *last,
                            WallTime now)
{
    Members members = {0};

    for (size_t i = 0; i < tickets->count; i++) {
        const Ticket *ticket = &tickets->items[i];
        bool is_in = agreement_is_waiting(ticket, now) || is_calling(ticket, own);
        bool is_expected =
            ticket->is_held && ticket->pledged_at && roster_equals(&ticket->roster, last);
        bool is_ready = is_in && has_come(ticket->ready_at, now);

        if ((is_in || is_expected) && !has_person(&members, ticket))
            LIST_ADD(&members, (Member){ticket, is_ready ? ticket->ready_at : NEVER});
    }
    LIST_SORT(&members, by_readiness);
    return members;
}

/* The latest word on bots stands. Returns its time, or 0. */
static WallTime find_bots(const Members *members, WallTime now, Bots *bots)
{
    WallTime asked_at = 0;

    *bots = (Bots){0, SKILL_REGULAR};
    for (size_t i = 0; i < members->count; i++) {
        const Ticket *ticket = members->items[i].ticket;

        if (has_come(ticket->bots_at, now) && ticket->bots_at > asked_at) {
            asked_at = ticket->bots_at;
            *bots = ticket->bots;
        }
    }
    bots->count = clamp_int(ROSTER_MAX - (int)members->count, 0, bots->count);
    return asked_at;
}

static WallTime find_start(const Seating *seating, const Members *members, WallTime bots_at)
{
    int seated = seating->roster.count;

    if (members->count == 0 || seated == 0 || seated + seating->bots.count < 2)
        return NEVER;

    WallTime settled_at = later(members->items[seated - 1].ready_at, bots_at) + LOBBY_SETTLE;
    WallTime enough_at = members->items[seated > 1].ready_at;
    bool are_all_ready = seated == min_int(seating->present, ROSTER_MAX);

    /* Someone who keeps changing their mind is waited for no longer than someone never ready. */
    if (seated == 1)
        enough_at = later(enough_at, bots_at);
    return earlier(are_all_ready ? settled_at : NEVER, enough_at + LOBBY_PATIENCE);
}

/* It may leave out one who has only just become ready, whom its writer may not have seen. */
static bool is_fair(const Roster *roster, const Members *members, WallTime now)
{
    int known = 0;

    for (size_t i = 0; i < members->count; i++) {
        const Member *member = &members->items[i];

        if (roster_has(roster, member->ticket->id))
            known++;
        else if (i < ROSTER_MAX && member->ready_at < now - LOBBY_SETTLE)
            return false;
    }
    return known == roster->count;
}

/* Following the first to pledge brings together those whose views differ a little. */
static void follow_pledge(Seating *seating, const Members *members, const Ticket *own, WallTime now)
{
    WallTime first = NEVER;

    for (size_t i = 0; i < members->count; i++) {
        const Ticket *ticket = members->items[i].ticket;

        if (is_calling(ticket, own) && llabs(now - ticket->pledged_at) < PLEDGE_PATIENCE &&
            ticket->pledged_at < first && is_fair(&ticket->roster, members, now)) {
            first = ticket->pledged_at;
            seating->roster = ticket->roster;
            seating->starts_at = now;
        }
    }
}

Seating agreement_seat(const Tickets *tickets, const Ticket *own, const Roster *last, WallTime now)
{
    Members members = find_members(tickets, own, last, now);
    Seating seating = {.present = (int)members.count};
    WallTime bots_at = find_bots(&members, now, &seating.bots);

    for (size_t i = 0; i < members.count; i++) {
        bool is_ready = members.items[i].ready_at != NEVER;

        seating.ready += is_ready;
        if (i < ROSTER_MAX)
            seating.seats[i] = members.items[i].ticket;
        if (i < ROSTER_MAX && is_ready)
            seating.roster.ids[seating.roster.count++] = members.items[i].ticket->id;
    }
    seating.roster.bots = seating.bots;
    seating.starts_at = find_start(&seating, &members, bots_at);
    follow_pledge(&seating, &members, own, now);
    LIST_FREE(&members);
    return seating;
}

static Heat gather(const Tickets *tickets, const Ticket *ticket)
{
    Heat heat = {.bots = ticket->roster.bots};

    setup_init(&heat.setup, ticket->rules, 0);
    racing_set_up(&heat.setup);
    for (int i = 0; i < ticket->roster.count; i++) {
        const Ticket *racer = tickets_with_id(tickets, ticket->roster.ids[i]);

        if (racer && racer->rules == ticket->rules &&
            roster_equals(&racer->roster, &ticket->roster))
            heat.tickets[heat.count++] = *racer;
    }
    return heat;
}

bool agreement_find_heat(const Tickets *tickets, const Ticket *ticket, Heat *heat)
{
    WallTime first = NEVER, last = 0;
    uint64_t chance = 0;

    *heat = gather(tickets, ticket);
    for (const Ticket *racer = heat->tickets; racer < heat->tickets + heat->count; racer++) {
        first = earlier(first, racer->pledged_at);
        last = later(last, racer->pledged_at);
        chance = digest_of("%" PRIu64 " %" PRIu64, chance, racer->secret);
    }
    heat->setup.seed = seed_from(chance);
    heat->setup.started = (last + COUNTDOWN) / 1000;
    return ticket->pledged_at && heat->count == ticket->roster.count &&
           last - first <= PLEDGES_APART_MAX;
}

Heat agreement_recall_heat(const Tickets *tickets, const Ticket *own)
{
    Heat heat = gather(tickets, own);

    heat.setup.seed = own->seed;
    heat.setup.started = own->started;
    return heat;
}
