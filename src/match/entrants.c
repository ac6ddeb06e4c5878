#include "match/entrants.h"

static bool poll_feed(void *feed)
{
    race_feed_poll(feed);
    return !((RaceFeed *)feed)->is_closed;
}

static Racer *add_person(Entrants *entrants, const Store *store, const Rival *rival)
{
    Entrant *person = &entrants->people[entrants->count++];
    Race *race = &entrants->race;

    race_feed_open(&person->feed, store, &race->setup, rival);
    race_feed_poll(&person->feed);
    person->held_at = 0;
    person->racer = race_add(
        race, rival, &race->setup,
        (Source){SOURCE_FEED, &person->feed.moves, .poll = poll_feed, .feed = &person->feed});
    return person->racer;
}

void entrants_open(Entrants *entrants, const Store *store, Match *match, const Setup *setup,
                   const Rival *self, const Ghost *ghost)
{
    const Rivals *rivals = &setup->rivals;
    Race *race = &entrants->race;
    uint64_t bots = 0;

    entrants->count = 0;
    race_open(race, match, setup, self);
    if (self && !race->own)
        race->own = add_person(entrants, store, self);
    for (const Rival *rival = rivals->items; rival < rivals->items + rivals->count; rival++) {
        int skill = SKILL_NOVICE;

        if (rival->kind == RIVAL_PLAYER)
            add_person(entrants, store, rival);
        else if (rival->kind == RIVAL_GHOST)
            race_add(race, rival, &ghost->setup, (Source){SOURCE_RECORD, .moves = &ghost->moves});
        else if (option_parse(&skill_option, rival->name, &skill))
            race_add(race, rival, setup,
                     (Source){SOURCE_BOT, .skill = (Skill)skill, .character = bots++});
    }
}

/* A wait is only the clock's doing. */
static Instant last_moved_at(const MoveList *moves)
{
    for (size_t i = moves->count; i-- > 0;)
        if (moves->items[i].verb != VERB_WAIT)
            return moves->items[i].time;
    return 0;
}

News entrants_update(Entrants *entrants)
{
    Instant now = entrants->race.match->time;

    for (Entrant *person = entrants->people; person < entrants->people + entrants->count;
         person++) {
        Racer *racer = person->racer;
        Instant moved_at = last_moved_at(&person->feed.moves);
        /* What they did before they went still counts. */
        bool is_played = racer->lane->due == NEVER;

        if (person->feed.is_held)
            person->held_at = now;
        racer->has_left = racer->lane->is_stuck || (is_played && person->feed.is_closed);
        racer->is_away = is_played && (now - later(person->held_at, moved_at) > CUT_OFF_AFTER ||
                                       now - moved_at > IDLE_AFTER);
        if (now >= racing_limit(&entrants->race.setup) + RACE_GRACE)
            racer->lane->is_closed = true;
    }
    return race_update(&entrants->race);
}

void entrants_close(Entrants *entrants)
{
    race_close(&entrants->race);
    for (; entrants->count > 0; entrants->count--)
        race_feed_close(&entrants->people[entrants->count - 1].feed);
}
