#include "ui/race/entrants.h"

#include <assert.h>

#include "core/text.h"

static_assert((int)ROSTER_MAX <= (int)RACERS_MAX, "a race must have room for a roster");

static bool poll_feed(void *context)
{
    RaceFeed *feed = context;

    race_feed_poll(feed, wall_now());
    return !feed->is_closed;
}

Label entrants_bot_name(int index)
{
    Label name = {""};

    text_format(name.text, sizeof name.text, "bot %d", index + 1);
    return name;
}

void entrants_open(Entrants *entrants, Race *race, const Room *room, const Heat *heat,
                   const Ticket *own)
{
    Bots bots = heat->bots;

    for (const Ticket *ticket = heat->tickets; ticket < heat->tickets + heat->count; ticket++) {
        if (own && ticket->id == own->id)
            continue;

        RaceFeed *feed = &entrants->feeds[entrants->count];
        race_feed_open(feed, room, ticket, &heat->setup);
        entrants->racers[entrants->count++] =
            race_add(race, ticket_holder(room->store, ticket).text, &heat->setup,
                     (Source){SOURCE_FEED, &feed->moves, .poll = poll_feed, .feed = feed});
    }
    for (int i = 0; i < bots.count; i++)
        race_add(race, entrants_bot_name(i).text, &heat->setup,
                 (Source){SOURCE_BOT, .skill = bots.skill, .character = (uint64_t)i});
}

void entrants_update(const Entrants *entrants)
{
    for (int i = 0; i < entrants->count; i++) {
        const Lane *lane = entrants->racers[i]->lane;

        /* What they did before they went still counts. */
        entrants->racers[i]->has_left =
            lane->is_stuck || (race_feed_is_absent(&entrants->feeds[i]) && lane->due == NEVER);
    }
}

void entrants_close(Entrants *entrants)
{
    for (; entrants->count > 0; entrants->count--)
        race_feed_close(&entrants->feeds[entrants->count - 1]);
}
