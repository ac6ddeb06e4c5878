/* Two clients race through sshd, and one is cut off or freezes. */
#include <signal.h>

#include "ssh/server.h"

static Pty *go_back(Visitor visitor, int discards)
{
    const Launch launch = ssh_command(visitor, "-t", "race pipes");
    Pty *pty = pty_launch(visitor.server->box, &launch);

    link_wait_discards(pty, discards);
    pty_send(pty, "x");
    link_wait_discards(pty, discards + 1);
    return pty;
}

static void a_racer_who_is_cut_off_comes_back(void **state)
{
    const Server *server = server_start(*state);
    const Visitor visitor = server_add_player(server, "--player bob");
    Pty *ada = ssh_play(server_add_player(server, "--player ada"), "race pipes");
    Pty *bob = ssh_play(visitor, "race pipes");

    pty_wait_for(ada, "bob@");
    pty_wait_for(bob, "ada@");
    pty_send(ada, " ");
    pty_send(bob, " ");
    pty_wait_for(bob, "discard");
    pty_send(bob, "x");
    link_wait_discards(bob, 1);

    /* The first time sshd notices nothing, and the old process lives on. */
    pty_signal(bob, SIGSTOP);
    pty_signal(go_back(visitor, 1), SIGKILL);
    bob = go_back(visitor, 2);

    pty_send(bob, "qq");
    pty_wait_for(ada, "× quit");
    pty_send(bob, "q");
    assert_int_equal(pty_wait_exit(bob), 0);
    pty_send(ada, "qq");
    pty_wait_for(ada, "rematch");
    pty_send(ada, "q");
    assert_int_equal(pty_wait_exit(ada), 0);
    server_wait_empty(server);
}

static void a_frozen_client_leaves_the_lobby_and_returns_with_its_link(void **state)
{
    const Server *server = server_start(*state);
    Pty *bob = ssh_play(server_add_player(server, "--player bob"), "race sword");

    pty_wait_for(bob, "Waiting for a rival");

    Pty *ada = ssh_play(server_add_player(server, "--player ada"), "race pipes");
    pty_wait_for(bob, "wants pipes");
    pty_wait_for(ada, "wants sword");
    pty_signal(bob, SIGSTOP);
    pty_wait_gone(ada, "bob@");
    pty_signal(bob, SIGCONT);
    pty_wait_for(ada, "bob@");
    pty_send(bob, "q");
    pty_send(ada, "q");
    assert_int_equal(pty_wait_exit(bob), 0);
    assert_int_equal(pty_wait_exit(ada), 0);
    server_wait_empty(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_racer_who_is_cut_off_comes_back),
        sandboxed_test(a_frozen_client_leaves_the_lobby_and_returns_with_its_link),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
