#include <string.h>

#include "core/text.h"
#include "store/host/live.h"
#include "ui/screens/screens.h"

/* Files have no portable way to tell of a change, so the watcher looks. */
enum { LOOK_AT_GAME_EVERY = 100, LOOK_AT_LIST_EVERY = 2000 };

typedef struct {
    Ui *ui;
    Rows games;
    List list;
    Instant look_at;
} Lobby;

typedef struct {
    Row game;
    Feed feed;
    Animation animation;
    bool is_closed; /* the feed has ended, and its last position stays on the screen */
    bool is_lost;   /* there is no feed at all */
    Instant look_at;
} Watch;

static bool is_hidden(const Ui *ui, const Row *game)
{
    return stats_would_spoil(&ui->history, &game->result, day_today());
}

static void draw_game(Canvas *canvas, void *screen)
{
    const Watch *watch = screen;
    Stage stage = {.game = &watch->feed.game, .animation = &watch->animation};
    Message news = {0};
    char aside[LINE_SIZE];

    text_format(aside, sizeof aside, "watching %s", watch->game.player);
    if (watch->feed.game.state.status != STATUS_PLAYING && !animation_is_running(&watch->animation))
        message_set(&news, INK_ACCENT, "The game has ended: %s",
                    mode_view(watch->game.result.rules)->verdict(&watch->feed.game.state).text);
    else if (watch->is_closed && watch->feed.game.state.status == STATUS_PLAYING)
        message_set(&news, INK_ACCENT, "The player has left, or gone private");
    stage.aside = aside;
    stage.notice = &news;
    hints_add(&stage.hints, ACTION_QUIT, "back");
    stage_draw(canvas, &stage);
}

/* A play account's players are NAME@ACCOUNT; NAME will do if no user is called that. */
static const Row *find_player(const Rows *games, const char *player)
{
    const Row *found = NULL;

    for (size_t i = 0; i < games->count; i++) {
        const char *name = games->items[i].player;

        if (strcmp(name, player) == 0)
            return &games->items[i];
        if (!found && strncmp(name, player, strlen(player)) == 0 && name[strlen(player)] == '@')
            found = &games->items[i];
    }
    return found;
}

/* The watcher may have finished the daily in another terminal since the last look. */
static Rows list_games(Ui *ui)
{
    Rows games = live_list(&ui->store);

    for (size_t i = 0; i < games.count && past_is_ready(ui); i++)
        if (is_hidden(ui, &games.items[i]))
            history_refresh(&ui->history);
    history_read(&ui->history, -1);
    return games;
}

/* Stays with the player from one game to their next. */
static void look_for_next_game(Ui *ui, Watch *watch)
{
    Rows games = list_games(ui);
    const Row *next = find_player(&games, watch->game.player);
    if (next && !is_hidden(ui, next) && strcmp(next->player, watch->game.player) == 0) {
        feed_close(&watch->feed);
        animation_dismiss(&watch->animation);
        watch->game = *next;
        watch->is_closed = false;
        watch->is_lost = !feed_open(&watch->feed, &ui->store, next);
    }
    LIST_FREE(&games);
}

static void look(Ui *ui, Watch *watch)
{
    Events events;

    events.count = 0;
    if (watch->is_closed)
        look_for_next_game(ui, watch);
    else
        watch->is_closed = feed_poll(&watch->feed, &events) == FEED_CLOSED;
    if (events.count > 0)
        ui_animate(ui, &watch->animation, watch->game.result.rules, &events);
    watch->look_at = ui->now + (watch->is_closed ? LOOK_AT_LIST_EVERY : LOOK_AT_GAME_EVERY);
}

static void follow(Ui *ui, const Row *game)
{
    Watch watch = {.game = *game};
    Input input;

    watch.is_lost = is_hidden(ui, game) || !feed_open(&watch.feed, &ui->store, game);
    while (!watch.is_lost &&
           ui_next(ui, draw_game, &watch,
                   earlier(watch.look_at, animation_deadline(&watch.animation)), &input) &&
           !input_goes_back(&input)) {
        if (ui->now >= watch.look_at)
            look(ui, &watch);
        animation_advance(&watch.animation, ui->now);
    }
    if (watch.is_lost)
        message_set(&ui->notice, INK_BAD, "%s",
                    is_hidden(ui, game) ? "Finish today's daily to watch it"
                                        : "That game has gone");
    else
        feed_close(&watch.feed);
}

static void draw_lobby(Canvas *canvas, void *screen)
{
    Lobby *lobby = screen;
    Hints hints = {0};

    if (lobby->list.count > 0)
        hints_add(&hints, ACTION_SELECT, "watch");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT, "watch", "games in progress", &hints);
    int end = list_draw(canvas, &lobby->list, body);
    for (int i = lobby->list.top; i < end; i++) {
        const Row *game = &lobby->games.items[i];
        Rect row = list_row(&lobby->list, body, i);
        int x = canvas_print(canvas, row.x, row.y, BOLD(INK_PLAIN), "%-22.22s", game->player);

        canvas_print(canvas, x, row.y, PLAIN, " %s", game->result.rules->name);
        canvas_text(canvas, x + 9, row.y, FAINT,
                    is_hidden(lobby->ui, game)
                        ? "daily, hidden"
                        : rules_flags(game->result.rules, game->result.options).text);
    }
    if (lobby->list.count == 0)
        canvas_text(canvas, body.x + 2, body.y, FAINT, "Nobody is playing in public just now.");
    page_draw_note(canvas, body, &lobby->ui->notice);
}

/* The selection stays on its player as others come and go. */
static void reload(Lobby *lobby)
{
    Rows old = lobby->games;

    lobby->look_at = lobby->ui->now + LOOK_AT_LIST_EVERY;
    lobby->games = list_games(lobby->ui);

    const Row *was = old.count > 0 ? &old.items[lobby->list.selected] : NULL;
    lobby->list.count = (int)lobby->games.count;
    lobby->list.selected = clamp_int(lobby->list.selected, 0, lobby->list.count - 1);
    for (int i = 0; was && i < lobby->list.count; i++)
        if (strcmp(lobby->games.items[i].file, was->file) == 0)
            lobby->list.selected = i;
    LIST_FREE(&old);
}

void watch_screen(Ui *ui, const char *player)
{
    Lobby lobby = {.ui = ui};
    Input input;

    if (!past_await(ui))
        return;
    reload(&lobby);

    const Row *wanted = player ? find_player(&lobby.games, player) : NULL;
    if (wanted) {
        follow(ui, wanted);
        reload(&lobby);
    } else if (player) {
        message_set(&ui->notice, INK_BAD, "%s is not playing in public", text_quote(player).text);
    }
    while (ui_next(ui, draw_lobby, &lobby, lobby.look_at, &input) && !ui_goes_back(ui, &input)) {
        bool is_chosen = list_handle(&lobby.list, &input);

        if (is_chosen)
            follow(ui, &lobby.games.items[lobby.list.selected]);
        if (is_chosen || input.kind == INPUT_WAKE)
            reload(&lobby);
    }
    LIST_FREE(&lobby.games);
}
