/* A game that cannot be saved still plays, says why once, and is marked until it is saved. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "terminal/link_play.h"

#define PIPES SAVED_GAME("pipes")
#define WARNING "not being saved"
#define MARK "not saved"

enum { NOBODY = 65534, DISK_SIZE = 200 };

static void is_warned_once_and_plays_on(Pty *pty, int discards)
{
    link_wait_says(pty, WARNING);
    pty_send(pty, "x");
    link_wait_discards(pty, discards + 1);
    link_repaint(pty);
    assert_false(link_says(pty, WARNING));
    assert_true(pty_shows(pty, MARK));
    link_finish_pipes(pty);
    assert_false(link_says(pty, WARNING));
    assert_true(pty_shows(pty, MARK));
}

static void the_state_folder_cannot_be_made(void **state)
{
    sandbox_write(*state, "state", "a file is in the way\n");

    Pty *pty = link_start(*state, "pipes");
    is_warned_once_and_plays_on(pty, 0);
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void saving_starts_again_when_it_can(void **state)
{
    sandbox_write(*state, "state", "a file is in the way\n");

    Pty *pty = link_start(*state, "pipes");
    link_wait_says(pty, SANDBOX_STATE);
    pty_send(pty, "x");
    link_wait_discards(pty, 1);
    assert_int_equal(unlink(sandbox_path(*state, "state")), 0);
    link_play(pty, "x", *state, PIPES, "discard, discard");
    pty_wait_gone(pty, MARK);
}

static void a_path_that_is_too_long_is_named_as_the_cause(void **state)
{
    const char *variable = harness_format("XDG_STATE_HOME=%s", link_repeat("/long", 300));

    link_wait_says(link_launch(*state, &(Launch){.words = "pipes", .env = LIST(variable)}),
                   "path is too long");
}

static void a_visitors_endless_game_is_marked_even_in_a_burst(void **state)
{
    enum { ALMOST_FULL = 1024 * 1024 - 100 };
    char *record = harness_alloc(ALMOST_FULL + 1);

    memset(record, '\n', ALMOST_FULL);
    record[sprintf(record, "quadrille 1\nmode pipes\nseed 1")] = '\n';
    record[ALMOST_FULL] = '\0';
    sandbox_write(*state, SANDBOX_STATE "/players/ada/current/pipes.qdr", record);

    Pty *pty = link_launch(
        *state, &(Launch){.words = "host --player ada", .env = LIST("SSH_ORIGINAL_COMMAND=pipes")});
    pty_send(pty, link_repeat("x", 30));
    link_wait_discards(pty, 30);
    pty_wait_for(pty, MARK);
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
    assert_int_equal(chmod(sandbox_path(box, SANDBOX_STATE), 0555), 0);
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
        sandboxed_test(saving_starts_again_when_it_can),
        sandboxed_test(a_path_that_is_too_long_is_named_as_the_cause),
        sandboxed_test(a_visitors_endless_game_is_marked_even_in_a_burst),
        sandboxed_test(there_is_no_home),
        sandboxed_test(a_game_in_a_read_only_folder_resumes),
        sandboxed_test(the_disk_fills_during_a_game),
    };

    return run_side_by_side(tests);
}
