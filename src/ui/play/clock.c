#include "ui/play/clock.h"

enum {
    IDLE_PAUSE = 10000,
    STALL = 1000,            /* waking this late means that output, or the process, was held up */
    WAITING_GLANCE = 500,    /* so that a stall is also noticed while the clock waits */
    LONGEST_THOUGHT = 60000, /* an untimed game left open does not run up its time */
};

void clock_init(Clock *clock, const Player *player)
{
    const Game *game = &player->game;

    *clock = (Clock){.time = game->state.clock, .read_at = player->ui->now};
    if (game_is_timed(game))
        clock->pause = game->played == 0 ? "Ready?" : "Paused";
}

PlayTime clock_next_change(const Game *game)
{
    const View *view = mode_view(game->setup.rules);
    PlayTime due = game_deadline(game);

    if (due != PLAY_TIME_NEVER && view->next_beat && view->next_beat(&game->state) < due)
        return view->next_beat(&game->state);
    return due;
}

Instant clock_deadline(const Clock *clock, const Player *player)
{
    Instant next_frame = animation_deadline(&player->animation);

    if (!game_is_timed(&player->game) || clock->pause || animation_stops_clock(&player->animation))
        return next_frame;
    if (clock->is_waiting)
        return earlier(next_frame, clock->read_at + WAITING_GLANCE);
    return earlier(earlier(next_frame, clock->input_at + IDLE_PAUSE),
                   clock->read_at + clock_next_change(&player->game) - clock->time);
}

static void add_time(Clock *clock, Instant passed)
{
    clock->time = (PlayTime)earlier(clock->time + passed, PLAY_TIME_MAX);
}

/* A late answer only holds the time, so a hitch costs no pause and a freeze costs little time. */
static const char *read_timed(Clock *clock, const Player *player)
{
    Link *link = &player->ui->link;
    Instant now = player->ui->now;
    bool has_run = !clock->is_waiting && !animation_stops_clock(&player->animation);

    if (link->health == LINK_SILENT || now - STALL > clock_deadline(clock, player)) {
        clock->has_stalled = true;
        link_await_frame(link);
        return "Paused: the link stalled";
    }
    clock->is_waiting = link->health == LINK_LATE || link_awaits_frame(link);
    if (!has_run)
        return NULL;
    add_time(clock, now - clock->read_at);
    return now - clock->input_at >= IDLE_PAUSE ? "Paused: are you there?" : NULL;
}

const char *clock_read(Clock *clock, const Player *player)
{
    Instant now = player->ui->now;
    const char *reason = NULL;

    if (!game_is_timed(&player->game))
        add_time(clock, earlier(now - clock->read_at, LONGEST_THOUGHT));
    else if (!clock->pause)
        reason = read_timed(clock, player);
    clock->read_at = now;
    return reason;
}

bool clock_is_unseen(const Clock *clock, const Player *player)
{
    const Link *link = &player->ui->link;

    return clock->pause &&
           (link->health == LINK_SILENT || (clock->has_stalled && link_awaits_frame(link)));
}

void clock_resume(Clock *clock, const Player *player)
{
    Instant now = player->ui->now;

    if (!clock->pause)
        return;
    *clock = (Clock){.time = clock->time, .read_at = now, .input_at = now, .is_waiting = true};
    link_await_frame(&player->ui->link);
}
