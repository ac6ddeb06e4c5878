/* A link that freezes in a timed game: sshd goes on taking the output, and only answers stop. */
#include <signal.h>

#include "ssh/server.h"

/* The pause comes within three seconds, of which the clock counts less. */
enum { FREEZE_MS = 4500, MOST_LOST_MS = 2000 };

static void freeze_in(const Sandbox *box, const Opening *opening, const char *mode)
{
    const char *saved = harness_format(PLAYER_STATE("ada") "/current/%s.qdr", mode);
    Pty *pty = ssh_play(server_add_player(server_start(box), "--player ada"), opening->words);
    const double start = harness_now();

    link_pass_time(200);
    link_play(pty, opening->keys, box, saved, opening->moves);
    link_pass_time(500);
    pty_signal(pty, SIGSTOP);

    const long played = (long)(harness_now() - start);
    link_pass_time(FREEZE_MS);

    const char *frozen = sandbox_read(box, saved);
    assert_in_range(link_clock(box, saved), 0, played + MOST_LOST_MS);
    pty_send(pty, " p 11 ");
    pty_signal(pty, SIGCONT);
    link_wait_says(pty, "Paused: the link stalled");
    link_repaint(pty);
    assert_true(link_says(pty, "stalled"));
    assert_string_equal(sandbox_read(box, saved), frozen);
    assert_string_equal(link_moves(box, saved), opening->moves);

    pty_send(pty, " ");
    pty_wait_gone(pty, "stalled");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_int_equal(capture_run(box, harness_format("verify %s", saved)).status, 0);
}

static void diamond_is_found_paused_and_whole(void **state)
{
    freeze_in(*state, &link_openings[2], "diamond");
}

static void sword_is_found_paused_and_whole(void **state)
{
    freeze_in(*state, &link_openings[4], "sword");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(diamond_is_found_paused_and_whole),
        sandboxed_test(sword_is_found_paused_and_whole),
    };

    return run_side_by_side(tests);
}
