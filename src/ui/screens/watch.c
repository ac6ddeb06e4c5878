#include <string.h>

#include "core/text.h"
#include "match/match.h"
#include "store/host/live.h"
#include "store/host/presence.h"
#include "ui/host/pace.h"
#include "ui/screens/lobby.h"
#include "ui/screens/screens.h"

typedef struct {
    Row row;
    Feed feed;
    Game game;
    Match match;
    Events events; /* not yet shown */
    Animation animation;
    Instant look_at; /* for the player's next game, once this one's feed has ended */
} Watch;

static bool is_hidden(const Ui *ui, const Row *game)
{
    return past_would_spoil(ui, &game->result);
}

static void draw_game(Canvas *canvas, void *screen)
{
    const Watch *watch = screen;
    Stage stage = {.game = &watch->game, .animation = &watch->animation};
    Message news = {0};
    char aside[LINE_SIZE];

    text_format(aside, sizeof aside, "watching %s", watch->row.player);
    if (watch->game.state.status != STATUS_PLAYING && !animation_is_running(&watch->animation))
        message_set(&news, INK_ACCENT, "The game has ended: %s",
                    mode_view(watch->row.result.rules)->verdict(&watch->game.state).text);
    else if (match_is_over(&watch->match) && watch->game.state.status == STATUS_PLAYING)
        message_set(&news, INK_ACCENT, "The player has left, or gone private");
    else if (feed_is_paused(&watch->feed))
        message_set(&news, INK_ACCENT, "The player has paused");
    /* Otherwise a player could study a stopped game from a second login. */
    stage.hides_board = clock_counts(&watch->game) && *news.text;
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

static Rows list_games(Ui *ui, const char *player)
{
    Rows games = live_list_for(&ui->store, player);

    past_catch_up_with(ui, &games);
    return games;
}

static bool poll_feed(void *feed)
{
    return feed_poll(feed) != FEED_CLOSED;
}

static bool show_move(void *screen, Move move)
{
    Watch *watch = screen;

    return !game_play(&watch->game, move, &watch->events);
}

static void close_game(Watch *watch)
{
    match_free(&watch->match);
    game_free(&watch->game);
    feed_close(&watch->feed);
}

/* If false, there is nothing to close. */
static bool open_game(Watch *watch, const Ui *ui, const Row *row)
{
    *watch = (Watch){.row = *row, .match = match_new(CLOCK_FLAT_OUT, 0, ui->now)};
    if (!feed_open(&watch->feed, &ui->store, row))
        return false;
    game_start(&watch->game, &watch->feed.game.setup);

    Source feed = {SOURCE_FEED, &watch->feed.moves, .poll = poll_feed, .feed = &watch->feed};
    Lane *lane = match_add(&watch->match, (Lane){&watch->game, feed, show_move, .owner = watch});
    match_seek(&watch->match, lane, watch->feed.moves.count);
    return true;
}

/* Stays with the player from one game to their next. False if that goes as it is opened. */
static bool look_for_next_game(Ui *ui, Watch *watch)
{
    Rows games = list_games(ui, watch->row.player);
    const Row *next = find_player(&games, watch->row.player);
    bool is_open = true;

    watch->look_at = ui->now + LOOK_AT_HOST_EVERY;
    if (next && !is_hidden(ui, next) && strcmp(next->player, watch->row.player) == 0) {
        close_game(watch);
        is_open = open_game(watch, ui, next);
    }
    LIST_FREE(&games);
    return is_open;
}

static Instant deadline(const Watch *watch)
{
    return earlier(match_is_over(&watch->match) ? watch->look_at : match_deadline(&watch->match),
                   animation_deadline(&watch->animation));
}

static void run(Ui *ui, Watch *watch)
{
    uint32_t played = watch->game.played;

    if (!match_is_over(&watch->match))
        watch->look_at = ui->now + LOOK_AT_HOST_EVERY;
    match_run(&watch->match, ui->now);
    if (watch->game.played != played)
        ui_note_activity(ui);
    if (watch->events.count > 0)
        ui_animate(ui, &watch->animation, watch->game.setup.rules, &watch->events);
    watch->events.count = 0;
    animation_advance(&watch->animation, ui->now);
}

static void follow_game(Ui *ui, const Row *game)
{
    Watch watch;
    bool is_open = !is_hidden(ui, game) && open_game(&watch, ui, game);
    Presence presence = {0};
    Input input;

    if (is_open)
        presence_begin(&presence, &ui->store, game->player);
    while (is_open && ui_next(ui, draw_game, &watch, deadline(&watch), &input) &&
           !input_goes_back(&input)) {
        run(ui, &watch);
        if (ui->now >= watch.look_at)
            is_open = look_for_next_game(ui, &watch);
    }
    presence_end(&presence);
    if (is_open)
        close_game(&watch);
    else
        message_set(&ui->notice, INK_BAD, "%s",
                    is_hidden(ui, game) ? "Finish today's daily to watch it"
                                        : "That game has gone");
}

void watch_screen(Ui *ui, const Row *game)
{
    if (race_watch_has(game))
        race_watch_screen(ui, game);
    else
        follow_game(ui, game);
}

void watch_player(Ui *ui, const char *player)
{
    Rows races = {0}, games = list_games(ui, player);

    /* A racer may have left a game paused. */
    room_add_racers(&ui->store, &races);

    const Row *game = find_player(&races, player);
    if (!game)
        game = find_player(&games, player);
    if (game)
        watch_screen(ui, game);
    else
        message_set(&ui->notice, INK_BAD, "%s is not playing in public", text_quote(player).text);
    LIST_FREE(&races);
    LIST_FREE(&games);
}
