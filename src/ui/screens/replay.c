#include <unistd.h>

#include "core/reader.h"
#include "core/text.h"
#include "ui/play/confirm.h"
#include "ui/screens/screens.h"

enum { LONGEST_GAP = 1200, SHORTEST_UNTIMED_GAP = 400, USUAL_SPEED = 2 };

static const struct {
    const char *name;
    int quarters;
} speeds[] = {{"1/4", 1}, {"1/2", 2}, {"1", 4}, {"2", 8}, {"4", 16}, {"8", 32}, {"16", 64}};

typedef struct {
    Ui *ui;
    const Setup *setup;
    const MoveList *moves;
    const char *whose;
    Game game; /* game.played is the place in `moves` */
    Animation animation;
    size_t steps, step; /* count the moves that a person made */
    size_t steps_back;  /* asked for and not yet taken: each costs a replay from the start */
    int speed;
    bool is_paused;
    Confirmation confirmation;
    Instant time, time_read_at; /* the replay's own, which runs at its speed */
    Instant moved_at;
} Replay;

static bool is_step(Move move)
{
    return move.verb >= VERB_UNDO;
}

static bool is_at_end(const Replay *replay)
{
    return replay->game.played == replay->moves->count;
}

/* A narrow key bar shows half of the keys while playing, and the others while still. */
static void add_hints(Hints *hints, bool is_still, bool is_wide)
{
    hints_add(hints, ACTION_SELECT, is_still ? "play" : "pause");
    if (is_wide || is_still)
        hints_add(hints, ACTION_LEFT, "step");
    if (is_wide || !is_still)
        hints_add(hints, ACTION_UP, "speed");
    if (is_wide)
        hints_add(hints, ACTION_FIRST, "start");
    if (is_wide || !is_still)
        hints_add(hints, ACTION_LAST, "end");
    if (is_wide || is_still)
        hints_add(hints, ACTION_SPECIAL, "take over");
    hints_add(hints, ACTION_QUIT, "back");
}

static void play_one(Replay *replay, Events *events)
{
    Move move = replay->moves->items[replay->game.played];

    game_play(&replay->game, move, events);
    replay->step += is_step(move);
    replay->moved_at = replay->time;
}

/* To just after that many steps, or to the very end for one more than there are. */
static void seek(Replay *replay, size_t step)
{
    if (step < replay->step || step == 0) {
        game_free(&replay->game);
        game_start(&replay->game, replay->setup);
        replay->step = 0;
    }
    while (replay->step < step && !is_at_end(replay))
        play_one(replay, NULL);
    replay->moved_at = replay->time;
    animation_dismiss(&replay->animation);
}

static void go_back(Replay *replay)
{
    if (replay->steps_back > 0)
        seek(replay, replay->step - replay->steps_back);
    replay->steps_back = 0;
}

static Message describe_place(const Replay *replay)
{
    Message words;

    if (is_at_end(replay))
        message_set(&words, INK_PLAIN, "the end, after %zu move%s", replay->steps,
                    text_plural((int64_t)replay->steps));
    else
        message_set(&words, INK_PLAIN, "%s · move %zu of %zu · speed ×%s",
                    replay->is_paused ? "paused" : "playing", replay->step, replay->steps,
                    speeds[replay->speed].name);
    return words;
}

static void draw(Canvas *canvas, void *screen)
{
    Replay *replay = screen;
    Stage stage = {.game = &replay->game, .animation = &replay->animation};
    Message status = replay->ui->notice;
    Label aside = {""};

    go_back(replay);
    text_format(aside.text, sizeof aside.text, "replay%s%s", *replay->whose ? " of " : "",
                replay->whose);
    if (!*status.text)
        status = describe_place(replay);
    stage.aside = aside.text;
    stage.notice = &status;
    add_hints(&stage.hints, replay->is_paused || is_at_end(replay), canvas->width >= PAGE_WIDTH);
    stage_draw(canvas, &stage);
}

static void show_one(Replay *replay)
{
    Events events;

    events.count = 0;
    play_one(replay, &events);
    if (events.count > 0)
        animation_start(&replay->animation, mode_view(replay->setup->rules), &events, replay->time,
                        ui_setting(replay->ui, SETTING_ANIMATION));
}

/* In the replay's own time. Long thoughts are cut short, and no move cuts off a banner. */
static Instant next_move_time(const Replay *replay)
{
    const Game *game = &replay->game;
    bool is_timed = game_is_timed(game);

    if (replay->is_paused || is_at_end(replay) ||
        (is_timed ? animation_stops_clock(&replay->animation)
                  : animation_is_running(&replay->animation)))
        return NEVER;

    Instant gap = earlier(replay->moves->items[game->played].time - game->state.clock, LONGEST_GAP);
    return replay->moved_at + (is_timed || gap > SHORTEST_UNTIMED_GAP ? gap : SHORTEST_UNTIMED_GAP);
}

static Instant deadline(const Replay *replay)
{
    Instant due = earlier(next_move_time(replay), animation_deadline(&replay->animation));

    if (due == NEVER)
        return NEVER;
    return replay->time_read_at + (due - replay->time) * 4 / speeds[replay->speed].quarters + 1;
}

static void run(Replay *replay)
{
    replay->time += (replay->ui->now - replay->time_read_at) * speeds[replay->speed].quarters / 4;
    replay->time_read_at = replay->ui->now;
    animation_advance(&replay->animation, replay->time);
    while (next_move_time(replay) <= replay->time)
        show_one(replay);
}

static void handle(Replay *replay, Action action)
{
    if (action == ACTION_SELECT || action == ACTION_PAUSE) {
        replay->is_paused = !replay->is_paused && !is_at_end(replay);
        if (is_at_end(replay))
            seek(replay, 0);
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        replay->speed =
            clamp_int(replay->speed + (action == ACTION_UP ? 1 : -1), 0, COUNT_OF(speeds) - 1);
    } else if (action == ACTION_RIGHT) {
        replay->is_paused = true;
        animation_dismiss(&replay->animation);
        for (size_t from = replay->step; replay->step == from && !is_at_end(replay);)
            show_one(replay);
    } else if (action == ACTION_LEFT) {
        replay->is_paused = true;
        replay->steps_back += replay->steps_back < replay->step;
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        replay->is_paused = true;
        seek(replay, action == ACTION_FIRST ? 0 : replay->steps + 1);
    }
}

static bool may_take_over(Replay *replay, Slot slot)
{
    Ui *ui = replay->ui;
    Result waiting;

    if (replay->game.state.status != STATUS_PLAYING) {
        message_set(&ui->notice, INK_BAD, "It has ended: step back first");
        return false;
    }
    replay->is_paused = true;
    return !slot_peek(&ui->store, replay->setup->rules, slot, &waiting) ||
           confirm_new_game(&replay->confirmation, ui);
}

bool replay_screen(Ui *ui, Start *start, const char *whose)
{
    Replay replay = {.ui = ui,
                     .setup = &start->setup,
                     .moves = &start->moves,
                     .whose = whose ? whose : "",
                     .speed = USUAL_SPEED,
                     .time_read_at = ui->now};
    bool takes_over = false;
    Input input;

    for (size_t i = 0; i < start->moves.count; i++)
        replay.steps += is_step(start->moves.items[i]);
    seek(&replay, 0);
    while (!takes_over && ui_next(ui, draw, &replay, deadline(&replay), &input) &&
           !(whose ? input_goes_back(&input) : input.action == ACTION_QUIT)) {
        confirm_note(&replay.confirmation, &input);
        if (input.action != ACTION_LEFT)
            go_back(&replay);
        run(&replay);
        handle(&replay, input.action);
        takes_over = input.action == ACTION_SPECIAL && may_take_over(&replay, start->slot);
    }
    start->kind = START_FRESH;
    start->moves.count = replay.game.played;
    if (!takes_over)
        LIST_FREE(&start->moves);
    game_free(&replay.game);
    return takes_over;
}

bool replay_file(Ui *ui, int fd, const char *whose, Start *start)
{
    MoveList moves = {0};
    Game game = {0};
    Error error;
    bool is_read = fd >= 0 && record_read(fd, &game, &moves, &error);

    if (fd >= 0)
        close(fd);
    game_free(&game);
    if (is_read) {
        *start = start_from(START_FRESH, &game.setup, moves);
        return replay_screen(ui, start, whose);
    }
    LIST_FREE(&moves);
    message_set(&ui->notice, INK_BAD, "There is no record of this game to replay");
    return false;
}
