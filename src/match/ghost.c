#include "match/ghost.h"

#define TOO_SHORT "this game never gets under way, so it cannot be raced"

/* In seconds. */
enum {
    CLIMB_LENGTH = 150, /* a climb has no usual line, so it is raced to the score at this time */
    SPARE_TIME = 60,    /* the limit is at least this long after the ghost's finish */
};

typedef struct {
    int progress;
    size_t played;
    PlayTime time;
} Reach;

/* A ghost gets no more moves than the racer has in all. */
static bool is_far_enough(const Game *game, Reach best)
{
    const Setup *setup = &game->setup;
    const Racing *racing = racing_of(setup);

    if (racing->turns > 0 && game->turns >= (uint32_t)(racing->turns * racing_tries(setup)))
        return true;
    if (setup_is_climb(setup))
        return best.played > 0 && best.time >= CLIMB_LENGTH * 1000;
    return best.progress >= racing->line;
}

/* Where the ghost first came furthest. */
static Reach find_finish(const Ghost *ghost)
{
    Reach best = {0};
    Game game;

    game_start(&game, &ghost->setup);
    best.progress = racing_progress(&game);
    for (size_t i = 0; i < ghost->moves.count && !is_far_enough(&game, best); i++) {
        Move move = ghost->moves.items[i];

        if (move.time > (RACE_LIMIT_MAX - SPARE_TIME) * 1000 || game_play(&game, move, NULL))
            break;
        if (racing_progress(&game) > best.progress)
            best = (Reach){racing_progress(&game), i + 1, move.time};
    }
    game_free(&game);
    return best;
}

const char *ghost_prepare(Ghost *ghost)
{
    Setup *race = &ghost->race;

    *race = ghost->setup;
    race->origin = ORIGIN_CHOSEN;
    race->given = 0;
    race->rivals = (Rivals){0};
    if (setup_is_puzzle(race))
        return "a puzzle cannot be raced";
    if (setup_is_minute(race))
        return "a minute cannot be raced";
    if (setup_is_race(race))
        return ghost->moves.count > 0 ? NULL : TOO_SHORT;

    Reach finish = find_finish(ghost);
    if (finish.played == 0)
        return TOO_SHORT;
    ghost->moves.count = finish.played;
    race->line =
        setup_is_climb(race) ? finish.progress : min_int(finish.progress, racing_of(race)->line);
    race->limit = max_int(RACE_LIMIT, (int)(finish.time / 1000) + SPARE_TIME);
    return NULL;
}
