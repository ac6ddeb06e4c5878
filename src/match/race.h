/*
 * A race: a match that nothing stops, with names, places and news. The places follow from the
 * racers' moves and the time alone, so all who replay the same moves find the same podium.
 */
#ifndef MATCH_RACE_H
#define MATCH_RACE_H

#include "core/racing.h"
#include "match/match.h"

enum { RACE_GRACE = 1500 /* how long a move may take to reach the others, in milliseconds */ };

typedef enum {
    RACER_RACING,
    RACER_AWAY, /* nobody waits for them, but they can come back until the limit */
    RACER_FINISHED,
    RACER_OUT,
    RACER_TIMED_OUT,
    RACER_LEFT,
} RacerStatus;

typedef struct {
    Rival rival;
    Label name; /* "ada", "expert bot" or "ada's ghost" */
    Lane *lane;
    bool has_left, is_away; /* the caller says so of a person */

    /* race_update keeps the rest. */
    RacerStatus status;
    int progress;
    int place; /* from 1; equals share one */
} Racer;

/* Later kinds matter more. */
typedef enum { NEWS_NONE, NEWS_NEAR, NEWS_OUT, NEWS_FINISH } NewsKind;

typedef struct {
    NewsKind kind;
    const Racer *racer;
} News;

/* It holds pointers into itself, so it must stay where it is. */
typedef struct {
    Setup setup;
    Match *match;
    int count;
    Racer racers[RACERS_MAX];
    Racer *own; /* the first of them, or NULL for a watcher */

    /* The rest is private. */
    Game games[RACERS_MAX];
    Instant bots_stop_at; /* or NEVER while a person is racing */
} Race;

/* If the match has a lane already, that is the player's own, and the player is `self`. */
void race_open(Race *race, Match *match, const Setup *setup, const Rival *self);
void race_close(Race *race);

/* `setup` is the race's own, but for a ghost. There must be room. */
Racer *race_add(Race *race, const Rival *rival, const Setup *setup, Source source);

/* Follows match_run. Works out the places, and returns the best of what is new. */
News race_update(Race *race);

/* Whether no person is racing. It goes on again if one who is away comes back. */
bool race_is_over(const Race *race);

/* How the player did against each rival, or zeroes while that can still change. */
Placing race_placing(const Race *race);

/* The one racer in first place, or NULL. */
const Racer *race_winner(const Race *race);

/* The racers by place, and then by name. */
void race_order(const Race *race, const Racer *order[RACERS_MAX]);

static inline PlayTime racer_time(const Racer *racer)
{
    return racer->lane->game->state.clock;
}

#endif
