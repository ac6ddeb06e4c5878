
#include "core/record/reader.h"
#include "core/text.h"
#include "match/match.h"
#include "ui/screens/screens.h"

enum { FIRST_SPEED = 2 };

static const struct {
    const char *name;
    int quarters;
} speeds[] = {{"1/4", 1}, {"1/2", 2}, {"1", 4}, {"2", 8}, {"4", 16}, {"8", 32}, {"16", 64}};

typedef struct {
    Ui *ui;
    const MoveList *moves;
    const char *whose;
    Game game; /* game.played is the place in `moves` */
    Match match;
    Animation animation; /* on the match's clock, so that it too runs at the speed */
    size_t steps, step;  /* count the moves that a person made */
    size_t steps_back;   /* asked for and not yet taken: each costs a replay from the start */
    int speed;
    bool is_paused;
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

/* To just after that many steps, or to the very end for one more than there are. */
static void seek(Replay *replay, size_t step)
{
    size_t played = 0;

    for (replay->step = 0; replay->step < step && played < replay->moves->count; played++)
        replay->step += is_step(replay->moves->items[played]);
    match_seek(&replay->match, replay->match.lanes, played);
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

    go_back(replay);
    Label aside = label_of("replay%s%s", *replay->whose ? " of " : "", replay->whose);
    if (!*status.text)
        status = describe_place(replay);
    stage.aside = aside.text;
    stage.notice = &status;
    add_hints(&stage.hints, replay->is_paused || is_at_end(replay), canvas->width >= PAGE_WIDTH);
    stage_draw(canvas, &stage);
}

/* No move cuts off a banner, or any animation of a game without a clock. */
static void hold_if_needed(Replay *replay)
{
    const Animation *animation = &replay->animation;

    replay->match.is_held =
        replay->is_paused || (game_is_timed(&replay->game) ? animation_stops_clock(animation)
                                                           : animation_is_running(animation));
}

static bool show_move(void *screen, Move move)
{
    Replay *replay = screen;
    Events events;

    events.count = 0;

    bool is_made = !game_play(&replay->game, move, &events);
    replay->step += is_step(move);
    if (events.count > 0)
        animation_start(&replay->animation, mode_view(replay->game.setup.rules), &events,
                        replay->match.time, ui_setting(replay->ui, SETTING_ANIMATION));
    hold_if_needed(replay);
    return is_made;
}

static Instant deadline(Replay *replay)
{
    hold_if_needed(replay);
    return earlier(match_deadline(&replay->match),
                   match_instant(&replay->match, animation_deadline(&replay->animation)));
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
        replay->match.speed = speeds[replay->speed].quarters;
    } else if (action == ACTION_RIGHT) {
        replay->is_paused = true;
        animation_dismiss(&replay->animation);
        for (size_t from = replay->step; replay->step == from;)
            if (!match_step(&replay->match, replay->match.lanes))
                break;
    } else if (action == ACTION_LEFT) {
        replay->is_paused = true;
        replay->steps_back += replay->steps_back < replay->step;
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        replay->is_paused = true;
        seek(replay, action == ACTION_FIRST ? 0 : replay->steps + 1);
    }
}

static bool may_take_over(const Replay *replay)
{
    Ui *ui = replay->ui;

    if (setup_is_race(&replay->game.setup)) {
        message_set(&ui->notice, INK_BAD, "A race cannot be taken over");
        return false;
    }
    if (replay->game.state.status != STATUS_PLAYING) {
        message_set(&ui->notice, INK_BAD, "It has ended: step back first");
        return false;
    }
    return true;
}

bool replay_screen(Ui *ui, Start *start, const char *whose)
{
    Replay replay = {.ui = ui,
                     .moves = &start->moves,
                     .whose = whose ? whose : "",
                     .speed = FIRST_SPEED,
                     .match = match_new(CLOCK_SCALED, 0, ui->now)};
    bool takes_over = false;
    Input input;

    for (size_t i = 0; i < start->moves.count; i++)
        replay.steps += is_step(start->moves.items[i]);
    game_start(&replay.game, &start->setup);
    match_add(&replay.match, (Lane){.game = &replay.game,
                                    .source = {SOURCE_RECORD, .moves = &start->moves},
                                    .play = show_move,
                                    .owner = &replay});
    while (!takes_over && ui_next(ui, draw, &replay, deadline(&replay), &input) &&
           !(whose ? input_goes_back(&input) : input.action == ACTION_QUIT)) {
        if (input.action != ACTION_LEFT)
            go_back(&replay);
        match_run(&replay.match, ui->now);
        animation_advance(&replay.animation, replay.match.time);
        handle(&replay, input.action);
        takes_over = input.action == ACTION_SPECIAL && may_take_over(&replay);
    }
    start->resume = RESUME_NOTHING;
    start->moves.count = replay.game.played;
    if (!takes_over)
        LIST_FREE(&start->moves);
    match_free(&replay.match);
    game_free(&replay.game);
    return takes_over;
}

bool replay_file(Ui *ui, int fd, const char *whose, Start *start)
{
    MoveList moves = {0};
    Game game = {0};
    Error error;
    bool is_read = fd >= 0 && record_read(fd, &game, &moves, &error);

    file_close(&fd);
    game_free(&game);
    if (is_read) {
        *start = start_from(RESUME_NOTHING, &game.setup, moves);
        return replay_screen(ui, start, whose);
    }
    LIST_FREE(&moves);
    message_set(&ui->notice, INK_BAD, "There is no record of this game to replay");
    return false;
}
