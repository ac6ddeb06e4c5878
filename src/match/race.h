/* A race: a match on the wall clock, with names, places and news. Every place comes from replay. */
#ifndef MATCH_RACE_H
#define MATCH_RACE_H

#include "core/racing.h"
#include "match/match.h"

enum {
    RACERS_MAX = LANES_MAX,
    RACER_NAME_SIZE = 64,
    RACE_COUNTDOWN = 3, /* seconds */
    RACE_GRACE = 1500,  /* how long past the limit a feed's last moves are waited for */
};

typedef enum { RACER_RACING, RACER_FINISHED, RACER_OUT, RACER_TIMED_OUT, RACER_LEFT } RacerStatus;

typedef struct {
    char name[RACER_NAME_SIZE]; /* printable ASCII */
    Lane *lane;
    bool has_left; /* set it for one who gave up, so that nobody waits for them */

    /* race_update keeps the rest. */
    RacerStatus status;
    int progress;
    int place; /* from 1; equals share one */
} Racer;

/* Later kinds matter more. */
typedef enum { NEWS_NONE, NEWS_LEAD, NEWS_NEAR, NEWS_OUT, NEWS_FINISH } NewsKind;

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
    Racer *own; /* NULL for a watcher */

    /* The rest is private. */
    Game games[RACERS_MAX];
    const Racer *leader; /* as last announced */
    Instant led_at;
    bool is_near_told;
} Race;

/* A match whose clock shows 0 at `setup->started`, in every process on the host. */
Match race_match(const Setup *setup, Instant now);

/* Whether its limit is still to come. */
bool race_is_running(const Setup *setup);

/* The first whole second that leaves time for the countdown. */
int64_t race_next_start(void);

/* If the match has a lane already, that is the player's own, and is called `own_name`. */
void race_open(Race *race, Match *match, const Setup *setup, const char *own_name);
void race_close(Race *race);

/* `setup` is the race's own, but for a ghost. There must be room. */
Racer *race_add(Race *race, const char *name, const Setup *setup, Source source);

/* Follows match_run. Works out the places, and returns the best of what is new. */
News race_update(Race *race);

/* Whether any but bots and ghosts are still racing. Once none is, the match runs flat out. */
bool race_has_people(const Race *race);

/* Whether every place is settled. */
bool race_is_over(const Race *race);

/* The one racer in first place, or NULL. */
const Racer *race_winner(const Race *race);

/* The racers by place, and then as they were added. */
void race_order(const Race *race, const Racer *order[RACERS_MAX]);

static inline PlayTime racer_time(const Racer *racer)
{
    return racer->lane->game->state.clock;
}

#endif
