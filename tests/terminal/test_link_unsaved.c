/* A game that cannot be saved still plays, and says so once. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "terminal/link_play.h"

#define PIPES SAVED_GAME("pipes")
#define WARNING "not being saved"

enum { NOBODY = 65534, DISK_SIZE = 200 };

static void is_warned_once_and_plays_on(Pty *pty, int discards)
{
    link_wait_says(pty, WARNING);
    pty_send(pty, "x");
    link_wait_discards(pty, discards + 1);
    link_repaint(pty);
    assert_false(link_says(pty, WARNING));
    link_finish_pipes(pty);
    assert_false(link_says(pty, WARNING));
}

static void the_state_folder_cannot_be_made(void **state)
{
    sandbox_write(*state, "state", "a file is in the way\n");

    Pty *pty = link_start(*state, "pipes");
    is_warned_once_and_plays_on(pty, 0);
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void there_is_no_home(void **state)
{
    const Launch launch = {.words = "pipes", .env = LIST("HOME", "XDG_STATE_HOME")};

    is_warned_once_and_plays_on(link_launch(*state, &launch), 0);
    assert_int_equal(sandbox_list(*state, "*").count, 0);
}

static void a_game_in_a_read_only_folder_resumes(void **state)
{
    static const char record[] = "quadrille 1\nmode pipes\nseed 1\n10 discard\n";
    const Sandbox *box = geteuid() == 0 ? sandbox_new_neighbour(*state, NOBODY) : *state;

    sandbox_write(box, PIPES, record);
    assert_int_equal(chmod(sandbox_path(box, PIPES), 0444), 0);
    assert_int_equal(chmod(sandbox_path(box, SANDBOX_STATE "/current"), 0555), 0);
    is_warned_once_and_plays_on(link_start(box, "pipes"), 1);
    assert_string_equal(sandbox_read(box, PIPES), record);
}

static void shrink_the_disk(void)
{
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){DISK_SIZE, DISK_SIZE});
}

static void the_disk_fills_during_a_game(void **state)
{
    Pty *pty = link_launch(*state, &(Launch){.words = "pipes", .before_exec = shrink_the_disk});
    int discards = 0;

    while (discards < DISK_SIZE && !link_says(pty, WARNING)) {
        pty_send(pty, "x");
        link_wait_discards(pty, ++discards);
        link_repaint(pty);
    }
    is_warned_once_and_plays_on(pty, discards);
    pty_signal(pty, SIGKILL); /* on its way out, it would write half of its coverage counts */
    pty_wait_exit(pty);

    /* Every move before the warning is still there. */
    link_wait_discards(link_start(*state, "pipes"), discards - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_state_folder_cannot_be_made),
        sandboxed_test(there_is_no_home),
        sandboxed_test(a_game_in_a_read_only_folder_resumes),
        sandboxed_test(the_disk_fills_during_a_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
