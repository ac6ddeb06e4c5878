#include "core/text.h"
#include "puzzle/puzzles.h"
#include "store/arcade/log.h"
#include "ui/change_setting.h"
#include "ui/confirm.h"
#include "ui/play/advice.h"
#include "ui/play/dailies.h"
#include "ui/play/pause.h"
#include "ui/screens/screens.h"

typedef struct {
    Session session;
    Label best; /* "" if there is none */
    bool knows_best;
    bool offers_lesson; /* until the first move */
    Start *start;       /* of the game after this one */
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

static void add_redo_hint(const Game *game, Hints *hints)
{
    if (game->past.redos.count > 0)
        hints_add(hints, ACTION_REDO, "redo");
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
    add_redo_hint(&player->game, &stage->hints);
    hints_add(&stage->hints, ACTION_TIP, "tip");
    hints_add(&stage->hints, ACTION_RETRY, "restart");
    for (int i = 0; i < own.count; i++)
        if (is_spare(own.items[i].action))
            hints_add_all(&stage->hints, &own.items[i], 1);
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

    audience_add(&session->audience, &aside, canvas->width < PAGE_WIDTH);
    if (!*stage.notice->text)
        stage.notice = &session->audience.warning;
    stage.aside = aside.text;
    stage.best = *play->best.text ? play->best.text : NULL;
    stage.has_target = true;
    stage.is_unsaved = session->save.status == SAVE_BEHIND;
    stage.hides_board = session->clock.pause != NULL;
    if (session->clock.pause) {
        stage.hints.count = 0;
        pause_add_hints(&stage.hints, game);
    } else if (is_puzzle) {
        add_puzzle_hints(&session->player, &stage, &dead_end);
    } else if (!climb_is_choosing(&game->state)) {
        if (game->setup.rules->has_undo)
            hints_add(&stage.hints, ACTION_UNDO, "undo");
        add_redo_hint(game, &stage.hints);
        if (game_is_timed(game))
            hints_add(&stage.hints, ACTION_PAUSE, "pause");
        hints_add(&stage.hints, ACTION_TIP, "tip");
    }
    if (is_puzzle && clock_counts(game) && !session->clock.pause)
        hints_add(&stage.hints, ACTION_PAUSE, "pause");
    if (play->offers_lesson)
        hints_add(&stage.hints, ACTION_LESSON, "lesson");
    else if (!is_puzzle && !kind_is_of_a_day(session->kind))
        hints_add(&stage.hints, ACTION_NEW, "new");
    hints_add(&stage.hints, ACTION_HELP, "help");
    hints_add(&stage.hints, ACTION_QUIT,
              session->player.ui->has_menu
                  ? (is_puzzle || kind_is_of_a_day(session->kind) ? "back" : "menu")
                  : "quit");

    Layout layout = stage_draw(canvas, &stage);
    if (session->clock.pause && !layout.hides_game)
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

/* A puzzle and a day's game go on waiting. Any other is given up for the new one. */
static void start_another(Play *play, const Input *input)
{
    Session *session = &play->session;
    const Game *game = &session->player.game;

    if (game->played > game->setup.given && kind_info(session->kind)->sequel == LEADS_TO_ANOTHER) {
        if (!confirm(session->player.ui, input, "give up this game"))
            return;
        session_pause(session, "Paused");
        session_finish(session);
        message_set(&session->player.ui->notice, INK_FAINT, "Your unfinished game is under scores");
    }
    leave(play, NEXT_NEW_GAME);
}

/* Handles the commands that work in a pause too. Returns whether the input was one. */
static bool handle_command(Play *play, const Input *input)
{
    Session *session = &play->session;

    if (input->action == ACTION_QUIT) {
        leave(play, NEXT_LEAVE);
    } else if (input->action == ACTION_NEW) {
        start_another(play, input);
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
    if (input->action == ACTION_TIP || !game_is_timed(&session->player.game))
        clock_resume(&session->clock, &session->player);
}

/* Says what the undos cost, as soon as that is near. */
static void undo(Session *session)
{
    Ui *ui = session->player.ui;
    const Game *game = &session->player.game;

    if (!session_move(session, (Move){.verb = VERB_UNDO}) || why_unranked(game) != RANKED ||
        setup_is_puzzle(&game->setup))
        return;

    int left = FREE_UNDOS - (int)game->undos;
    if (left > 0)
        message_set(&ui->notice, INK_FAINT, "A medal allows %d more undo%s", left,
                    text_plural(left));
    else if (left == 0)
        message_set(&ui->notice, INK_ACCENT, "A medal allows no more undos");
    else if (left == -1)
        message_set(&ui->notice, INK_ACCENT, "That costs the medal; %s takes it back",
                    keymap_label(&ui->settings.keys, ACTION_REDO).text);
}

static void show_lesson(Play *play)
{
    Session *session = &play->session;

    session_pause(session, "Paused");
    lesson_screen(session->player.ui, session->player.game.setup.rules);
    play->offers_lesson = false;
    session->match.read_at = session->player.ui->now;
    session_check(session);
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
    if (input->action == ACTION_LESSON)
        show_lesson(play);
    if (input_is_deliberate(input) || input->kind == INPUT_DRAG)
        session->clock.input_at = player->ui->now;
    if (climb_is_choosing(&player->game.state)) {
        if (!input_is_deliberate(input) || !handle_command(play, input))
            session_choose(session, input);
        return;
    }
    if (input_is_deliberate(input)) {
        bool has_met_boss = player->choice.shows_boss;

        player->choice.shows_boss = false;
        animation_dismiss(&player->animation);
        if (handle_command(play, input) || has_met_boss)
            return;
    }
    if (session->clock.pause || player->choice.shows_boss || input->kind == INPUT_WHEEL)
        return;
    if (input->action == ACTION_CANCEL) {
        player->tip.plan.count = 0;
        player->nudge = (Nudge){0};
    }
    if (input->action == ACTION_TIP)
        advice_show(session, input);
    if (input->action == ACTION_UNDO && session->kind != KIND_CLIMB)
        undo(session);
    if (input->action == ACTION_REDO && player->game.setup.rules->has_undo)
        session_move(session, (Move){.verb = VERB_REDO});
    if (input->action == ACTION_RETRY && setup_is_puzzle(&player->game.setup) &&
        undo_standing(&player->game.past).steps > 0)
        session_move(session, (Move){.verb = VERB_RESTART});
    if (input->action == ACTION_COPY && setup_is_puzzle(&player->game.setup))
        puzzle_copy(player->ui, &player->game.setup);
    session_steer(session, input);
}

static void find_best(Play *play)
{
    const Ui *ui = play->session.player.ui;
    const Setup *setup = &play->session.player.game.setup;

    if (play->knows_best || !past_is_ready(ui))
        return;

    const PastGame *best = stats_best(&ui->history, setup->rules, setup->options);
    if (best && !rules_have_summit(setup->rules) && !rules_make_dailies(setup->rules))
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
    log_result(&ui->store, &session->player.game);
    ui_ring(ui);
    while ((animation_is_running(animation) || session->player.has_next) &&
           player_next(&session->player, draw, play, animation_deadline(animation), &input)) {
        if (input_is_deliberate(&input))
            return result_screen(session, &input, play->start);
        animation_advance(animation, ui->now);
    }
    return result_screen(session, NULL, play->start);
}

static void offer_lesson(Play *play)
{
    Ui *ui = play->session.player.ui;
    const Game *game = &play->session.player.game;

    play->offers_lesson = game->played == 0 && lesson_is_new(ui, game->setup.rules);
    if (play->offers_lesson && (!*ui->notice.text || ui->notice.ink != INK_BAD))
        message_set(&ui->notice, INK_ACCENT, "New to %s? Press %s for a short lesson",
                    game->setup.rules->name, keymap_label(&ui->settings.keys, ACTION_LESSON).text);
}

static Next play_game(Play *play)
{
    Session *session = &play->session;
    const State *state = &session->player.game.state;
    Input input;

    if (state->status != STATUS_PLAYING)
        return result_screen(session, NULL, play->start);
    find_best(play);
    offer_lesson(play);
    while (!play->is_leaving && session_next(session, draw, play, &input)) {
        find_best(play);
        if (input.kind == INPUT_WAKE || input.kind == INPUT_HIDDEN)
            session_check(session);
        if (state->status == STATUS_PLAYING)
            handle(play, &input);
        if (play->offers_lesson && session->player.game.moves > 0) {
            lesson_note_offered(session->player.ui, session->player.game.setup.rules);
            play->offers_lesson = false;
        }
        if (session->clock.pause)
            player_forget_launches(&session->player);
        if (session_is_taken(session))
            return NEXT_LEAVE;
        if (state->status != STATUS_PLAYING)
            return finish(play);
    }
    return play->next;
}

/* In the latest revision, with those of the options that it has. */
static Start another_like(const Setup *last)
{
    Start start = start_for(RESUME_NOTHING, mode_form(last->rules, last->rules->form));
    const Rules *rules = start.setup.rules;

    for (int i = 0; i < last->rules->option_count; i++) {
        int own = option_find(rules->options, rules->option_count, last->rules->options[i].name);

        if (own >= 0)
            start.setup.options[own] = last->options[i];
    }
    start.setup.rank = last->rank;
    return start;
}

static Start same_again(const Game *game)
{
    const Setup *last = &game->setup;
    Setup setup = *last;
    MoveList moves = {0};

    /* Anyone else's tip is recalled from their past games. */
    if (last->is_guest && setup_is_puzzle(last) && game->tips + game->nudges > 0)
        LIST_ADD(&moves, (Move){.verb = game->tips > 0 ? VERB_TIP : VERB_HINT});
    if (mode_form(last->rules, last->rules->form) != last->rules) {
        setup = another_like(last).setup;
        setup.seed = last->seed;
    }
    return start_from(RESUME_NOTHING, &setup, moves);
}

static Start start_after(const Session *session, Next next)
{
    const Setup *last = &session->player.game.setup;
    Sequel sequel = kind_info(session->kind)->sequel;
    Ui *ui = session->player.ui;

    if (next == NEXT_UNTIMED)
        return (Start){RESUME_NOTHING, .setup = pause_untimed_setup(&session->player.game)};
    if (next == NEXT_SAME_SEED)
        return same_again(&session->player.game);
    if (sequel == LEADS_TO_ANOTHER) {
        Start another = another_like(last);

        if (last->rank > 0 && session->player.game.state.status == STATUS_WON)
            another.setup.rank = min_int(last->rank + 1, RANK_COUNT);
        return another;
    }
    if (!past_await(ui))
        return start_from(RESUME_SAME, last, (MoveList){0});

    LadderProgress progress = progress_of(&ui->history, last->rules);
    return puzzle_start(ui, last->rules, puzzle_place_after(&progress, session->place));
}

static Next after_daily(Session *session, Start *start)
{
    Ui *ui = session->player.ui;

    session_pause(session, "Paused");
    if (past_await(ui) && dailies_next(session, start))
        return NEXT_NEW_GAME;
    ui->card_day = dailies_day(session);
    return NEXT_DAILY;
}

static bool goes_on(Next next)
{
    return next != NEXT_LEAVE && next != NEXT_MENU && next != NEXT_DAILY;
}

Next play_screen(Ui *ui, Start *start)
{
    Next next;

    do {
        Play play = {.next = NEXT_LEAVE, .start = start};
        /* A command goes straight to its game, so there the offer is made on the board. */
        bool is_open =
            (!ui->has_menu || start->resume == RESUME_PATH || start->resume == RESUME_LATEST ||
             lesson_offer_if_new(ui, start->resume == RESUME_DAILY ? mode_daily(start->setup.rules)
                                                                   : start->setup.rules)) &&
            session_open(&play.session, ui, start);

        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it leaves no pointer to free again */
        LIST_FREE(&start->moves);
        if (!is_open)
            return NEXT_LEAVE;
        next = play_game(&play);
        if (next == NEXT_NEW_GAME && ui->is_trying_draft)
            next = NEXT_LEAVE;
        else if (next == NEXT_NEW_GAME && kind_is_of_a_day(play.session.kind))
            next = after_daily(&play.session, start);
        else if (next != NEXT_TAKE_OVER && goes_on(next))
            *start = start_after(&play.session, next);
        session_close(&play.session);
    } while (goes_on(next));
    return next;
}
