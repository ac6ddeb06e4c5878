#include "ui/play/session.h"

#include <time.h>

#include "core/seed.h"
#include "store/history.h"

enum {
    IDLE_PAUSE = 10000,
    STALL = 1000,            /* waking this late means that output, or the process, was held up */
    LONGEST_THOUGHT = 60000, /* an untimed game left open does not run up its time */
};

void start_init(Start *start, StartKind kind, const Rules *rules)
{
    start->kind = kind;
    start->moves = (MoveList){0};
    setup_init(&start->setup, rules, seed_random());
    start->setup.origin = ORIGIN_RANDOM;
}

static void take_notice(Session *session)
{
    if (*session->journal.notice)
        message_set(&session->player.ui->notice, INK_BAD, "%s", session->journal.notice);
    session->journal.notice[0] = '\0';
}

static void make_daily(Ui *ui, Setup *setup, Day today)
{
    setup->seed = today;
    setup->origin = ORIGIN_DAILY;
    if (history_daily_is_done(&ui->store, setup->rules, today)) {
        setup->origin = ORIGIN_CHOSEN;
        message_set(&ui->notice, INK_ACCENT, "Today's is done; this one is practice");
    }
}

static void begin(Session *session, const Start *start, Day today)
{
    Game *game = &session->player.game;
    Setup setup = start->setup;

    setup.started = time(NULL);
    if (start->kind == START_DAILY)
        make_daily(session->player.ui, &setup, today);
    game_start(game, &setup);
    for (size_t i = 0; i < start->moves.count; i++)
        game_play(game, start->moves.items[i], NULL);
    /* A record that has already ended is only looked at; it must not displace a saved game. */
    if (game->state.status == STATUS_PLAYING)
        journal_begin(&session->journal, &setup, &start->moves);
}

void session_open(Session *session, Ui *ui, const Start *start)
{
    Game *game = &session->player.game;
    Day today = day_today();

    *session = (Session){.player.ui = ui, .clock_read_at = ui->now};
    journal_init(&session->journal, &ui->store);
    if (start->kind == START_FRESH || !journal_resume(&session->journal, start->setup.rules,
                                                      start->kind == START_DAILY ? today : 0, game))
        begin(session, start, today);
    else if (!game_is_timed(game) && game->moves > 0)
        message_set(&ui->notice, INK_FAINT, "Resumed where you left off");
    if (session->journal.has_displaced && !*ui->notice.text)
        message_set(&ui->notice, INK_FAINT, "Your unfinished game is under scores");
    journal_set_public(&session->journal, ui_setting(ui, SETTING_PUBLIC));
    take_notice(session);
    session->clock = game->state.clock;
    if (game_is_timed(game))
        session->pause = game->played == 0 ? "Ready?" : "Paused";
}

void session_close(Session *session)
{
    session_pause(session, "Paused");
    journal_close(&session->journal);
    game_free(&session->player.game);
}

static bool move_at_time(Session *session, Move move, PlayTime time)
{
    move.time = time;
    if (session->journal.status == JOURNAL_TAKEN || !player_move(&session->player, move))
        return false;
    journal_append(&session->journal, move);
    take_notice(session);
    return true;
}

bool session_move(Session *session, Move move)
{
    return move_at_time(session, move, session->clock);
}

/* Each of these is saved as a wait, which is all that a watcher needs to follow the clock. */
static PlayTime next_change(const Game *game)
{
    const View *view = mode_view(game->setup.rules);
    PlayTime due = game_deadline(game);

    if (due != PLAY_TIME_NEVER && view->next_beat && view->next_beat(&game->state) < due)
        return view->next_beat(&game->state);
    return due;
}

static bool clock_runs(const Session *session)
{
    return game_is_timed(&session->player.game) && !session->pause &&
           !animation_stops_clock(&session->player.animation);
}

static Instant clock_deadline(const Session *session)
{
    if (!clock_runs(session))
        return NEVER;
    return earlier(session->clock_read_at + next_change(&session->player.game) - session->clock,
                   session->last_input_at + IDLE_PAUSE);
}

static void advance_clock(Session *session, Instant passed)
{
    session->clock = (PlayTime)earlier(session->clock + passed, PLAY_TIME_MAX);
    for (PlayTime due; (due = next_change(&session->player.game)) <= session->clock;) {
        if (!move_at_time(session, (Move){.verb = VERB_WAIT}, due)) {
            session->pause = "Paused";
            return;
        }
    }
}

void session_sync(Session *session)
{
    Instant now = session->player.ui->now;
    Instant passed = now - session->clock_read_at;

    if (!game_is_timed(&session->player.game)) {
        advance_clock(session, earlier(passed, LONGEST_THOUGHT));
    } else if (clock_runs(session) && now - STALL > session_deadline(session)) {
        session_pause(session, "Paused: the link stalled");
        session->is_unseen = true;
    } else if (clock_runs(session)) {
        advance_clock(session, passed);
        if (now - session->last_input_at >= IDLE_PAUSE)
            session_pause(session, "Paused: are you there?");
    }
    session->clock_read_at = now;
    animation_advance(&session->player.animation, now);
}

void session_pause(Session *session, const char *reason)
{
    const Game *game = &session->player.game;

    if (!game_is_timed(game) || session->pause)
        return;
    if (session->clock > game->state.clock)
        session_move(session, (Move){.verb = VERB_WAIT});
    animation_dismiss(&session->player.animation);
    session->pause = reason;
}

void session_resume(Session *session)
{
    if (session->is_unseen)
        return;
    session->pause = NULL;
    session->clock_read_at = session->last_input_at = session->player.ui->now;
}

Instant session_deadline(const Session *session)
{
    return earlier(clock_deadline(session), animation_deadline(&session->player.animation));
}
