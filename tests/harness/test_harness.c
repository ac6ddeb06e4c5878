/* The other tests are only as true as the harness, so it is tried on the shell. */
#include "harness/fixture.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static Pty *start_shell(const Sandbox *box, const char *script)
{
    return pty_launch(box, &(Launch){.program = "sh", .args = LIST("-c", script)});
}

static void text_has_a_place_and_a_look(void **state)
{
    Pty *pty = start_shell(*state, "printf '\\n┌─\\033[2;38;5;2mx\\033[3b\\033[0;1;44my'");
    const PtyPoint at = pty_wait_for(pty, "xxxxy");

    assert_int_equal(at.x, 2);
    assert_int_equal(at.y, 1);
    assert_int_equal(pty_cell(pty, 0, 1).character, 0x250C);
    assert_int_equal(pty_cell(pty, 5, 1).foreground, 2);
    assert_int_equal(pty_cell(pty, 5, 1).background, PTY_DEFAULT_COLOR);
    assert_true(pty_cell(pty, 5, 1).dim);
    assert_int_equal(pty_cell(pty, 6, 1).background, 4);
    assert_true(pty_cell(pty, 6, 1).bold && !pty_cell(pty, 6, 1).dim);
}

static void modes_are_followed(void **state)
{
    Pty *pty = start_shell(*state, "stty -echo; printf '\\033[?1049;1002hready'; read -r line;"
                                   "printf '\\033[?1002l\\a'; exit 3");

    pty_wait_for(pty, "ready");
    assert_true(pty_modes(pty).alternate_screen && pty_modes(pty).mouse_drags);
    assert_false(pty_termios(pty).c_lflag & ECHO);
    pty_mark(pty);
    pty_send(pty, PTY_ENTER);
    assert_int_equal(pty_wait_exit(pty), 3);
    assert_string_equal(pty->bytes, "\033[?1002l\a");
    assert_false(pty_modes(pty).mouse_drags);
    assert_int_equal(pty_modes(pty).bells, 1);
}

static void clicks_come_in_both_protocols(void **state)
{
    Pty *pty = start_shell(*state, "read -r line");

    pty_click(pty, (PtyPoint){1, 2});
    pty->protocol = PTY_X10;
    pty_drag(pty, (PtyPoint){0, 0}, (PtyPoint){1, 0});
    pty_wait_for(pty, "^[[<0;2;3M^[[<0;2;3m^[[M !!^[[M@\"!^[[M#\"!");
}

static void a_resize_and_a_hangup_arrive(void **state)
{
    Pty *pty = start_shell(*state, "read -r line; stty size; exec sleep 60");

    pty_resize(pty, 1, 1);
    pty_resize(pty, 40, 20);
    pty_send(pty, PTY_ENTER);
    pty_wait_for(pty, "20 40");
    pty_hang_up(pty);
    assert_int_equal(pty_wait_exit(pty), 128 + SIGHUP);
}

static void a_command_sees_only_its_sandbox(void **state)
{
    sandbox_write(*state, "deep/down/file", "file ");

    const Capture capture = capture_launch(
        *state, &(Launch){.program = "sh",
                          .args = LIST("-c", "cat ~/deep/down/file -; echo $A$LANG$TERM >&2"),
                          .env = LIST("A=set", "LANG"),
                          .input = "input"});

    assert_string_equal(capture.out, "file input");
    assert_string_equal(capture.err, "set\n");
    assert_int_equal(sandbox_list(*state, "deep/*/*").count, 1);
}

static void a_neighbour_is_another_user(void **state)
{
    if (geteuid() != 0)
        skip();

    const Sandbox *neighbour = sandbox_new_neighbour(*state, 54321);
    const char *script = "id -u; touch own $QUADRILLE_SHARED/common; test -x $QUADRILLE";

    sandbox_make_shared(*state);

    Pty *pty = start_shell(neighbour, script);

    assert_int_equal(pty_wait_exit(pty), 0);
    assert_string_equal(pty->bytes, "54321\r\n");
    assert_true(sandbox_has(*state, "../shared/common"));
}

static void cleanup_leaves_nothing(void **state)
{
    Pty *pty = start_shell(*state, "trap '' HUP; echo ready; exec sleep 60");
    const pid_t pid = pty->child->pid;
    char home[64];

    snprintf(home, sizeof home, "%s", sandbox_path(*state, "."));
    pty_wait_for(pty, "ready");
    harness_cleanup();
    assert_true(kill(pid, 0) < 0 && errno == ESRCH);
    assert_true(access(home, F_OK) < 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(text_has_a_place_and_a_look),
        sandboxed_test(modes_are_followed),
        sandboxed_test(clicks_come_in_both_protocols),
        sandboxed_test(a_resize_and_a_hangup_arrive),
        sandboxed_test(a_command_sees_only_its_sandbox),
        sandboxed_test(a_neighbour_is_another_user),
        sandboxed_test(cleanup_leaves_nothing),
    };

    setenv("QUADRILLE", "/bin/sh", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
