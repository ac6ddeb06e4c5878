/* Each game, from the menu to its result, by keys and by mouse. The record and the screen are
 * compared with the rules after every turn. */
#include <inttypes.h>
#include <string.h>

#include "modes/diamond/rules.h"
#include "modes/sword/rules.h"
#include "store/result.h"
#include "terminal/play_hand.h"

typedef struct {
    const char *mode, *header;
    int careful_turns;                /* these follow the bot */
    void (*give_up)(Sitting *, Hand); /* then this is repeated until the game ends */
    Status ending;
} Outing;

static void open_from_menu(Sitting *sitting, Hand hand)
{
    const char *mode = sitting->game.setup.rules->name;

    play_wait_menu(sitting->pty);
    if (hand >= BY_CLICKS) {
        play_click_on(sitting->pty, mode);
    } else {
        play_menu_go_to(sitting->pty, mode);
        pty_send(sitting->pty, PTY_ENTER);
    }
    sitting->control = (Control){0};
}

static void start_clock(Sitting *sitting, const char *pause, Hand hand)
{
    PtyPoint at = pty_wait_for(sitting->pty, pause);

    if (hand >= BY_CLICKS)
        pty_click(sitting->pty, at);
    else
        pty_send(sitting->pty, " ");
}

static void clear_first_group(Sitting *sitting, Hand hand)
{
    const Board *board = &sitting->game.state.board;

    FOR_EACH_CELL (cell, board) {
        CellSet group = board_flood(board, cell);

        if (cells_count(&group) >= 3) {
            play_move(sitting, move_at(VERB_OWN, cell), hand);
            return;
        }
    }
    fail();
}

static void launch_blindly(Sitting *sitting, Hand hand)
{
    play_move(sitting, (Move){.verb = SWORD_LAUNCH}, hand);
}

/* Leaves, and comes back to a record in which all but a moment of the minute has gone. */
static void run_out_of_time(Sitting *sitting, Hand hand)
{
    const State *state = &sitting->game.state;

    pty_send(sitting->pty, "q");
    play_wait_menu(sitting->pty);

    PlayTime end = state->clock + (PlayTime)diamond_time_left(state);
    sandbox_write(sitting->box, SANDBOX_STATE "/current/diamond.qdr",
                  harness_format("%s%" PRIu32 " wait\n", play_saved_text(sitting), end - 20));
    open_from_menu(sitting, hand);
    start_clock(sitting, "Paused", hand);
    play_wait_saved(sitting, harness_format("\n%" PRIu32 " wait", end));
}

static void expect_result(Sitting *sitting, WindowSize size)
{
    const Game *game = &sitting->game;
    Result result = result_of(game);
    Pty *pty = sitting->pty;

    play_wait_result(sitting);
    play_wait_line(pty, game->state.status == STATUS_WON ? "You won|Perfect|Victory|Gold!"
                                                         : "Game over");
    pty_wait_for(pty, result_headline(&result).text);
    pty_wait_for(pty, mode_view(game->setup.rules)->verdict(&game->state).text);
    if (size.columns > SCREEN_MIN_WIDTH)
        play_wait_board(sitting);

    Listing past = sandbox_list(sitting->box, SANDBOX_STATE "/games/*");
    assert_int_equal(past.count, 1);
    assert_int_equal(sandbox_list(sitting->box, SANDBOX_STATE "/current/*.qdr").count, 0);

    Capture verified = capture_launch(sitting->box, &(Launch){.args = LIST("verify", *past.paths)});
    assert_non_null(
        strstr(verified.out, harness_format("status %s\nscore %" PRId64 "\n",
                                            status_name(game->state.status), game->state.score)));
}

static void play_outing(const Outing *outing, Hand hand, WindowSize size)
{
    Sandbox *box = sandbox_new();
    /* The wait makes it a game in progress, which the menu resumes. */
    Sitting *sitting =
        play_save(box, play_record(outing->mode, harness_format("%s\n0 wait", outing->header)));
    const State *state = &sitting->game.state;

    sitting->pty = play_menu(box, "--no-animation", size);
    open_from_menu(sitting, hand);
    if (game_is_timed(&sitting->game))
        start_clock(sitting, "Paused", hand);
    for (int turn = 0; state->status == STATUS_PLAYING; turn++) {
        play_wait_board(sitting);
        (turn < outing->careful_turns ? play_turn : outing->give_up)(sitting, hand);
    }
    assert_int_equal(state->status, outing->ending);
    expect_result(sitting, size);

    Result result = result_of(&sitting->game);
    pty_send(sitting->pty, "m");
    play_wait_menu(sitting->pty);
    play_menu_go_to(sitting->pty, outing->mode);
    if (options_are_default(result.rules, result.options))
        play_wait_line(sitting->pty, "  %s( |$)", result_headline(&result).text);
    play_quit(sitting);
}

static void play_every_way(const Outing *outing)
{
    play_outing(outing, BY_ARROWS, USUAL_WINDOW);
    play_outing(outing, BY_DIGITS, SMALLEST_WINDOW);
    play_outing(outing, BY_CLICKS, USUAL_WINDOW);
    play_outing(outing, BY_DRAGS, SMALLEST_WINDOW);
    play_outing(outing, BY_CLICKS, (WindowSize){200, 50});
}

static void pipes_is_won(void **state)
{
    (void)state;
    play_every_way(&(Outing){"pipes", "seed 1\norigin random", 0, play_turn, STATUS_WON});
}

static void get47_is_won(void **state)
{
    (void)state;
    play_every_way(&(Outing){"get47", "seed 1\norigin random", 0, play_turn, STATUS_WON});
}

static void diamond_runs_out_of_time(void **state)
{
    (void)state;
    play_every_way(&(Outing){"diamond", "seed 1\norigin random", 10, run_out_of_time, STATUS_OVER});
}

static void cluster_runs_out_of_moves(void **state)
{
    (void)state;
    play_every_way(
        &(Outing){"cluster", "seed 1\norigin random", 8, clear_first_group, STATUS_OVER});
}

static void sword_runs_out_of_life(void **state)
{
    (void)state;
    play_every_way(
        &(Outing){"sword", "seed 1\norigin random\nuntimed yes", 8, launch_blindly, STATUS_OVER});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(pipes_is_won),
        sandboxed_test(get47_is_won),
        sandboxed_test(diamond_runs_out_of_time),
        sandboxed_test(cluster_runs_out_of_moves),
        sandboxed_test(sword_runs_out_of_life),
    };

    return run_side_by_side(tests);
}
