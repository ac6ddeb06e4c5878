#include "ui/play/session.h"

#include "core/text.h"
#include "ui/past.h"

enum {
    IDLE_PAUSE = 10000,
    STALL = 1000,            /* waking this late means that output, or the process, was held up */
    LONGEST_THOUGHT = 60000, /* an untimed game left open does not run up its time */
};

static void follow_save(Session *session)
{
    Ui *ui = session->player.ui;
    Save *save = &session->save;

    text_defuse(save->notice);
    if (*save->notice)
        message_set(&ui->notice, INK_BAD, "%s", save->notice);
    *save->notice = '\0';
    if (save->status == SAVE_WRITTEN && ui_setting(ui, SETTING_PUBLIC))
        broadcast_update(&session->broadcast, session->player.game.setup.rules, save->file.fd);
    else
        broadcast_stop(&session->broadcast);
}

static void explain_start(const Session *session, const Start *start, Day today)
{
    const Game *game = &session->player.game;
    Message *notice = &session->player.ui->notice;

    if (start_is_daily(start) && start->slot == SLOT_PRACTICE)
        message_set(notice, INK_ACCENT, "Today's one attempt is done; this is practice");
    else if (start_is_daily(start) && game->setup.seed != today)
        message_set(notice, INK_ACCENT, "Your unfinished daily comes first, then today's");
    else if (start->kind == START_DAILY_NEW && game->played > 0)
        message_set(notice, INK_ACCENT, "The daily has one attempt, so it goes on from here");
    else if (session->save.has_displaced)
        message_set(notice, INK_FAINT, "Your unfinished game is under scores");
    else if (!game_is_timed(game) && game->played > start->moves.count)
        message_set(notice, INK_FAINT, "Resumed where you left off");
}

bool session_open(Session *session, Ui *ui, Start *start)
{
    Game *game = &session->player.game;
    Day today = day_today();

    *session = (Session){.player.ui = ui, .broadcast = {.store = &ui->store, .fd = -1}};
    save_init(&session->save, &ui->store);
    if (!start_resume(start, &session->save, today, game)) {
        if (start_is_daily(start) && !past_await(ui)) {
            file_close(&session->save.file.fd);
            return false;
        }
        start_begin(start, &session->save, &ui->history, today, game);
    }
    session->slot = start->slot;
    explain_start(session, start, today);
    follow_save(session);
    session->clock = game->state.clock;
    session->clock_read_at = ui->now;
    if (game_is_timed(game))
        session->pause = game->played == 0 ? "Ready?" : "Paused";
    return true;
}

void session_close(Session *session)
{
    Ui *ui = session->player.ui;

    session_pause(session, "Paused");
    broadcast_stop(&session->broadcast);

    bool is_filed = session->save.status == SAVE_FILED;
    save_close(&session->save, &session->player.game);
    game_free(&session->player.game);
    if (!is_filed && (*ui->store.shared || ui->store.is_hosted))
        past_update(ui);
}

void session_check(Session *session)
{
    save_check(&session->save);
    follow_save(session);
}

void session_finish(Session *session)
{
    save_finish(&session->save);
    follow_save(session);
    past_update(session->player.ui);
}

static bool move_at_time(Session *session, Move move, PlayTime time)
{
    move.time = time;
    if (session->save.status == SAVE_TAKEN || !player_move(&session->player, move))
        return false;
    save_append(&session->save, move);
    follow_save(session);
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
