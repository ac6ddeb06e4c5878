#include <string.h>

#include "core/text.h"
#include "puzzle/puzzles.h"
#include "ui/play/advice.h"
#include "ui/play/confirm.h"
#include "ui/play/dailies.h"
#include "ui/play/pause.h"
#include "ui/screens/screens.h"

typedef struct {
    Session session;
    Label best; /* "" if there is none */
    bool knows_best;
    Confirmation confirmation;
    Start *start; /* of the game after this one */
    bool is_leaving;
    Next next;
} Play;

static bool can_be_public(const Session *session)
{
    return *session->player.ui->store.shared && session->save.status == SAVE_WRITTEN;
}

/* These hints can be done without, so they are the first to go from a crowded key bar. */
static bool is_spare(Action action)
{
    return action == ACTION_REVERSE || action_is_arrow(action);
}

/* A dead end is told once the move that led to it has been seen. */
static void add_puzzle_hints(const Player *player, Stage *stage, Message *words)
{
    const char *dead_end = puzzle_dead_end(&player->game);
    Hints own = stage->hints;

    if (dead_end && !animation_is_running(&player->animation)) {
        message_set(words, INK_BAD, "Dead end: %s", dead_end);
        if (!*stage->notice->text || stage->notice->ink == INK_FAINT)
            stage->notice = words;
        own.count = 0;
    }
    stage->hints.count = 0;
    for (int i = 0; i < own.count; i++)
        if (!is_spare(own.items[i].action))
            hints_add_all(&stage->hints, &own.items[i], 1);
    hints_add(&stage->hints, ACTION_UNDO, "undo");
    hints_add(&stage->hints, ACTION_TIP, player->game.tips == 0 ? "tip (no ◆)" : "tip");
    hints_add(&stage->hints, ACTION_RETRY, "restart");
    for (int i = 0; i < own.count; i++)
        if (is_spare(own.items[i].action))
            hints_add_all(&stage->hints, &own.items[i], 1);
}

/* A ranked game counts the undos that leave it clean. */
static const char *undo_label(const Game *game)
{
    static const char *const labels[FREE_UNDOS + 1] = {"undo (3 free)", "undo (2 free)",
                                                       "undo (1 free)", "undo (0 free)"};
    bool is_counted = why_unranked(game) == RANKED && game->undos <= FREE_UNDOS;

    return is_counted ? labels[game->undos] : "undo";
}

static void draw(Canvas *canvas, void *screen)
{
    Play *play = screen;
    Session *session = &play->session;
    const Game *game = &session->player.game;
    Label aside = session_describe(session, canvas->width < PAGE_WIDTH);
    Stage stage = player_stage(&session->player);
    bool is_puzzle = setup_is_puzzle(&game->setup);
    Message dead_end;

    stage.aside = aside.text;
    stage.best = *play->best.text ? play->best.text : NULL;
    stage.has_target = true;
    stage.is_unsaved = session->save.status == SAVE_BEHIND;
    stage.hides_board = session->clock.pause != NULL;
    if (session->clock.pause) {
        stage.hints.count = 0;
        pause_add_hints(&stage.hints, game);
    } else if (climb_is_choosing(&game->state)) {
        if (!session->player.choice.is_held_back) {
            hints_add(&stage.hints, ACTION_SELECT, "take");
            hints_add(&stage.hints, canvas->width < PAGE_WIDTH ? ACTION_UP : ACTION_LEFT, "choose");
        }
    } else if (is_puzzle) {
        add_puzzle_hints(&session->player, &stage, &dead_end);
    } else {
        if (game->setup.rules->has_undo)
            hints_add(&stage.hints, ACTION_UNDO, undo_label(game));
        if (game_is_timed(game))
            hints_add(&stage.hints, ACTION_PAUSE, "pause");
        hints_add(&stage.hints, ACTION_TIP, why_unranked(game) == RANKED ? "tip (unranks)" : "tip");
    }
    hints_add(&stage.hints, ACTION_NEW, is_puzzle ? "next" : "new");
    if (can_be_public(session))
        hints_add(&stage.hints, ACTION_PUBLIC, session_is_public(session) ? "hide" : "show");
    hints_add(&stage.hints, ACTION_HELP, "help");
    hints_add(&stage.hints, ACTION_QUIT,
              session->player.ui->has_menu
                  ? (is_puzzle || session->slot == SLOT_DAILY ? "back" : "menu")
                  : "quit");

    Layout layout = stage_draw(canvas, &stage);
    if (session->clock.pause)
        pause_draw(canvas, game, session->clock.pause, layout.grid.inside);
}

static void toggle_public(Session *session)
{
    Ui *ui = session->player.ui;

    if (!can_be_public(session))
        return;
    settings_change(ui, SETTING_PUBLIC, !session_is_public(session));
    session_check(session);
    if (!*ui->notice.text)
        message_set(&ui->notice, INK_PLAIN, "%s",
                    session_is_public(session) ? "Others on this host can watch"
                                               : "Nobody can watch");
}

static void leave(Play *play, Next next)
{
    play->is_leaving = true;
    play->next = next;
}

static bool is_earlier_daily(const Setup *setup)
{
    return setup->origin == ORIGIN_DAILY && setup->seed < day_today();
}

/* Whether this game can be resumed after a new one has begun. */
static bool keeps_waiting(const Session *session)
{
    if (session->slot == SLOT_PUZZLE)
        return session->place.number > 0;
    return session->slot != SLOT_ORDINARY && session->slot != SLOT_CLIMB &&
           !is_earlier_daily(&session->player.game.setup);
}

/* Handles the commands that work in a pause too. Returns whether the input was one. */
static bool handle_command(Play *play, const Input *input)
{
    Session *session = &play->session;

    if (input->action == ACTION_QUIT) {
        leave(play, NEXT_LEAVE);
    } else if (input->action == ACTION_NEW) {
        if (session->player.game.moves == 0 || keeps_waiting(session) ||
            confirm_new_game(&play->confirmation, session->player.ui))
            leave(play, NEXT_NEW_GAME);
    } else if (input->action == ACTION_PUBLIC) {
        toggle_public(session);
    } else if (session->clock.pause) {
        if (input->action == ACTION_SELECT || input->action == ACTION_PAUSE)
            clock_resume(&session->clock, &session->player);
        else if (input->action == ACTION_UNTIMED && pause_offers_untimed(&session->player.game))
            leave(play, NEXT_UNTIMED);
    } else if (input->action == ACTION_PAUSE) {
        session_pause(session, "Paused");
    } else {
        return false;
    }
    return true;
}

/* A key that is clicked in the help is pressed, since a narrow key bar has no room for them all. */
static void show_help(Session *session, Input *input)
{
    Ui *ui = session->player.ui;

    session_pause(session, "Paused");
    *input = (Input){.kind = INPUT_KEY, .item = NO_ITEM};
    input->action = help_game_screen(ui, &session->player.game);
    session->match.read_at = ui->now;
    session_check(session);
    if (input->action == ACTION_TIP)
        clock_resume(&session->clock, &session->player);
}

/* It is done by undoing, so that a tip that was taken still counts. */
static void restart_puzzle(Session *session)
{
    for (bool goes_on = true; goes_on && session->player.game.moves > 0;)
        goes_on = session_move(session, (Move){.verb = VERB_UNDO});
}

static void handle(Play *play, Input *input)
{
    Session *session = &play->session;
    Player *player = &session->player;

    if (clock_is_unseen(&session->clock, player) && input->action != ACTION_QUIT)
        return;
    if (input->kind == INPUT_HIDDEN)
        session_pause(session, "Paused");
    if (input->action == ACTION_HELP)
        show_help(session, input);
    confirm_note(&play->confirmation, input);
    if (input_is_deliberate(input) || input->kind == INPUT_DRAG)
        session->clock.input_at = player->ui->now;
    if (climb_is_choosing(&player->game.state)) {
        if (!input_is_deliberate(input) || !handle_command(play, input))
            session_choose(session, input);
        return;
    }
    if (input_is_deliberate(input)) {
        animation_dismiss(&player->animation);
        if (handle_command(play, input))
            return;
    }
    if (session->clock.pause || input->kind == INPUT_WHEEL)
        return;
    if (input->action == ACTION_CANCEL)
        player->tip.plan.count = 0;
    if (input->action == ACTION_TIP)
        advice_show(session);
    if (input->action == ACTION_UNDO && session->slot != SLOT_CLIMB)
        session_move(session, (Move){.verb = VERB_UNDO});
    if (input->action == ACTION_RETRY && session->slot == SLOT_PUZZLE)
        restart_puzzle(session);
    session_steer(session, input);
}

static void find_best(Play *play)
{
    const Ui *ui = play->session.player.ui;
    const Setup *setup = &play->session.player.game.setup;

    if (play->knows_best || !past_is_ready(ui))
        return;

    const PastGame *best = stats_best(&ui->history, setup->rules, setup->options);
    if (best)
        play->best = result_headline(&best->result);
    play->knows_best = true;
}

/* Files the game at once, since the link may drop during its last animation. */
static Next finish(Play *play)
{
    Session *session = &play->session;
    Animation *animation = &session->player.animation;
    Ui *ui = session->player.ui;
    Input input;

    session_finish(session);
    dailies_note(ui, &session->player.game);
    ui_ring(ui);
    while ((animation_is_running(animation) || session->player.has_next) &&
           player_next(&session->player, draw, play, animation_deadline(animation), &input)) {
        if (input_is_deliberate(&input))
            return result_screen(session, &input, play->start);
        animation_advance(animation, ui->now);
    }
    return result_screen(session, NULL, play->start);
}

static Next play_game(Play *play)
{
    Session *session = &play->session;
    const State *state = &session->player.game.state;
    Input input;

    if (state->status != STATUS_PLAYING)
        return result_screen(session, NULL, play->start);
    find_best(play);
    while (!play->is_leaving && session_next(session, draw, play, &input)) {
        find_best(play);
        if (input.kind == INPUT_WAKE || input.kind == INPUT_HIDDEN)
            session_check(session);
        if (state->status == STATUS_PLAYING)
            handle(play, &input);
        if (session->clock.pause)
            player_forget_launches(&session->player);
        if (session_is_taken(session))
            return NEXT_LEAVE;
        if (state->status != STATUS_PLAYING)
            return finish(play);
    }
    return play->next;
}

static Start start_after(const Session *session, Next next)
{
    const Setup *last = &session->player.game.setup;
    Ui *ui = session->player.ui;

    if (next == NEXT_UNTIMED)
        return (Start){START_FRESH, session->slot,
                       .setup = pause_untimed_setup(&session->player.game)};
    if (next == NEXT_SAME_SEED) {
        Start again = start_from(START_FRESH, last, (MoveList){0});

        again.slot = session->slot == SLOT_DAILY ? SLOT_PRACTICE : session->slot;
        return again;
    }
    if (session->slot == SLOT_PUZZLE && next == NEXT_NEW_GAME && past_await(ui)) {
        LadderProgress progress = progress_of(&ui->history, last->rules);

        return puzzle_start(ui, last->rules, puzzle_place_after(&progress, session->place));
    }

    Start following;
    if (next == NEXT_NEW_GAME && session->player.game.state.status != STATUS_PLAYING &&
        dailies_include(session) && past_await(ui) && dailies_next(session, &following))
        return following;
    if (is_earlier_daily(last))
        return start_for(START_DAILY_NEW, last->rules);
    if (next == NEXT_NEW_GAME && session->slot == SLOT_DAILY &&
        session->player.game.state.status == STATUS_PLAYING)
        message_set(&ui->notice, INK_ACCENT, "Your daily is kept; this is an ordinary game");
    /* Coming from another slot must not displace the ordinary game. */
    if (session->slot != SLOT_ORDINARY && session->slot != SLOT_CLIMB)
        return start_for(START_ANY, mode_form(last->rules, FORM_ORDINARY));

    Start fresh = start_for(START_FRESH, last->rules);
    memcpy(fresh.setup.options, last->options, sizeof last->options);
    return fresh;
}

Next play_screen(Ui *ui, Start *start)
{
    Next next;

    do {
        Play play = {.next = NEXT_LEAVE, .start = start};
        const Rules *rules = start->setup.rules;
        bool is_open = session_open(&play.session, ui, start);

        LIST_FREE(&start->moves);
        if (!is_open)
            return NEXT_LEAVE;
        next = play_game(&play);
        if (next != NEXT_TAKE_OVER)
            *start = start_after(&play.session, next);
        session_close(&play.session);
        /* One daily leads on to another game, which may be new to the player. */
        if (next == NEXT_NEW_GAME && start->setup.rules != rules && start_is_daily(start) &&
            !lesson_offer_if_new(ui, start->setup.rules))
            next = NEXT_LEAVE;
    } while (next != NEXT_LEAVE && next != NEXT_MENU);
    return next;
}
