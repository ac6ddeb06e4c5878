#include "ui/play/session.h"

#include "core/text.h"
#include "store/host/news.h"
#include "ui/past.h"
#include "ui/play/titles.h"

static void follow_save(Session *session)
{
    Ui *ui = session->player.ui;
    Save *save = &session->save;

    text_defuse(save->notice);
    if (*save->notice)
        message_set(&ui->notice, INK_BAD, "%s", save->notice);
    *save->notice = '\0';
    if (save->status == SAVE_WRITTEN && ui_setting(ui, SETTING_PUBLIC) &&
        kind_info(session->kind)->can_be_watched)
        broadcast_update(&session->broadcast, save->file.fd);
    else
        broadcast_stop(&session->broadcast);
    broadcast_set_paused(&session->broadcast, session->clock.pause != NULL);
}

static const char *introduce_puzzle(const Session *session)
{
    const Rules *rules = session->player.game.setup.rules;

    if (session->place.grade == 0 || session->place.number == 1)
        return mode_view(rules)->goal;
    return puzzle_idea(mode_puzzles(rules), session->place.grade, session->place.number);
}

static void explain_start(const Session *session, const Start *start, Day today)
{
    const Game *game = &session->player.game;
    Message *notice = &session->player.ui->notice;

    if (session->kind == KIND_PUZZLE && *notice->text && notice->ink == INK_BAD)
        return;
    if (session->kind == KIND_PUZZLE && game->played == 1 && game->setup.given == 1 &&
        game->moves == 0)
        message_set(notice, INK_ACCENT,
                    "Your tip counts until you leave this puzzle for %d minutes",
                    TIP_MEMORY_MINUTES);
    else if (start->resume == RESUME_DAILY && session->kind == KIND_PRACTICE &&
             stats_daily(&session->player.ui->history, game->setup.rules, (Day)game->setup.seed))
        message_set(notice, INK_ACCENT, "Your first attempt stands; this is practice");
    else if (start->resume == RESUME_DAILY && !start->day && game->setup.seed != today)
        message_set(notice, INK_ACCENT, "Your unfinished daily comes first, then today's");
    else if (start->gives_up && game->played > 0 && session->kind == KIND_DAILY)
        message_set(notice, INK_ACCENT, "The daily has one attempt, so it goes on from here");
    else if (setup_is_puzzle(&game->setup) && game->moves == 0 && notice->ink != INK_BAD)
        message_set(notice, INK_ACCENT, "%s", introduce_puzzle(session));
    else if (session->save.has_given_up)
        message_set(notice, INK_FAINT, "Your unfinished game is under scores");
    else if (setup_is_climb(&game->setup) && game->played == 0 && !game_is_timed(game))
        message_set(notice, INK_WATER, "%s", mode_view(game->setup.rules)->goal);
    else if (!game_is_timed(game) && !climb_is_choosing(&game->state) &&
             game->played > start->moves.count)
        message_set(notice, INK_FAINT, "Continued where you left off");
}

static void place_cursor(Player *player)
{
    const View *view = mode_view(player->game.setup.rules);

    player->control = (Control){0};
    if (view->first_cursor)
        player->control.cursor = view->first_cursor(&player->game.state);
}

static bool make_move(void *owner, Move move)
{
    Session *session = owner;

    if (session->save.status == SAVE_TAKEN || !player_move(&session->player, move))
        return false;
    save_append(&session->save, move);
    if (session->kind == KIND_RACE)
        LIST_ADD(&session->race_moves, move);
    follow_save(session);
    return true;
}

static void open_match(Session *session)
{
    Game *game = &session->player.game;
    Instant now = session->player.ui->now;

    if (session->kind == KIND_RACE) {
        session->match = match_new(CLOCK_STEADY, 0, now);
    } else {
        session->match = match_new(CLOCK_PLAYER, game->state.clock, now);
        session->clock = clock_new(game, now);
    }
    match_add(&session->match, (Lane){.game = game,
                                      .source = {SOURCE_KEYBOARD, .next_wait = clock_next_change},
                                      .play = make_move,
                                      .owner = session});
}

static void recall_race_moves(Session *session)
{
    Game saved;

    if (session->player.game.played > 0 &&
        waiting_read(&session->save.file.path, &saved, &session->race_moves))
        game_free(&saved);
}

bool session_open(Session *session, Ui *ui, Start *start)
{
    Game *game = &session->player.game;
    Day today = day_today();

    *session = (Session){.player.ui = ui, .broadcast = {.store = &ui->store, .fd = -1}};
    save_init(&session->save, &ui->store);
    if (!start_resume(start, &session->save, today, game)) {
        if (start_needs_history(start) && !past_await(ui))
            return false;
        start_begin(start, &session->save, &ui->history, today, game);
    }
    game->setup.is_guest = store_is_guest(&ui->store);
    place_cursor(&session->player);
    session->kind = setup_kind(&game->setup);
    if (setup_is_puzzle(&game->setup))
        session->place = puzzle_place(&game->setup);
    if (session->kind == KIND_RACE)
        recall_race_moves(session);
    else
        explain_start(session, start, today);
    open_match(session);
    follow_save(session);
    return true;
}

void session_close(Session *session)
{
    Ui *ui = session->player.ui;

    session_pause(session, "Paused");
    broadcast_stop(&session->broadcast);

    bool is_filed = session->save.status == SAVE_FILED;
    save_close(&session->save, &session->player.game);
    match_free(&session->match);
    game_free(&session->player.game);
    LIST_FREE(&session->race_moves);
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
    const Game *game = &session->player.game;
    const Ui *ui = session->player.ui;
    Label words = game_title(game, session->place);

    if (!is_narrow && *ui->store.shared && !ui_setting(ui, SETTING_PUBLIC))
        title_add(&words, "hidden");
    /* A seed is the part to do without. */
    if (is_narrow &&
        glyph_count(words.text) > SCREEN_MIN_WIDTH - 2 - glyph_count(game->setup.rules->name) &&
        strstr(words.text, " · seed"))
        *strstr(words.text, " · seed") = '\0';
    return words;
}

void session_finish(Session *session)
{
    save_finish(&session->save);
    follow_save(session);

    int record = save_open_record(&session->save);
    news_send(&session->player.ui->store, &session->player.game, record);
    file_close(&record);
    past_update(session->player.ui);
}

bool session_is_taken(const Session *session)
{
    static const char news[] = "This game went on elsewhere, in another terminal.";
    Ui *ui = session->player.ui;

    if (session->save.status != SAVE_TAKEN)
        return false;
    /* On a play account the link is most likely dead, and the seat is better freed. */
    ui->is_closing |= !ui->has_menu || ui->store.is_hosted;
    if (ui->is_closing)
        ui_add_exit_line(ui, news);
    else
        message_set(&ui->notice, INK_ACCENT, "%s", news);
    return true;
}

bool session_move(Session *session, Move move)
{
    return match_move(&session->match, session->match.lanes, move);
}

void session_steer(Session *session, const Input *input)
{
    Plan plan = player_plan(&session->player, input, false);

    for (int i = 0; i < plan.count && !climb_is_choosing(&session->player.game.state); i++)
        if (!session_move(session, plan.moves[i]))
            break;
}

void session_pause(Session *session, const char *reason)
{
    const Game *game = &session->player.game;

    if (!clock_counts(game) || session->clock.pause || !kind_info(session->kind)->can_pause)
        return;
    if (session->match.time > game->state.clock)
        session_move(session, (Move){.verb = VERB_WAIT});
    animation_dismiss(&session->player.animation);
    session->clock.pause = reason;
    broadcast_set_paused(&session->broadcast, true);
}

void session_choose(Session *session, const Input *input)
{
    Player *player = &session->player;
    const Link *link = &player->ui->link;
    Plan plan = choice_handle(&player->choice, &player->game.state, input);

    if (plan.count > 0 && session_move(session, plan.moves[0])) {
        place_cursor(player);
        player->choice.shows_boss =
            climb_boss_here(&player->game.state) != NO_BOSS && session->kind != KIND_RACE;
        session_pause(session, "Ready?");
        if (input_digit(input) >= 0 && !session->clock.pause && !player->choice.shows_boss)
            player->control.has_acted_by_digit = true;
        player->control.aimed_at = input->at;
    }
    choice_advance(&player->choice, &player->animation, link, player->ui->now);
}

static bool next_in_race(Session *session, DrawScreen *draw, void *screen, Input *input)
{
    Player *player = &session->player;
    Match *match = &session->match;
    Instant next_second = match->time + 1000 - (match->time % 1000 + 1000) % 1000;
    Instant deadline = earlier(match_deadline(match), animation_deadline(&player->animation));

    if (!player_next(player, draw, screen, earlier(deadline, match_instant(match, next_second)),
                     input))
        return false;
    match_run(match, player->ui->now);
    return true;
}

static bool next_alone(Session *session, DrawScreen *draw, void *screen, Input *input)
{
    Player *player = &session->player;
    Match *match = &session->match;
    Clock *clock = &session->clock;

    player->ui->is_timed = game_is_timed(&player->game) && !clock->pause;
    match->is_held = clock_is_held(clock, player);
    broadcast_set_paused(&session->broadcast, clock->pause != NULL);

    Instant deadline = earlier(earlier(match_deadline(match), clock_deadline(clock, player)),
                               animation_deadline(&player->animation));
    Instant look_at = audience_update(&session->audience, player->ui, session_is_public(session));
    Instant time_away = player->ui->call.time_away;
    if (!player_next(player, draw, screen, earlier(deadline, look_at), input))
        return false;
    match->read_at += player->ui->call.time_away - time_away;

    const char *reason = clock_check(clock, player, match, deadline);
    match_run(match, player->ui->now);
    if (reason || match->lanes->is_stuck)
        session_pause(session, reason ? reason : "Paused");
    return true;
}

bool session_next(Session *session, DrawScreen *draw, void *screen, Input *input)
{
    if (!(session->kind == KIND_RACE ? next_in_race : next_alone)(session, draw, screen, input))
        return false;
    animation_advance(&session->player.animation, session->player.ui->now);
    return true;
}
