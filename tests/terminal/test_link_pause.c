/* A clock does not run while the player cannot be watching it. */
#include <signal.h>

#include "terminal/link_play.h"

#define DIAMOND SAVED_GAME("diamond")

enum { ABSENCE_MS = 3500, NOTICED_WITHIN_MS = 2000 };

/* The game must come back paused, without the absence on its clock, and then play on. */
static void go_away(const Sandbox *box, void (*set_away)(Pty *, bool))
{
    Pty *pty = link_start(box, "diamond --seed 1");
    const double start = harness_now();

    link_play(pty, " 14", box, DIAMOND, "clear 1 4");
    set_away(pty, true);

    const long played = (long)(harness_now() - start);
    link_pass_time(ABSENCE_MS);
    set_away(pty, false);
    link_wait_says(pty, "Paused");
    link_repaint(pty); /* a key counts only once the terminal has answered for the pause */
    link_play(pty, " 11", box, DIAMOND, "clear 1 4, clear 1 1");
    assert_in_range(link_clock(box, DIAMOND), 0, played + NOTICED_WITHIN_MS);
}

static void stall(Pty *pty, bool is_away)
{
    link_stall(pty, is_away);
}

static void stop(Pty *pty, bool is_away)
{
    pty_signal(pty, is_away ? SIGSTOP : SIGCONT);
}

static void stalled_output_pauses(void **state)
{
    go_away(*state, stall);
}

static void a_stopped_process_pauses(void **state)
{
    go_away(*state, stop);
}

static void a_window_too_small_pauses(void **state)
{
    Pty *pty = link_start(*state, "sword --seed 1");

    link_play(pty, "  ", *state, SAVED_GAME("sword"), "launch");
    pty_resize(pty, 30, 10);
    pty_wait_for(pty, "40x16");
    pty_resize(pty, 80, 24);
    link_wait_says(pty, "Paused");
}

static void ctrl_z_pauses(void **state)
{
    Pty *pty = link_shell(*state);

    pty_send(pty, "\"$QUADRILLE\" diamond --seed 1\r");
    pty_wait_for(pty, KEY_BAR);
    link_play(pty, " 14", *state, DIAMOND, "clear 1 4");
    pty_send(pty, PTY_CTRL_Z);
    pty_wait_for(pty, "Stopped");
    pty_send(pty, "fg\r");
    link_wait_says(pty, "Paused");
    link_play(pty, " 11", *state, DIAMOND, "clear 1 4, clear 1 1");
}

static void sigterm_ends_a_process_whose_output_is_stalled(void **state)
{
    Pty *pty = link_start(*state, "pipes");

    link_await_answers(pty); /* or a repaint would block before the key is read */
    link_stall(pty, true);
    link_play(pty, "x", *state, SAVED_GAME("pipes"), "discard");
    pty_signal(pty, SIGTERM);
    assert_true(pty_wait_exit(pty) > 128);
}

static void keys_and_clicks_during_a_stall_do_not_resume(void **state)
{
    Pty *pty = link_start(*state, "diamond --seed 1");

    pty_send(pty, " ");
    link_wait_says(pty, " would ");
    link_stall(pty, true);
    link_pass_time(ABSENCE_MS); /* a tick of the clock has blocked by now */
    pty_send(pty, "p");
    pty_click(pty, (PtyPoint){20, 10});
    link_stall(pty, false);
    link_wait_says(pty, "stalled");
    link_repaint(pty);
    assert_true(link_says(pty, "stalled"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(stalled_output_pauses),
        sandboxed_test(a_stopped_process_pauses),
        sandboxed_test(a_window_too_small_pauses),
        sandboxed_test(ctrl_z_pauses),
        sandboxed_test(sigterm_ends_a_process_whose_output_is_stalled),
        sandboxed_test(keys_and_clicks_during_a_stall_do_not_resume),
    };

    return run_side_by_side(tests);
}
