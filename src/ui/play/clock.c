#include "ui/play/clock.h"

#define IDLE_WORDS "Paused: are you there?"

enum {
    IDLE_PAUSE = 10000,
    PUZZLE_IDLE_PAUSE = 5 * 60000,
    PUZZLE_GLANCE = 30000, /* a match counts only so much of one long wait */
    STALL = 1000,          /* waking this late means that output, or the process, was held up */
    WAITING_GLANCE = 500,  /* so that a stall is also noticed while the clock waits */
};

bool clock_counts(const Game *game)
{
    return game_is_timed(game) ||
           (setup_is_puzzle(&game->setup) && game->state.status == STATUS_PLAYING &&
            kind_is_of_a_day(setup_kind(&game->setup)));
}

Clock clock_new(const Game *game, Instant now)
{
    if (!game_is_timed(game))
        return (Clock){.input_at = now};
    return (Clock){.pause = game->played == 0 ? "Ready?" : "Paused"};
}

PlayTime clock_next_change(const Game *game)
{
    const View *view = mode_view(game->setup.rules);
    PlayTime due = game_deadline(game);

    if (due != PLAY_TIME_NEVER && view->next_beat && view->next_beat(&game->state) < due)
        return view->next_beat(&game->state);
    return due;
}

bool clock_is_held(const Clock *clock, const Player *player)
{
    return clock->pause || (game_is_timed(&player->game) &&
                            (clock->is_waiting || animation_stops_clock(&player->animation)));
}

Instant clock_deadline(const Clock *clock, const Player *player)
{
    if (!clock_counts(&player->game) || clock->pause || animation_stops_clock(&player->animation))
        return NEVER;
    if (!game_is_timed(&player->game))
        return player->ui->now + PUZZLE_GLANCE;
    return clock->is_waiting ? player->ui->now + WAITING_GLANCE : clock->input_at + IDLE_PAUSE;
}

/* A late answer only holds the time, so a hitch costs no pause and a freeze costs little time. */
const char *clock_check(Clock *clock, const Player *player, Match *match, Instant deadline)
{
    Link *link = &player->ui->link;
    Instant now = player->ui->now;

    if (!clock_counts(&player->game) || clock->pause)
        return NULL;
    if (!game_is_timed(&player->game))
        return now - clock->input_at >= PUZZLE_IDLE_PAUSE ? IDLE_WORDS : NULL;
    if (link->health == LINK_SILENT || now - STALL > deadline) {
        clock->has_stalled = true;
        match->is_held = true;
        link_await_frame(link);
        return "Paused: the link stalled";
    }
    clock->is_waiting = link->health == LINK_LATE || link_awaits_frame(link);
    return !match->is_held && now - clock->input_at >= IDLE_PAUSE ? IDLE_WORDS : NULL;
}

bool clock_is_unseen(const Clock *clock, const Player *player)
{
    const Link *link = &player->ui->link;

    return clock->pause &&
           (link->health == LINK_SILENT || (clock->has_stalled && link_awaits_frame(link)));
}

void clock_resume(Clock *clock, const Player *player)
{
    if (!clock->pause)
        return;
    *clock = (Clock){.input_at = player->ui->now, .is_waiting = true};
    link_await_frame(&player->ui->link);
}
