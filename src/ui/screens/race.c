#include "ui/screens/race.h"

#include "core/seed.h"
#include "core/text.h"
#include "ui/confirm.h"
#include "ui/draw/sprite.h"
#include "ui/play/session.h"
#include "ui/race/rivals.h"
#include "ui/race/sketches.h"

/* In milliseconds. */
enum { NEWS_TIME = 2500, LAST_LOOK = 1000 /* at the finish, before the podium */ };

enum { FEW_TURNS = 5, RULE_WIDTH = 34, NARROW_KEYS = 2, NAME_WIDTH = 20 };

typedef struct {
    const RacePlan *plan;
    Session session;
    Race race;
    Sketches sketches;
    RaceState told; /* the player's, as far as it has been announced */
    bool has_begun;
    Message news;
    Instant news_ends;
} RaceScreen;

static void draw_countdown(Canvas *canvas, const Race *race, Rect board)
{
    const char *rule = racing_of(&race->setup)->rule;
    Rect words = rect_centered(board, min_int(board.width - 2, RULE_WIDTH), 0);
    int seconds = (int)((999 - race->match->time) / 1000);

    words.height = canvas_wrap(canvas, words, PLAIN, rule);

    int air = board.height >= SPRITE_ROWS + words.height + 4;
    int y = board.y + max_int(0, board.height - SPRITE_ROWS - 1 - words.height - 2 * air) / 2;
    canvas_center(canvas, board, y, BOLD(INK_PLAIN), "%s", race_goal(&race->setup).text);
    sprite_draw_number(canvas, board, y + 1 + air, INK_ACCENT, seconds);
    words.y = y + 1 + SPRITE_ROWS + 2 * air;
    canvas_wrap(canvas, words, FAINT, rule);
}

static void draw_news(Canvas *canvas, Rect row, const Message *news)
{
    Style style = STYLE(INK_DARK, .ground = news->ink);

    canvas_fill(canvas, row, PLAIN, ' ');
    canvas_center(canvas, row, row.y, style, " %s ", news->text);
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
    const Race *race = &screen->race;
    Rect head = layout->head;
    Rect title = {head.x, head.y, head.width, 1};
    Rect keys = {head.x, layout->page.y + layout->page.height - 1, head.width, 1};
    bool has_title = head.height > 2;

    canvas_fill(canvas, title, PLAIN, ' ');
    title.width = rivals_draw_clock(canvas, head.x + head.width, head.y, race) - 1 - head.x;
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
    if (*screen->news.text)
        draw_news(canvas, has_title ? title : keys, &screen->news);
}

/* Under the panel, or else in the margin beside it. */
static void draw_sketches(Canvas *canvas, const RaceScreen *screen, const Layout *layout)
{
    enum { GAP = 3 };
    Rect margin = layout->body;

    margin.x += margin.width + GAP;
    margin.width = max_int(0, canvas->width - margin.x);
    if (sketches_draw(canvas, &screen->sketches, &screen->race, layout->spare) == 0)
        sketches_draw(canvas, &screen->sketches, &screen->race, margin);
}

static void draw(Canvas *canvas, void *context)
{
    const RaceScreen *screen = context;
    const Player *player = &screen->session.player;
    const Race *race = &screen->race;
    bool is_racing = race->own->status == RACER_RACING;
    Stage stage = player_stage(player);
    Message waiting = {INK_PLAIN, "The others are still racing"};

    stage.hides_board = race->match->time < 0;
    if (canvas->width < PAGE_WIDTH)
        stage.hints.count = min_int(stage.hints.count, NARROW_KEYS);
    if (!is_racing)
        stage.hints.count = 0;
    if (!is_racing && race_has_people(race))
        stage.notice = &waiting;
    hints_add(&stage.hints, ACTION_QUIT, is_racing ? "give up" : "leave");

    Layout layout = stage_draw(canvas, &stage);
    if (layout.hides_game)
        return;
    draw_head(canvas, screen, &layout);
    if (stage.hides_board)
        draw_countdown(canvas, race, layout.grid.inside);
    else
        draw_sketches(canvas, screen, &layout);
}

/* What has become of the player's own boards and tries. */
static bool tell_own_news(RaceScreen *screen)
{
    const Game *game = &screen->session.player.game;
    const Racing *racing = racing_of(&game->setup);
    RaceState now = game->race, before = screen->told;
    int tries = racing_tries(&game->setup) - now.tries_lost;
    int turns = racing->turns - now.turns;
    bool is_start = !screen->has_begun && screen->race.match->time >= 0;

    screen->told = now;
    screen->has_begun |= is_start;
    if (racing->has_one_try && before.turns + 1 == racing->turns &&
        now.tries_lost > before.tries_lost) {
        message_set(&screen->news, INK_BAD, "Out: all %d moves are used", racing->turns);
        return true;
    }
    if (game->state.status != STATUS_PLAYING)
        return false;
    if (is_start && screen->race.match->time < NEWS_TIME)
        message_set(&screen->news, INK_GOOD, "Go! %s", race_goal(&game->setup).text);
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
        message_set(&screen->news, turns <= FEW_TURNS ? INK_BAD : INK_WATER, "%s left",
                    racing_count(turns, "move").text);
    else
        return false;
    return true;
}

static void update(RaceScreen *screen)
{
    const Ui *ui = screen->session.player.ui;
    const RacePlan *plan = screen->plan;
    Race *race = &screen->race;

    if (plan->follow)
        plan->follow(plan->context, race, &screen->session.race_moves);

    News news = race_update(race);
    bool is_too_soon = news.kind == NEWS_LEAD && ui->now < screen->news_ends - NEWS_TIME / 2;
    if (tell_own_news(screen) || (!is_too_soon && news_tell(race, news, &screen->news)))
        screen->news_ends = ui->now + NEWS_TIME;
    else if (ui->now >= screen->news_ends)
        screen->news = (Message){0};
    if (news.kind == NEWS_FINISH)
        ui_ring(ui);
    if (race->own->status != RACER_RACING && screen->session.save.status != SAVE_FILED)
        save_finish(&screen->session.save);
    sketches_update(&screen->sketches, race, ui->now);
}

static void handle(RaceScreen *screen, const Input *input)
{
    Session *session = &screen->session;
    Player *player = &session->player;

    if (input->action == ACTION_QUIT) {
        screen->race.own->has_left = confirm(player->ui, input, "give up the race");
    } else if (session->match.time < 0) {
        player_forget_launches(player);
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

/* Returns whether the player stayed until no person was racing. */
static bool run(RaceScreen *screen, RaceEnd *end)
{
    Session *session = &screen->session;
    const Race *race = &screen->race;
    Input input;

    match_run(&session->match, session->player.ui->now);
    update(screen);
    while (race_has_people(race)) {
        if (!session_next(session, draw, screen, &input))
            return false;
        if (input.kind == INPUT_WAKE || input.kind == INPUT_HIDDEN)
            session_check(session);

        bool was_racing = race->own->status == RACER_RACING;
        if (was_racing && session->player.game.state.status == STATUS_PLAYING)
            handle(screen, &input);
        if (session_is_taken(session))
            return false;
        update(screen);
        if (input.action == ACTION_QUIT && race_has_people(race) && !was_racing) {
            *end = RACE_LEFT;
            return false;
        }
    }
    return true;
}

/* Keys are still flying at the finish, and none of them is meant for the podium. */
static bool take_last_look(RaceScreen *screen)
{
    Player *player = &screen->session.player;
    Instant until = screen->race.own->has_left ? 0 : player->ui->now + LAST_LOOK;
    Input input;

    while (player->ui->now < until) {
        if (!player_next(player, draw, screen,
                         earlier(until, animation_deadline(&player->animation)), &input))
            return false;
        animation_advance(&player->animation, player->ui->now);
    }
    return true;
}

RaceEnd race_screen(Ui *ui, const RacePlan *plan, Wins *wins)
{
    Start start = {RESUME_SAME, .setup = plan->setup};
    RaceScreen screen = {.plan = plan};
    RaceEnd end = RACE_CUT_OFF;

    if (plan->own_moves)
        start.moves = *plan->own_moves;
    if (!session_open(&screen.session, ui, &start))
        return RACE_CUT_OFF;
    screen.told = screen.session.player.game.race;
    race_open(&screen.race, &screen.session.match, &plan->setup, plan->own_name);
    plan->add_rivals(plan->context, &screen.race);
    sketches_open(&screen.sketches, &screen.race, seed_random());
    if (run(&screen, &end) && take_last_look(&screen)) {
        while (!race_is_over(&screen.race)) {
            match_run(&screen.session.match, ui->now);
            race_update(&screen.race);
        }
        wins_add(wins, &screen.race);
        end = podium_screen(ui, &screen.race, wins, plan);
    }
    race_close(&screen.race);
    session_close(&screen.session);
    return end;
}
