#include "match/race.h"

#include <time.h>

#include "core/text.h"

enum {
    LEAD_MARGIN = 2, /* in percent of the line, so that two who are level make no news */
    LEAD_NEWS_EVERY = 4000,
    NEAR = 90, /* percent */
};

Match race_match(const Setup *setup, Instant now)
{
    struct timespec wall;

    clock_gettime(CLOCK_REALTIME, &wall);

    Instant since_start = (wall.tv_sec - setup->started) * 1000 + wall.tv_nsec / 1000000;
    return match_new(CLOCK_WALL, since_start - (instant_now() - now), now);
}

bool race_is_running(const Setup *setup)
{
    return race_match(setup, instant_now()).time < racing_limit(setup);
}

int64_t race_next_start(void)
{
    struct timespec wall;

    clock_gettime(CLOCK_REALTIME, &wall);
    return wall.tv_sec + RACE_COUNTDOWN + 1;
}

static Racer *add_racer(Race *race, const char *name, Lane *lane)
{
    Racer *racer = &race->racers[race->count++];

    *racer = (Racer){.lane = lane, .place = 1};
    text_format(racer->name, sizeof racer->name, "%s", name);
    return racer;
}

void race_open(Race *race, Match *match, const Setup *setup, const char *own_name)
{
    *race = (Race){.setup = *setup, .match = match};
    if (match->count > 0)
        race->own = add_racer(race, own_name, &match->lanes[0]);
}

void race_close(Race *race)
{
    for (int i = 0; i < race->count; i++)
        game_free(&race->games[i]);
}

Racer *race_add(Race *race, const char *name, const Setup *setup, Source source)
{
    Game *game = &race->games[race->count];

    game_start(game, setup);
    return add_racer(race, name, match_add(race->match, (Lane){.game = game, .source = source}));
}

static bool is_person(const Racer *racer)
{
    return racer->lane->source.kind == SOURCE_KEYBOARD || racer->lane->source.kind == SOURCE_FEED;
}

/* The clock runs out on a racer who went silent just as it would have on their own screen. */
static void end_if_late(const Race *race, const Racer *racer)
{
    PlayTime limit = racing_limit(&race->setup);
    Lane *lane = racer->lane;

    if (lane->source.kind == SOURCE_FEED && lane->due > race->match->time && !racer->has_left &&
        race->match->time >= limit + RACE_GRACE) {
        game_play(lane->game, (Move){.time = limit, .verb = VERB_WAIT}, NULL);
        lane->due = NEVER;
    }
}

static RacerStatus find_status(const Race *race, const Racer *racer)
{
    const Lane *lane = racer->lane;

    if (racer->progress >= race->setup.line)
        return RACER_FINISHED;
    if (lane->game->state.status != STATUS_PLAYING)
        return racer_time(racer) >= racing_limit(&race->setup) ? RACER_TIMED_OUT : RACER_OUT;
    if (racer->has_left)
        return RACER_LEFT;
    return is_person(racer) || lane->due != NEVER ? RACER_RACING : RACER_OUT;
}

static bool is_ahead(const Racer *a, const Racer *b)
{
    if (a->status == RACER_FINISHED && b->status == RACER_FINISHED)
        return racer_time(a) < racer_time(b);
    return a->progress > b->progress;
}

static void find_places(Race *race)
{
    for (int i = 0; i < race->count; i++) {
        race->racers[i].place = 1;
        for (int j = 0; j < race->count; j++)
            race->racers[i].place += is_ahead(&race->racers[j], &race->racers[i]);
    }
}

static News tell_of_leader(Race *race)
{
    const Racer *order[RACERS_MAX];
    int64_t line = race->setup.line;

    race_order(race, order);
    if (race->count < 2 || order[0]->status != RACER_RACING)
        return (News){NEWS_NONE, NULL};
    if (!race->is_near_told && order[0]->progress >= line * NEAR / 100) {
        race->is_near_told = true;
        return (News){NEWS_NEAR, order[0]};
    }
    if (order[0] == race->leader || race->match->time < race->led_at + LEAD_NEWS_EVERY ||
        order[0]->progress - order[1]->progress <= line * LEAD_MARGIN / 100)
        return (News){NEWS_NONE, NULL};
    race->leader = order[0];
    race->led_at = race->match->time;
    return (News){NEWS_LEAD, order[0]};
}

bool race_has_people(const Race *race)
{
    for (int i = 0; i < race->count; i++)
        if (is_person(&race->racers[i]) && race->racers[i].status == RACER_RACING)
            return true;
    return false;
}

News race_update(Race *race)
{
    News news = {NEWS_NONE, NULL};

    for (Racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        RacerStatus before = racer->status;

        end_if_late(race, racer);
        racer->progress = min_int(racing_progress(racer->lane->game), race->setup.line);
        racer->status = find_status(race, racer);

        NewsKind kind = racer->status == RACER_FINISHED ? NEWS_FINISH : NEWS_OUT;
        if (racer->status != before && racer->status != RACER_RACING && kind > news.kind)
            news = (News){kind, racer};
    }
    find_places(race);
    /* Nobody should have to wait for bots and ghosts. */
    if (!race_has_people(race))
        race->match->policy = CLOCK_FLAT_OUT;
    return news.kind == NEWS_NONE ? tell_of_leader(race) : news;
}

bool race_is_over(const Race *race)
{
    for (int i = 0; i < race->count; i++)
        if (race->racers[i].status == RACER_RACING)
            return false;
    return true;
}

const Racer *race_winner(const Race *race)
{
    const Racer *order[RACERS_MAX] = {0};

    race_order(race, order);
    return race->count > 1 && order[1]->place == 1 ? NULL : order[0];
}

void race_order(const Race *race, const Racer *order[RACERS_MAX])
{
    int count = 0;

    for (int place = 1; place <= race->count; place++)
        for (int i = 0; i < race->count; i++)
            if (race->racers[i].place == place)
                order[count++] = &race->racers[i];
}
