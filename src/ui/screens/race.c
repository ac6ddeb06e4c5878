#include "ui/screens/race.h"

#include <unistd.h>

#include "core/text.h"
#include "match/outcomes.h"
#include "store/host/news.h"
#include "ui/confirm.h"
#include "ui/draw/sprite.h"
#include "ui/past.h"
#include "ui/play/session.h"
#include "ui/race/rivals.h"
#include "ui/screens/screens.h"

/* In milliseconds. */
enum { NEWS_TIME = 2500, LAST_LOOK = 1000 /* at the finish, before the podium */ };

enum { FEW_TURNS = 5, RULE_WIDTH = 36, NARROW_KEYS = 2, NAME_WIDTH = 20 };

typedef struct {
    Session session;
    Entrants entrants;
    Race *race;
    RaceCopy copy;
    RaceState told; /* the player's, as far as it has been announced */
    bool has_begun;
    bool offers_lesson, wants_lesson; /* in the countdown, if nobody else is kept waiting */
    Message news;
    Instant news_ends;
} RaceScreen;

static void draw_countdown(Canvas *canvas, const RaceScreen *screen)
{
    const Setup *setup = &screen->race->setup;
    const char *rule = racing_of(setup)->rule;
    int seconds = (int)(earlier(-screen->race->match->time, RACE_COUNTDOWN) + 999) / 1000;
    Hints hints = {0};

    if (screen->offers_lesson)
        hints_add(&hints, ACTION_LESSON, "lesson first");
    hints_add(&hints, ACTION_QUIT, "give up");

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT, setup->rules->name, "race", &hints);
    Rect words = rect_centered(body, RULE_WIDTH, 0);
    int y = body.y + (body.height > SHORT_PAGE_HEIGHT - 5);

    canvas_center(canvas, body, y, BOLD(INK_PLAIN), "%s", race_goal(setup).text);
    canvas_center(canvas, body, y + 1, PLAIN, "%s", race_terms(setup).text);
    canvas_center(canvas, body, y + 2, PLAIN, "against %s",
                  rivals_name(&setup->rivals, min_int(body.width, LABEL_SIZE) - 8).text);
    sprite_draw_number(canvas, body, y + 4, INK_ACCENT, seconds);
    words.y = y + 5 + SPRITE_ROWS;
    words.height = body.height;
    canvas_wrap(canvas, words, FAINT, rule);
    page_draw_note(canvas, body, &screen->session.player.ui->notice);
}

static Label write_goal(const Race *race)
{
    int turns = racing_of(&race->setup)->turns;
    Label goal = race_goal(&race->setup);

    if (turns > 0)
        text_append(goal.text, sizeof goal.text, " · %s left%s",
                    racing_count(turns - race->own->lane->game->race.turns, "move").text,
                    racing_tries(&race->setup) == 1 ? " in all" : "");
    return goal;
}

/* With no room under the title, the bars take its place and the news takes the key bar's. */
static void draw_head(Canvas *canvas, const RaceScreen *screen, const Layout *layout)
{
    const Race *race = screen->race;
    Rect head = layout->head;
    Rect title = {head.x, head.y, head.width, 1};
    Rect keys = {head.x, layout->page.y + layout->page.height - 1, head.width, 1};
    bool has_title = head.height > 2;

    canvas_fill(canvas, title, PLAIN, ' ');
    title.width =
        rivals_draw_clock(canvas, head.x + head.width, head.y, race, has_title) - 2 - head.x;
    if (has_title) {
        page_draw_title(canvas, title, race->setup.rules->name, "");
        if (head.width >= PAGE_WIDTH)
            canvas_center(canvas, (Rect){title.x + NAME_WIDTH, 0, title.width - NAME_WIDTH, 1},
                          head.y, FAINT, "%s", write_goal(race).text);
        rivals_draw(canvas, (Rect){head.x, head.y + 1, head.width, head.height - 1}, race);
    } else {
        head.width = title.width;
        rivals_draw(canvas, head, race);
    }
    if (!*screen->news.text)
        return;

    Rect row = has_title ? title : keys;
    canvas_fill(canvas, row, PLAIN, ' ');
    canvas_center(canvas, row, row.y, BOLD(screen->news.ink), "%s", screen->news.text);
}

static void draw(Canvas *canvas, void *context)
{
    const RaceScreen *screen = context;
    const Player *player = &screen->session.player;
    const Race *race = screen->race;
    Stage stage = player_stage(player);

    if (race->match->time < 0) {
        draw_countdown(canvas, screen);
        return;
    }
    if (canvas->width < PAGE_WIDTH)
        stage.hints.count = min_int(stage.hints.count, NARROW_KEYS);
    hints_add(&stage.hints, ACTION_QUIT, "give up");
    if (race->own->status != RACER_RACING)
        stage.hints.count = 0;

    Layout layout = stage_draw(canvas, &stage);
    if (!layout.hides_game)
        draw_head(canvas, screen, &layout);
}

/* What has become of the player's own boards and tries. */
static bool tell_own_news(RaceScreen *screen)
{
    const Game *game = &screen->session.player.game;
    const Racing *racing = racing_of(&game->setup);
    RaceState now = game->race, before = screen->told;
    int tries = racing_tries(&game->setup) - now.tries_lost;
    int turns = racing->turns - now.turns;
    bool is_start = !screen->has_begun && screen->race->match->time >= 0;

    screen->told = now;
    screen->has_begun |= is_start;
    if (racing->has_one_try && before.turns + 1 == racing->turns &&
        now.tries_lost > before.tries_lost) {
        message_set(&screen->news, INK_BAD, "Out: all %d moves are used", racing->turns);
        return true;
    }
    if (game->state.status != STATUS_PLAYING)
        return false;
    if (is_start && screen->race->match->time < NEWS_TIME)
        message_set(&screen->news, INK_GOOD, "Go!");
    else if (is_start)
        message_set(&screen->news, INK_GOOD, "You are back in the race");
    else if (now.tries_lost > before.tries_lost)
        message_set(&screen->news, INK_BAD, "%s",
                    tries == 1 ? "Lost! This is your last try" : "Lost! Try again");
    else if (now.boards > before.boards)
        message_set(&screen->news, INK_GOOD, "%s kept. Next board!",
                    racing->describe(now.kept).text);
    else if (racing->turns > 0 && now.turns > before.turns &&
             (turns <= FEW_TURNS || turns % 10 == 0))
        message_set(&screen->news, turns <= FEW_TURNS ? INK_BAD : INK_PLAIN, "%s left",
                    racing_count(turns, "move").text);
    else
        return false;
    return true;
}

static void update(RaceScreen *screen)
{
    const Ui *ui = screen->session.player.ui;
    Race *race = screen->race;

    if (screen->copy.fd >= 0)
        race_copy_update(&screen->copy, race->setup.rules, &screen->session.race_moves,
                         race->own->has_left);

    News news = entrants_update(&screen->entrants);
    if (tell_own_news(screen) || news_tell(race, news, &screen->news))
        screen->news_ends = ui->now + NEWS_TIME;
    else if (ui->now >= screen->news_ends)
        screen->news = (Message){0};
    if (news.kind == NEWS_FINISH)
        ui_ring(ui);
    if (race->own->status != RACER_RACING && screen->session.save.status != SAVE_FILED)
        save_finish(&screen->session.save);
}

/* The record ends with the time of giving up, and the clock does no more to the game. */
static void give_up(RaceScreen *screen)
{
    Racer *own = screen->race->own;

    session_move(&screen->session, (Move){.verb = VERB_WAIT});
    own->has_left = own->lane->is_stuck = true;
    own->lane->due = NEVER;
}

static void handle(RaceScreen *screen, const Input *input)
{
    Session *session = &screen->session;
    Player *player = &session->player;

    if (input->action == ACTION_QUIT) {
        if (confirm(player->ui, input, "give up the race"))
            give_up(screen);
    } else if (session->match.time < 0) {
        player_forget_launches(player);
        screen->wants_lesson = screen->offers_lesson && input->action == ACTION_LESSON;
    } else if (climb_is_choosing(&player->game.state)) {
        session_choose(session, input);
    } else if (input->action == ACTION_PAUSE || input->action == ACTION_TIP ||
               (input->action == ACTION_UNDO && !setup_is_climb(&player->game.setup))) {
        message_set(&player->ui->notice, INK_BAD, "A race has no pause, undo or tip");
    } else if (input->kind != INPUT_WHEEL) {
        if (input_is_deliberate(input))
            animation_dismiss(&player->animation);
        session_steer(session, input);
    }
}

/* Returns whether the player's own race has ended here. */
static bool run(RaceScreen *screen)
{
    Session *session = &screen->session;
    const Race *race = screen->race;
    Input input;

    match_run(&session->match, session->player.ui->now);
    update(screen);
    while (race->own->status == RACER_RACING) {
        if (!session_next(session, draw, screen, &input))
            return false;
        if (input.kind == INPUT_WAKE || input.kind == INPUT_HIDDEN)
            session_check(session);
        if (session->player.game.state.status == STATUS_PLAYING)
            handle(screen, &input);
        if (session_is_taken(session) || screen->wants_lesson)
            return false;
        update(screen);
    }
    return true;
}

/* Keys are still flying at the finish, and none of them is meant for the podium. */
static bool take_last_look(RaceScreen *screen)
{
    Player *player = &screen->session.player;
    Instant until = screen->race->own->has_left ? 0 : player->ui->now + LAST_LOOK;
    Input input;

    while (player->ui->now < until) {
        if (!player_next(player, draw, screen,
                         earlier(until, animation_deadline(&player->animation)), &input))
            return false;
        animation_advance(&player->animation, player->ui->now);
    }
    return true;
}

static void open_race(RaceScreen *screen, Ui *ui, Instant start, const Ghost *ghost)
{
    Match *match = &screen->session.match;
    const Game *game = &screen->session.player.game;
    const Setup *setup = &game->setup;
    Rival self = ticket_self(&ui->store);
    bool is_shared =
        ui->lobby.own.stance == STANCE_RACING || rivals_count(&setup->rivals, RIVAL_PLAYER) > 0;

    start = start ? start : ui->now - race_copy_clock(&ui->store, setup, ui->now);
    match->time = match->read_at - start;
    if (game->played > 0)
        match->time = later(match->time, game->state.clock);
    screen->copy = is_shared && room_can_open(&ui->store) ? race_copy_open(&ui->store, setup, start)
                                                          : (RaceCopy){.fd = -1};
    screen->offers_lesson = !is_shared && lesson_is_new(ui, setup->rules);
    screen->told = game->race;
    screen->race = &screen->entrants.race;
    entrants_open(&screen->entrants, &ui->store, match, setup, &self, ghost);
}

bool race_screen(Ui *ui, const Setup *setup, Instant start, const Ghost *ghost)
{
    RaceScreen screen = {0};
    Save *save = &screen.session.save;
    bool goes_again = false;

    if (!session_open(&screen.session, ui, &(Start){RESUME_SAME, .setup = *setup}))
        return false;
    open_race(&screen, ui, start, ghost);

    bool has_stayed = run(&screen) && take_last_look(&screen);
    if (screen.wants_lesson)
        unlink(save->file.path.text);
    else if (ui->call.is_accepted)
        save_finish(save);

    int record = save->status == SAVE_FILED ? save_open_record(save) : -1;
    news_send(&ui->store, &screen.session.player.game, record);
    if (has_stayed)
        goes_again = podium_screen(ui, &screen.entrants, record);
    else if (record >= 0)
        outcomes_write(record, screen.race);
    file_close(&record);
    file_close(&screen.copy.fd);
    session_close(&screen.session);
    entrants_close(&screen.entrants);
    if (screen.wants_lesson)
        return lesson_screen(ui, mode_form(setup->rules, FORM_ORDINARY));
    if (!has_stayed)
        past_update(ui);
    return goes_again;
}
