/* Every way out gives the terminal back as it was. */
#include <signal.h>
#include <string.h>

#include "terminal/link_play.h"

static void assert_modes(Pty *pty, bool is_taken)
{
    const PtyModes modes = pty_modes(pty);
    const struct termios line = pty_termios(pty);

    assert_int_equal(modes.alternate_screen, is_taken);
    assert_int_equal(modes.cursor_hidden, is_taken);
    assert_int_equal(modes.mouse_clicks, is_taken);
    assert_int_equal(modes.mouse_drags, is_taken);
    assert_int_equal(modes.mouse_sgr, is_taken);
    assert_int_equal(modes.bracketed_paste, is_taken);
    assert_int_equal(line.c_lflag & (ECHO | ICANON | IEXTEN | NOFLSH),
                     is_taken ? NOFLSH : ECHO | ICANON | IEXTEN);
    assert_int_equal(line.c_iflag & (IXON | ICRNL), is_taken ? 0 : IXON | ICRNL);
}

static Pty *take_terminal(const Sandbox *box, const char *words)
{
    Pty *pty = link_start(box, words);

    assert_modes(pty, true);
    return pty;
}

static void assert_restored_on_exit(Pty *pty, int status)
{
    assert_int_equal(pty_wait_exit(pty), status);
    assert_modes(pty, false);
}

static void keys_that_end_it(void **state)
{
    static const struct {
        const char *words, *keys;
        int status;
    } ways[] = {
        {"", "q", 0},
        {"pipes", "q", 0},
        {"", PTY_CTRL_C, 128 + SIGINT},
        {"sword", " ?" PTY_CTRL_C, 128 + SIGINT},
        {"pipes", "\034", 0}, /* Ctrl-\ */
    };

    for (int i = 0; i < COUNT_OF(ways); i++) {
        Pty *pty = take_terminal(*state, ways[i].words);

        pty_send(pty, ways[i].keys);
        assert_restored_on_exit(pty, ways[i].status);
    }
}

static void signals_that_end_it(void **state)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};

    for (int i = 0; i < COUNT_OF(numbers); i++) {
        Pty *pty = take_terminal(*state, "get47");

        pty_signal(pty, numbers[i]);
        assert_restored_on_exit(pty, 128 + numbers[i]);
    }
}

static void a_takeover(void **state)
{
    Pty *pty = take_terminal(*state, "pipes");

    link_start(*state, "pipes");
    assert_restored_on_exit(pty, 0);
}

static void an_idle_timeout(void **state)
{
    Pty *pty = pty_start(*state, "host --idle-timeout 1");

    assert_restored_on_exit(pty, 0);
    assert_true(link_says(pty, "idle"));
}

static void no_mouse_never_asks_for_reports(void **state)
{
    const PtyModes modes = pty_modes(link_start(*state, "pipes --no-mouse"));

    assert_false(modes.mouse_clicks || modes.mouse_drags || modes.mouse_sgr);
}

static void the_players_palette_is_left_alone(void **state)
{
    Pty *pty = link_start(*state, "pipes");

    assert_non_null(strstr(pty->bytes, "\033[?1049h"));
    assert_null(strstr(pty->bytes, "\033]104"));
}

static bool is_stopped(Pty *pty, const void *unused)
{
    (void)unused;
    return !pty_modes(pty).alternate_screen && pty_shows(pty, "Stopped");
}

static void suspend(Pty *pty)
{
    pty_send(pty, PTY_CTRL_Z);
    pty_wait_until(pty, is_stopped, NULL, "the job to stop");
}

/* cat holds the terminal, so that a shell's line editor cannot change the modes under test. */
static void assert_restored_at_the_shell(Pty *pty)
{
    pty_send(pty, "printf '\\033[H\\033[J'; (echo hold''ing; cat)\r");
    pty_wait_for(pty, "holding");
    assert_modes(pty, false);
    pty_send(pty, "\004");
    pty_wait_for(pty, "$ ");
}

static Pty *start_job(const Sandbox *box)
{
    Pty *pty = link_shell(box);

    pty_send(pty, "\"$QUADRILLE\" pipes --seed 1\r");
    pty_wait_for(pty, KEY_BAR);
    return pty;
}

static void ctrl_z_restores_and_fg_repaints(void **state)
{
    Pty *pty = start_job(*state);
    const char *screen = harness_format("%s", pty_text(pty));

    for (int round = 0; round < 2; round++) {
        suspend(pty);
        assert_restored_at_the_shell(pty);
        pty_send(pty, "fg\r");
        link_wait_screen(pty, screen);
        assert_modes(pty, true);
    }
    assert_null(strstr(pty->bytes, "\033]104"));
    link_play(pty, " ", *state, SAVED_GAME("pipes"), "place 1 1");
}

static void fg_finds_a_window_that_has_changed(void **state)
{
    Pty *pty = start_job(*state);

    suspend(pty);
    pty_resize(pty, 30, 10);
    pty_send(pty, "fg\r");
    pty_wait_for(pty, "30x10");
}

static void run_in_background(Pty *pty, const char *command)
{
    pty_send(pty, command);
    pty_send(pty, " until jobs >jobs; grep Stopped jobs; do :; done; echo ag''ain\r");
    pty_wait_for(pty, "again");
    assert_restored_at_the_shell(pty);
}

static void in_the_background_it_leaves_the_terminal_alone(void **state)
{
    Pty *pty = start_job(*state);

    suspend(pty);
    run_in_background(pty, "bg;");
    pty_send(pty, "fg\r");
    pty_wait_for(pty, KEY_BAR);
    assert_modes(pty, true);
    link_play(pty, " ", *state, SAVED_GAME("pipes"), "place 1 1");
}

/* bg does what the kill of some shells leaves out. */
static void assert_job_can_be_killed(Pty *pty)
{
    pty_send(pty, "kill %1; bg; wait %1; echo status $?\r");
    pty_wait_for(pty, harness_format("status %d", 128 + SIGTERM));
    assert_restored_at_the_shell(pty);
}

static void a_stopped_job_can_be_killed(void **state)
{
    Pty *pty = start_job(*state);

    suspend(pty);
    assert_job_can_be_killed(pty);

    pty = start_job(*state);
    suspend(pty);
    run_in_background(pty, "bg;");
    assert_job_can_be_killed(pty);

    pty = link_shell(*state);
    run_in_background(pty, "\"$QUADRILLE\" &");
    assert_job_can_be_killed(pty);
}

/* Over ssh -t there is no shell to come back from. */
static void ctrl_z_without_job_control_plays_on(void **state)
{
    Pty *pty = take_terminal(*state, "pipes");

    pty_mark(pty);
    pty_send(pty, PTY_CTRL_Z);
    pty_wait_for_bytes(pty, KEY_BAR);
    assert_modes(pty, true);
    link_play(pty, " ", *state, SAVED_GAME("pipes"), "place 1 1");
}

/* The shell leads the session and stays, so no signal at all tells the game. */
static void it_exits_when_the_terminal_is_gone_and_sighup_ignored(void **state)
{
    static const char *const screens[] = {"", "pipes", "diamond"};

    for (int i = 0; i < COUNT_OF(screens); i++) {
        const char *script = harness_format("trap '' HUP; \"$QUADRILLE\" %s; exit $?", screens[i]);
        Pty *pty = link_launch(*state, &(Launch){.program = "sh", .args = LIST("-c", script)});

        pty_send(pty, " ");
        pty_hang_up(pty);
        assert_int_equal(pty_wait_exit(pty), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(keys_that_end_it),
        sandboxed_test(signals_that_end_it),
        sandboxed_test(a_takeover),
        sandboxed_test(an_idle_timeout),
        sandboxed_test(no_mouse_never_asks_for_reports),
        sandboxed_test(the_players_palette_is_left_alone),
        sandboxed_test(ctrl_z_restores_and_fg_repaints),
        sandboxed_test(fg_finds_a_window_that_has_changed),
        sandboxed_test(in_the_background_it_leaves_the_terminal_alone),
        sandboxed_test(a_stopped_job_can_be_killed),
        sandboxed_test(ctrl_z_without_job_control_plays_on),
        sandboxed_test(it_exits_when_the_terminal_is_gone_and_sighup_ignored),
    };

    return run_side_by_side(tests);
}
