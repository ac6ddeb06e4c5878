/*
 * Some games on one clock, each with a source of moves. Playing, watching, replaying, racing and
 * the bot's game for a result are all matches. A screen calls match_run with each input, and sleeps
 * until match_deadline.
 */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "core/instant.h"
#include "match/source.h"

enum { LANES_MAX = RACERS_MAX, USUAL_SPEED = 4 /* in quarters */ };

typedef enum {
    CLOCK_PLAYER,   /* stands still while it is held, and counts only so much of a long thought */
    CLOCK_STEADY,   /* nothing stops it; it is below zero before the start */
    CLOCK_SCALED,   /* runs at a speed, and evens out the gaps between moves */
    CLOCK_FLAT_OUT, /* every move is due as soon as it is known */
} ClockPolicy;

/* A game and its source. */
typedef struct {
    Game *game; /* stays the caller's */
    Source source;
    /* Makes a move in place of game_play, to show or save it too. False if refused. Optional. */
    bool (*play)(void *owner, Move move);
    void *owner;

    /* The match keeps the rest. */
    bool is_closed;   /* its feed has ended */
    bool is_stuck;    /* a move of its source was refused, so it gives no more */
    Instant moved_at; /* on the match's clock */
    Instant due;      /* of its next move, on that clock */
} Lane;

typedef struct {
    ClockPolicy policy;
    Instant time, read_at; /* the clock's time, and the real time at which it was that */
    int speed;
    bool is_held; /* no source's move is made; a `play` may set it */
    Instant poll_at;
    int count;
    Lane lanes[LANES_MAX];
} Match;

/* A match whose clock shows `time` at `now`. */
Match match_new(ClockPolicy policy, Instant time, Instant now);
void match_free(Match *match);

/* `lane.game` must have been started; a bot's must have had no move. */
Lane *match_add(Match *match, Lane lane);

/* Runs the clock up to `now`, and makes the moves that are due, for a few milliseconds at most. */
void match_run(Match *match, Instant now);

/* When it is next to be run, or NEVER. */
Instant match_deadline(const Match *match);

/* The real time at which the clock will show `time`, which may be NEVER. */
Instant match_instant(const Match *match, Instant time);

/* Whether no source has a move left to give. */
bool match_is_over(const Match *match);

/* Makes the keyboard's move, at the clock's time. False if refused. */
bool match_move(Match *match, Lane *lane, Move move);

/* Makes the source's next move, due or not. False if there is none. */
bool match_step(Match *match, Lane *lane);

/* Goes to just after so many of a record's moves, without calling lane->play. */
void match_seek(Match *match, Lane *lane, size_t played);

#endif
