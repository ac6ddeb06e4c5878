/*
 * What is known of the way to the terminal. A write says nothing of it, since sshd buffers without
 * limit; but a terminal tells where its cursor is only once it has drawn all that came before the
 * query. The quickest answers give the round trip, and any time beyond that is backlog.
 *
 * Each query has a tag, which its answer repeats, so an answer that is lost shifts no other.
 *
 * This file only reckons: the loop tells it the time, and does the asking and the reading.
 */
#ifndef UI_TERMINAL_LINK_H
#define UI_TERMINAL_LINK_H

#include "ui/input/input.h"

enum { QUERIES_MAX = 32, LINK_LONGEST_PARTING = 5000 };

/* A terminal that has never answered counts as live. */
typedef enum { LINK_LIVE, LINK_LATE, LINK_SILENT } LinkHealth;

typedef struct {
    int tag;         /* below QUERIES_MAX; the first query's is 0 */
    bool is_receipt; /* it follows a frame that is awaited */
    Instant asked_at;
    int bytes; /* of the frame just before it */
    int load;  /* those, and all others that were still on their way */
} Query;

typedef struct {
    LinkHealth health;
    bool is_answering;
    bool has_news; /* the health has changed, or an awaited frame has arrived */
    bool wants_receipt, wants_round_trip;
    Instant round_trip;
    int bytes_a_second;
    int slow_answers; /* in a row */
    int unasked_bytes;
    Instant asked_at, answered_at, frame_at, slow_at, give_up_at;
    int tag; /* of the latest query */
    int count;
    Query queries[QUERIES_MAX]; /* unanswered, oldest first */
} Link;

void link_init(Link *link);

/* The first query, which goes before any frame. */
void link_note_greeting(Link *link, Instant now);

/*
 * A frame has been sent, perhaps of no bytes. Returns whether a query must now follow it. While
 * `is_timed`, one does about every second.
 */
bool link_note_frame(Link *link, Instant now, int bytes, bool is_timed);

/* Settles that query and all before it. With a tag that no query has, it settles the oldest. */
void link_note_answer(Link *link, Instant now, int tag);

/* A key or a click has come. If answers do not follow it, they were lost and are given up. */
void link_note_input(Link *link, Instant now);

/*
 * There is nothing to read. Only this makes the health worse, since the fault may be ours. Returns
 * whether to ask again now, in case only the answer was lost.
 */
bool link_note_silence(Link *link, Instant now);

/* Another program may have read the answers. */
void link_forget(Link *link);

/* Until when frames are to be dropped, unless an answer comes first; `now` if they are not. */
Instant link_holds_until(const Link *link, Instant now);

/* When a query is next due, or silence would next mean something; or NEVER. */
Instant link_deadline(const Link *link, bool is_timed);

/* Until when an answer may yet come, which is NEVER from a terminal that is known to answer. */
Instant link_expects_answer_until(const Link *link);

/* Until when a program that began to leave at `since` should wait for the next answer. */
Instant link_parting_deadline(const Link *link, Instant since);

/* Whether an animation would only hold up the frame that matters. */
bool link_is_slow(const Link *link);

/* The next frame is sent whatever the backlog, and is awaited until it has been drawn. */
void link_await_frame(Link *link);
bool link_awaits_frame(const Link *link);

static inline bool link_expects_answer(const Link *link)
{
    return link->is_answering && link->count > 0;
}

#endif
