#include "match/outcomes.h"

#include <time.h>
#include <unistd.h>

#include "core/text.h"
#include "match/entrants.h"
#include "store/load.h"

bool outcomes_write(int fd, const Race *race)
{
    Placing placing = race_placing(race);
    char line[RIVALS_TEXT_SIZE];

    text_format(line, sizeof line, OUTCOMES_KEY " %s\n",
                placing_format(placing, race->count - 1).text);
    return placing.place > 0 && lseek(fd, 0, SEEK_END) > 0 && file_write(fd, line, strlen(line));
}

/* A copy that is missing may have been swept away, and then nothing can be said. */
static bool has_all_moves(const Entrants *entrants)
{
    const Race *race = &entrants->race;
    bool is_late = race->match->time >= racing_limit(&race->setup) + RACE_GRACE;
    bool has_all = true;

    for (const Entrant *at = entrants->people; at < entrants->people + entrants->count; at++)
        has_all &= at->feed.fd >= 0 && (is_late || at->feed.is_closed);
    return has_all;
}

static Placing replay_race(const Store *store, const Setup *setup, int fd, Instant now)
{
    Match match = match_new(CLOCK_STEADY, race_copy_clock(store, setup, now), now);
    Rival self = ticket_self(store);
    Placing placing = {0};
    Entrants entrants;

    entrants_open(&entrants, store, &match, setup, &self, NULL);
    if (has_all_moves(&entrants)) {
        for (int i = 0; i < entrants.count; i++)
            match_seek(&match, entrants.people[i].racer->lane, SIZE_MAX);
        entrants_update(&entrants);
        if (outcomes_write(fd, &entrants.race))
            placing = race_placing(&entrants.race);
    }
    match_free(&match);
    entrants_close(&entrants);
    return placing;
}

static Placing decide(const Store *store, const char *name, Instant now)
{
    struct stat status;
    int fd = file_open_regular(AT_FDCWD, history_path(store, name).text, O_RDWR, &status);
    Placing placing = {0};
    Error error;
    Game game;

    if (fd >= 0 && load_record(fd, status.st_size, &game, NULL, &error)) {
        if (game.placing.place == 0 && rivals_count(&game.setup.rivals, RIVAL_GHOST) == 0 &&
            race_copy_start(store, &game.setup) > 0)
            placing = replay_race(store, &game.setup, fd, now);
        game_free(&game);
    }
    file_close(&fd);
    return placing;
}

Result outcomes_catch_up(History *history, Instant now)
{
    int64_t oldest = time(NULL) - RACE_COPY_KEPT;
    Result last = {0};

    for (size_t i = 0; i < history->games.count; i++) {
        const PastGame *game = &history->games.items[i];

        if (!game->rivals || game->result.placing.place > 0 || game->result.started < oldest)
            continue;

        Placing placing = decide(history->store, game->name, now);
        if (placing.place > 0) {
            last = game->result;
            last.placing = placing;
        }
    }
    if (last.rules) {
        history_refresh(history);
        history_read(history, -1);
    }
    return last;
}
