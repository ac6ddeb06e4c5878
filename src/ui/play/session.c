#include "ui/play/session.h"

#include "core/text.h"
#include "ui/past.h"
#include "ui/view/boons.h"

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

static const char *introduce_puzzle(const Session *session)
{
    const Rules *rules = session->player.game.setup.rules;

    if (session->place.grade == 0 || session->place.number == 1)
        return mode_view(rules)->goal;
    return mode_puzzles(rules)->chapters[session->place.grade - 1].idea;
}

static void explain_start(const Session *session, const Start *start, Day today)
{
    const Game *game = &session->player.game;
    Message *notice = &session->player.ui->notice;

    if (session->slot == SLOT_PUZZLE && game->moves == 0)
        message_set(notice, INK_ACCENT, "%s", introduce_puzzle(session));
    else if (start_is_daily(start) && start->slot == SLOT_PRACTICE)
        message_set(notice, INK_ACCENT, "Today's one attempt is done; this is practice");
    else if (start_is_daily(start) && game->setup.seed != today)
        message_set(notice, INK_ACCENT, "Your unfinished daily comes first, then today's");
    else if (start->kind == START_DAILY_NEW && game->played > 0)
        message_set(notice, INK_ACCENT, "The daily has one attempt, so it goes on from here");
    else if (session->save.has_displaced && session->slot != SLOT_PUZZLE)
        message_set(notice, INK_FAINT, "Your unfinished game is under scores");
    else if (setup_is_climb(&game->setup) && game->played == 0 && !game_is_timed(game))
        message_set(notice, INK_WATER, "%s", mode_view(game->setup.rules)->goal);
    else if (!game_is_timed(game) && !climb_is_choosing(&game->state) &&
             game->played > start->moves.count)
        message_set(notice, INK_FAINT, "Resumed where you left off");
}

static void place_cursor(Player *player)
{
    const View *view = mode_view(player->game.setup.rules);

    player->control = (Control){0};
    if (view->first_cursor)
        player->control.cursor = view->first_cursor(&player->game.state);
}

bool session_open(Session *session, Ui *ui, Start *start)
{
    Game *game = &session->player.game;
    Day today = day_today();

    *session = (Session){.player.ui = ui, .broadcast = {.store = &ui->store, .fd = -1}};
    save_init(&session->save, &ui->store);
    if (!start_resume(start, &session->save, today, game)) {
        if (start_needs_history(start) && !past_await(ui)) {
            file_close(&session->save.file.fd);
            return false;
        }
        start_begin(start, &session->save, &ui->history, today, game);
    }
    place_cursor(&session->player);
    session->slot = start->slot;
    if (session->slot == SLOT_PUZZLE)
        session->place = puzzle_place(&game->setup);
    explain_start(session, start, today);
    follow_save(session);
    clock_init(&session->clock, &session->player);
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

Label session_describe(const Session *session, bool is_narrow)
{
    /* Only an unranked game can need more room than this. */
    enum { NARROW_WIDTH = 31 };
    const Game *game = &session->player.game;
    const char *audience = session_is_public(session) ? "public · " : "";
    bool is_unranked = game->tips > 0 || game->setup.origin == ORIGIN_CHOSEN;
    Label words = {""};

    if (session->slot == SLOT_PUZZLE) {
        text_format(words.text, sizeof words.text, "%s%s · turns %d", is_narrow ? "" : audience,
                    puzzle_title(&game->setup, session->place).text, (int)game->turns);
        if (game->setup.par > 0)
            text_append(words.text, sizeof words.text, " · par %d", game->setup.par);
        return words;
    }
    if (is_narrow && game->state.ascent.level > 1 && !climb_is_choosing(&game->state)) {
        char boons[LINE_SIZE];

        boons_list_held(game->setup.rules->climb, &game->state, NARROW_WIDTH, boons);
        text_format(words.text, sizeof words.text, "%s", boons);
        return words;
    }
    text_format(words.text, sizeof words.text, "%s%s%s%s",
                session->slot == SLOT_CLIMB ? "climb · " : "", audience,
                is_unranked ? "unranked · " : "", stage_name_seed(&game->setup).text);
    if (is_narrow && glyph_count(words.text) > NARROW_WIDTH)
        text_format(words.text, sizeof words.text, "%sunranked", audience);
    return words;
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
    return move_at_time(session, move, session->clock.time);
}

/* Each change is saved as a wait, which is all that a watcher needs to follow the clock. */
static void catch_up(Session *session)
{
    for (PlayTime due; (due = clock_next_change(&session->player.game)) <= session->clock.time;) {
        if (!move_at_time(session, (Move){.verb = VERB_WAIT}, due)) {
            session->clock.pause = "Paused";
            return;
        }
    }
}

static void follow_clock(Session *session)
{
    const char *reason = clock_read(&session->clock, &session->player);

    if (!session->clock.pause)
        catch_up(session);
    if (reason)
        session_pause(session, reason);
    animation_advance(&session->player.animation, session->player.ui->now);
}

void session_pause(Session *session, const char *reason)
{
    const Game *game = &session->player.game;

    if (!game_is_timed(game) || session->clock.pause)
        return;
    if (session->clock.time > game->state.clock)
        session_move(session, (Move){.verb = VERB_WAIT});
    animation_dismiss(&session->player.animation);
    session->clock.pause = reason;
}

void session_choose(Session *session, const Input *input)
{
    Player *player = &session->player;
    Link *link = &player->ui->link;
    Plan plan = choice_handle(&player->choice, &player->game.state, link, input);

    if (plan.count > 0 && session_move(session, plan.moves[0])) {
        place_cursor(player);
        session_pause(session, "Ready?");
    }
    choice_advance(&player->choice, &player->animation, link, player->ui->now);
}

bool session_next(Session *session, DrawScreen *draw, void *screen, Input *input)
{
    Player *player = &session->player;

    player->ui->is_timed = game_is_timed(&player->game) && !session->clock.pause;
    if (!player_next(player, draw, screen, clock_deadline(&session->clock, player), input))
        return false;
    follow_clock(session);
    return true;
}
