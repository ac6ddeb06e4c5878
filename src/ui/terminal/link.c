#include "ui/terminal/link.h"

#include <string.h>

#include "core/util.h"

/* In milliseconds. */
enum {
    JITTER = 120,        /* an answer may be this late on a link that keeps up */
    LATENESS = 300,      /* past its time by this much, it is late */
    SILENCE = 1500,      /* with LONGEST_BEAT and a round trip, this makes three seconds */
    SHORTEST_BEAT = 700, /* a query then goes with the clock's own frame, and saves a wakeup */
    LONGEST_BEAT = 1100,
    HELD_FRAME_GAP = 2000,
    GIVING_UP = 5000,
    FIRST_ANSWER = 3000,
    DRAWING_TIME = 20, /* keeps one lucky answer from promising any speed */
};

/* In bytes, and bytes a second. */
enum { BARE = 100, HEAVY = 400, LEAST_SPEED = 1000, FIRST_SPEED = 2000, SLOW_SPEED = 6000 };

enum { UNANSWERED_TRIES = 2, SLOW_ANSWERS = 2 };

/* One slow answer may be chance, but not if there has never been a quick one. */
void link_init(Link *link)
{
    *link = (Link){.bytes_a_second = FIRST_SPEED,
                   .slow_answers = SLOW_ANSWERS - 1,
                   .give_up_at = NEVER,
                   .tag = QUERIES_MAX - 1};
}

static int bytes_on_their_way(const Link *link)
{
    int bytes = 0;

    for (int i = 0; i < link->count; i++)
        bytes += link->queries[i].bytes;
    return bytes;
}

static void ask(Link *link, Instant now, bool is_receipt, int bytes)
{
    link->tag = (link->tag + 1) % QUERIES_MAX;

    Query query = {link->tag, is_receipt, now, bytes, bytes + bytes_on_their_way(link)};
    link->queries[link->count++] = query;
    link->asked_at = now;
    link->unasked_bytes = 0;
    link->wants_round_trip = false;
}

void link_note_greeting(Link *link, Instant now)
{
    ask(link, now, false, 0);
}

static bool wants_query(const Link *link, Instant now, int bytes, bool is_timed)
{
    if (!link->is_answering)
        return link->count < UNANSWERED_TRIES && link->unasked_bytes >= HEAVY;
    if (link->health == LINK_SILENT)
        return bytes > 0 && link->count < QUERIES_MAX - 1; /* the last place is a receipt's */
    if (link->unasked_bytes >= HEAVY)
        return true;
    return link->count == 0 && ((link->wants_round_trip && bytes < BARE) ||
                                (is_timed && now - link->asked_at >= SHORTEST_BEAT));
}

bool link_note_frame(Link *link, Instant now, int bytes, bool is_timed)
{
    if (bytes > 0)
        link->frame_at = now;
    link->unasked_bytes = min_int(link->unasked_bytes + bytes, HEAVY);
    if (link->wants_receipt && !link->is_answering) {
        link->wants_receipt = false;
        link->has_news = true;
    }
    if (link->count == QUERIES_MAX ||
        !(link->wants_receipt || wants_query(link, now, bytes, is_timed)))
        return false;
    ask(link, now, link->wants_receipt, bytes);
    link->wants_receipt = false;
    return true;
}

static void set_health(Link *link, LinkHealth health)
{
    link->has_news |= health != link->health;
    link->health = health;
}

/* A longer round trip is believed slowly, and only of a query that had nothing to wait behind. */
static void measure_round_trip(Link *link, const Query *query, Instant taken)
{
    if (!link->is_answering || taken < link->round_trip)
        link->round_trip = taken;
    else if (query->load < BARE)
        link->round_trip += earlier(taken - link->round_trip, LATENESS) / 2;
}

static void measure_speed(Link *link, const Query *query, Instant now)
{
    Instant backlog = now - query->asked_at - link->round_trip;
    int speed = (int)(query->load * (Instant)1000 / (backlog + DRAWING_TIME));

    link->bytes_a_second = max_int(speed, backlog > JITTER ? LEAST_SPEED : link->bytes_a_second);
    if (speed >= SLOW_SPEED) {
        link->slow_answers = 0;
    } else if (backlog > JITTER && query->asked_at >= link->slow_at) {
        /* All the answers that one hitch holds up count as one. */
        link->slow_at = now;
        link->slow_answers = min_int(link->slow_answers + 1, SLOW_ANSWERS);
        link->wants_round_trip = true; /* in case it is that which has grown */
    }
}

void link_note_answer(Link *link, Instant now, int tag)
{
    int settled = 1;

    if (link->count == 0)
        return;
    for (int i = 0; i < link->count; i++)
        if (link->queries[i].tag == tag)
            settled = i + 1;
    for (int i = 0; i < settled; i++)
        link->has_news |= link->queries[i].is_receipt;

    Query query = link->queries[settled - 1];
    link->count -= settled;
    memmove(link->queries, link->queries + settled, (size_t)link->count * sizeof query);
    now = later(now, query.asked_at);
    measure_round_trip(link, &query, now - query.asked_at);
    if (query.load >= HEAVY)
        measure_speed(link, &query, now);
    link->is_answering = true;
    link->answered_at = now;
    link->give_up_at = NEVER;
    set_health(link, LINK_LIVE);
}

void link_note_input(Link *link, Instant now)
{
    if (link->health == LINK_SILENT)
        link->give_up_at = earlier(link->give_up_at, now + GIVING_UP);
}

/* When the oldest query should be answered, at the speed last seen. */
static Instant answer_due(const Link *link)
{
    const Query *query = &link->queries[0];

    return later(query->asked_at + link->round_trip, link->answered_at) +
           query->bytes * (Instant)1000 / link->bytes_a_second;
}

bool link_note_silence(Link *link, Instant now)
{
    bool was_live = link->health == LINK_LIVE;

    if (!link_expects_answer(link))
        return false;
    if (now >= link->give_up_at) {
        link_forget(link);
        link->is_answering = false;
    } else if (now >= answer_due(link) + LATENESS) {
        set_health(link, now >= answer_due(link) + SILENCE ? LINK_SILENT : LINK_LATE);
    }
    if (!was_live || link->health == LINK_LIVE || link->count > 1)
        return false;
    ask(link, now, false, 0);
    link->queries[1].load = BARE; /* its time tells neither the round trip nor the speed */
    return true;
}

void link_forget(Link *link)
{
    link->has_news |= link_awaits_frame(link);
    link->count = 0;
    link->give_up_at = NEVER;
    set_health(link, LINK_LIVE);
}

/* A long link may have a whole round trip's worth of frames on their way, and still keep up. */
static bool is_backed_up(const Link *link, Instant now)
{
    Instant allowed = link->round_trip + JITTER;

    return link->count == QUERIES_MAX || now - link->queries[0].asked_at > allowed ||
           bytes_on_their_way(link) > link->bytes_a_second * allowed / 1000;
}

/* A silent link still gets a frame now and then, in case it is only the answer that was lost. */
Instant link_holds_until(const Link *link, Instant now)
{
    if (!link_expects_answer(link) || link->wants_receipt || !is_backed_up(link, now))
        return now;
    return later(now, later(answer_due(link) + SILENCE, link->frame_at + HELD_FRAME_GAP));
}

Instant link_deadline(const Link *link, bool is_timed)
{
    if (!link->is_answering)
        return NEVER;
    if (link->count == 0)
        return is_timed ? link->asked_at + LONGEST_BEAT : NEVER;
    if (link->health == LINK_SILENT)
        return link->give_up_at;
    return answer_due(link) + (link->health == LINK_LIVE ? LATENESS : SILENCE);
}

Instant link_expects_answer_until(const Link *link)
{
    if (link->count == 0)
        return 0;
    return link->is_answering ? NEVER : link->queries[0].asked_at + FIRST_ANSWER;
}

/* A key that was typed during a freeze arrives before the answers do, so silence starts afresh. */
Instant link_parting_deadline(const Link *link, Instant since)
{
    if (link->count == 0)
        return since;
    if (!link->is_answering)
        return link_expects_answer_until(link);
    return earlier(later(answer_due(link), since + link->round_trip) + SILENCE,
                   since + LINK_LONGEST_PARTING);
}

bool link_is_slow(const Link *link)
{
    return link->slow_answers == SLOW_ANSWERS;
}

void link_await_frame(Link *link)
{
    link->wants_receipt = true;
}

bool link_awaits_frame(const Link *link)
{
    for (int i = 0; i < link->count; i++)
        if (link->queries[i].is_receipt)
            return true;
    return link->wants_receipt;
}
