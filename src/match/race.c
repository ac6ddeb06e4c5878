#include "match/race.h"

enum { NEAR = 90 /* percent of the line */ };

static Racer *add_racer(Race *race, const Rival *rival, Lane *lane)
{
    Racer *racer = &race->racers[race->count];
    int twins = 0;

    for (int i = 0; i < race->count; i++)
        twins += rival_equals(&race->racers[i].rival, rival);
    *racer = (Racer){*rival, rival_name(rival, twins), lane, .place = 1};
    race->count++;
    return racer;
}

void race_open(Race *race, Match *match, const Setup *setup, const Rival *self)
{
    *race = (Race){.setup = *setup, .match = match, .bots_stop_at = NEVER};
    if (match->count > 0)
        race->own = add_racer(race, self, &match->lanes[0]);
}

void race_close(Race *race)
{
    for (int i = 0; i < race->count; i++)
        game_free(&race->games[i]);
}

Racer *race_add(Race *race, const Rival *rival, const Setup *setup, Source source)
{
    Game *game = &race->games[race->count];

    game_start(game, setup);
    return add_racer(race, rival, match_add(race->match, (Lane){.game = game, .source = source}));
}

static bool is_person(const Racer *racer)
{
    return racer->rival.kind == RIVAL_PLAYER;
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
    if (racer->rival.kind == RIVAL_GHOST && lane->due == NEVER)
        return RACER_OUT;
    return racer->is_away ? RACER_AWAY : RACER_RACING;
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

bool race_is_over(const Race *race)
{
    for (int i = 0; i < race->count; i++)
        if (is_person(&race->racers[i]) && race->racers[i].status == RACER_RACING)
            return false;
    return true;
}

/*
 * Nobody should have to wait for bots. If a person has finished, they stay where they were when the
 * last person stopped. Otherwise they run to their end, so that giving up early wins nothing.
 */
static Instant find_bots_stop(const Race *race)
{
    bool has_finisher = false;
    Instant last = 0;

    if (!race_is_over(race))
        return NEVER;
    for (const Racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        if (is_person(racer)) {
            has_finisher |= racer->status == RACER_FINISHED;
            last = later(last, racer_time(racer));
        }
    }
    return has_finisher ? last : racing_limit(&race->setup);
}

/* A ghost's time is known already, so it always runs to its end. */
static void stop_or_restart(Race *race, const Racer *racer)
{
    bool is_over = race->bots_stop_at != NEVER;
    Instant until = !is_over                           ? race->match->time
                    : racer->rival.kind == RIVAL_GHOST ? racing_limit(&race->setup)
                                                       : race->bots_stop_at;
    Lane *lane = racer->lane;

    match_seek(race->match, lane, racer_time(racer) > until ? 0 : lane->game->played);
    while (lane->due <= until)
        match_step(race->match, lane);
    if (is_over)
        lane->due = NEVER;
}

static void update_racer(const Race *race, Racer *racer, News *news)
{
    int near = (int)((int64_t)race->setup.line * NEAR / 100);
    Racer before = *racer;
    NewsKind kind = NEWS_NONE;

    end_if_late(race, racer);
    racer->progress = min_int(racing_progress(racer->lane->game), race->setup.line);
    racer->status = find_status(race, racer);
    if (racer->status == RACER_RACING && before.progress < near && racer->progress >= near)
        kind = NEWS_NEAR;
    else if (racer->status != RACER_RACING && racer->status != before.status)
        kind = racer->status == RACER_FINISHED ? NEWS_FINISH : NEWS_OUT;
    if (kind > news->kind)
        *news = (News){kind, racer};
}

News race_update(Race *race)
{
    Racer *end = race->racers + race->count;
    News news = {NEWS_NONE, NULL};

    for (Racer *racer = race->racers; racer < end; racer++)
        update_racer(race, racer, &news);
    if (race->bots_stop_at != find_bots_stop(race)) {
        race->bots_stop_at = find_bots_stop(race);
        for (Racer *racer = race->racers; racer < end; racer++) {
            if (!is_person(racer)) {
                stop_or_restart(race, racer);
                update_racer(race, racer, &(News){0});
            }
        }
    }
    find_places(race);
    return news;
}

/* One who has finished need only be sure that nobody finished earlier. */
static bool is_decided_against(const Race *race, const Racer *racer)
{
    const Racer *own = race->own;

    if (own->status == RACER_FINISHED && racer->lane->due > racer_time(own) &&
        race->match->time >= racer_time(own) + RACE_GRACE)
        return true;
    return !is_person(racer) ? race_is_over(race) : racer->status > RACER_AWAY;
}

Placing race_placing(const Race *race)
{
    Placing placing = {.place = (uint32_t)race->own->place};

    for (int i = 1; i < race->count; i++) {
        const Racer *rival = &race->racers[i];

        if (race->own->status <= RACER_AWAY || !is_decided_against(race, rival))
            return (Placing){0};
        placing.won |= (uint32_t)(rival->place > race->own->place) << (i - 1);
        placing.lost |= (uint32_t)(rival->place < race->own->place) << (i - 1);
    }
    return placing;
}

const Racer *race_winner(const Race *race)
{
    const Racer *order[RACERS_MAX] = {0};

    race_order(race, order);
    return race->count > 1 && order[1]->place == 1 ? NULL : order[0];
}

static int by_place_and_name(const void *left, const void *right)
{
    const Racer *a = *(const Racer *const *)left, *b = *(const Racer *const *)right;

    return a->place != b->place ? ORDER(a->place, b->place) : strcmp(a->name.text, b->name.text);
}

void race_order(const Race *race, const Racer *order[RACERS_MAX])
{
    for (int i = 0; i < race->count; i++)
        order[i] = &race->racers[i];
    qsort(order, (size_t)race->count, sizeof(const Racer *), by_place_and_name);
}
