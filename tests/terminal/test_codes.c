/* Sending a puzzle as a code, and opening one. */
#include <string.h>

#include "terminal/link_play.h"
#include "terminal/play_look.h"

#define STRAY "cluster-1a82vcj0ynfg"
#define HEAD "quadrille 3\nmode cluster\npuzzle mine\n"

static Launch visit(const char *words)
{
    static const char *env[2];

    env[0] = harness_format("SSH_ORIGINAL_COMMAND=%s", words);
    return (Launch){.words = "host", .env = env};
}

static void verify_prints_the_code_that_solve_takes(void **state)
{
    Capture run = capture_run(*state, "solve CLUSTER-1A82VCJ0YNFG.");

    link_assert_contains(run.out, "par 2\n");
    run = capture_launch(*state, &(Launch){.words = "verify -", .input = run.out});
    link_assert_contains(run.out, "status won\n");
    link_assert_contains(run.out, "\ncode " STRAY "\n");
    run = capture_run(*state, "solve cluster-1a82vcj0yn");
    link_assert_one_line(run.err, "cut short");
    assert_int_equal(run.status, 1);
    link_assert_one_line(capture_run(*state, "play cluster-1a82vcj0ynfh").err, "mistyped");
}

static void the_result_shows_the_line_to_send_and_copies_it(void **state)
{
    Pty *pty = play_start(*state, "play " STRAY " --no-animation");

    play_wait_line(pty, "par +2");
    play_press(pty, "1737", "quadrille play " STRAY);
    play_press(pty, "c", "Copied");
    pty_wait_for_bytes(pty, "\033]52;c;cXVhZHJpbGxlIHBsYXkgY2x1c3Rlci0xYTgydmNqMHluZmc=\033\\");
}

static void an_arcade_sends_its_ssh_line(void **state)
{
    Launch launch = {
        .words = "host --no-animation",
        .env = LIST("SSH_ORIGINAL_COMMAND=play " STRAY, "QUADRILLE_ADDRESS=play@example.org")};
    Pty *pty = play_launch_as(*state, &launch);

    play_wait_line(pty, "par +2");
    play_press(pty, "c", "ssh -t play@example.org play " STRAY);
}

static void a_visitor_plays_a_code_but_never_a_file(void **state)
{
    Launch launch = visit("play " STRAY ".");

    play_wait_line(play_launch_as(*state, &launch), "par +2");
    sandbox_write(*state, "mine", HEAD "board 111\n");
    sandbox_write(*state, STRAY, HEAD "board 111\n");
    launch = visit("play " STRAY);
    play_wait_line(play_launch_as(*state, &launch), "par +2");
    launch = visit("play mine");
    link_assert_one_line(capture_launch(*state, &launch).err, "offers only");
    launch = visit("play cluster-1a82v");
    link_assert_one_line(capture_launch(*state, &launch).err, "cut short");
}

static void the_map_takes_a_code_pasted_or_typed(void **state)
{
    Pty *pty = play_menu(*state, "--no-animation", USUAL_WINDOW);

    play_menu_go_to(pty, "cluster");
    play_press(pty, PTY_RIGHT " ", "cluster puzzles");
    play_press(pty, PTY_PASTE("cluster-1a82vcj0ynf"), "cut short");
    pty_send(pty, "g" PTY_ENTER);
    play_decline_lesson(pty);
    pty_wait_for(pty, "shared");
    play_press(pty, "q", "cluster puzzles");
    play_press(pty, PTY_PASTE("Try: quadrille play " STRAY "!"), "shared");
    play_press(pty, "qc", "Paste or type");
    play_press(pty, STRAY PTY_ENTER, "shared");
}

static void a_stated_par_is_proved_and_a_lost_cause_is_told_at_once(void **state)
{
    sandbox_write(*state, "easy.qdr", HEAD "par 9\nboard 111222\n");
    sandbox_write(*state, "lost.qdr", HEAD "board 1...../122211\n");
    play_wait_line(play_start(*state, "play easy.qdr"), "par +2");
    pty_wait_for(play_start(*state, "play lost.qdr"), "cannot be won");
    pty_wait_for(play_start(*state, "play cluster-1b02bdj075cw"), "cannot be won");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(verify_prints_the_code_that_solve_takes),
        sandboxed_test(the_result_shows_the_line_to_send_and_copies_it),
        sandboxed_test(an_arcade_sends_its_ssh_line),
        sandboxed_test(a_visitor_plays_a_code_but_never_a_file),
        sandboxed_test(the_map_takes_a_code_pasted_or_typed),
        sandboxed_test(a_stated_par_is_proved_and_a_lost_cause_is_told_at_once),
    };

    return run_side_by_side(tests);
}
