/* The manual's recipe holds on a server that was already set up for other users. */
#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "ssh/accounts.h"
#include "ssh/manual.h"
#include "ssh/server.h"

#define CTRL_BACKSLASH "\034"

enum { CROWD = 40 };

/* The site admits `key` to its ordinary accounts, and `play` lists no such key. */
static void assert_opens_all_but_play(const Server *server, const char *key)
{
    const Capture play = ssh_run((Visitor){server, server->play, key}, "echo a shell");

    assert_string_equal(play.out, "");
    link_assert_contains(play.err, "Permission denied");
    if (server->has_accounts) {
        Visitor user = server_add_user(server, "user-ann");

        user.key = key;
        assert_string_equal(ssh_run(user, "echo a shell").out, "a shell\n");
    }
}

static void the_sites_key_command_does_not_open_play(void **state)
{
    const char *key = replace_all(make_key(*state, "staff"), "\n", "");
    const Site site = {.globals = harness_format("AuthorizedKeysCommand /bin/echo %s\n"
                                                 "AuthorizedKeysCommandUser %%u",
                                                 key)};

    assert_opens_all_but_play(server_start_at(*state, &site), "staff");
}

static void the_sites_certificates_do_not_open_play(void **state)
{
    const Sandbox *box = *state;
    const Site site = {.globals = harness_format("TrustedUserCAKeys %s/authority.pub", box->home)};

    make_key(box, "authority");
    make_key(box, "staff");

    const Server *server = server_start_at(box, &site);
    run_script(box, harness_format("ssh-keygen -q -s authority -I staff -n %s,user-ann staff.pub",
                                   server->play));
    assert_opens_all_but_play(server, "staff");
}

/* This asks sshd for its settings, since a patched one would refuse a client either way. */
static void neither_account_forwards_the_agent_or_x11(void **state)
{
    const Site site = {.globals = "X11Forwarding yes\nAllowAgentForwarding yes"};
    const Server *server = server_start_at(*state, &site);

    for (const char *const *account = LIST(server->play, "guest"); *account; account++) {
        const char *words = harness_format("-T -f sshd_config -C user=%s", *account);
        const Launch launch = {.program = getenv("SSHD"), .words = words};
        const char *settings = capture_launch(*state, &launch).out;

        link_assert_contains(settings, "\nx11forwarding no\n");
        link_assert_contains(settings, "\nallowagentforwarding no\n");
    }
}

static void a_guest_gets_in_where_others_need_a_key(void **state)
{
    const Site site = {.globals = "AuthenticationMethods publickey"};
    const Server *server = server_needing_accounts(server_start_at(*state, &site));

    assert_int_equal(ssh_run((Visitor){server, "guest", NULL}, "scores").status, 0);
}

static void a_second_variable_shares_the_line_of_the_first(void **state)
{
    const Site site = {.play_environment = manual_display("SetEnv")};
    const Server *server = server_start_at(*state, &site);
    Launch launch = ssh_command(server_add_player(server, "--player ada"), "-t", "pipes");

    launch.locale = "C";

    Pty *pty = link_launch(*state, &launch);
    assert_true(pty_shows(pty, "─"));
    link_play(pty, "x", *state, PLAYER_STATE("ada") "/current/pipes.qdr", "discard");
}

/* A shell in between would lead the session, and its death would race the game's last output. */
static void assert_restores_after_quit_signal(Visitor visitor)
{
    Pty *pty = ssh_play(visitor, "pipes");
    const pid_t game = server_latest_game(visitor.server);

    assert_int_equal(getsid(game), game);
    pty_send(pty, CTRL_BACKSLASH);
    pty_wait_exit(pty);
    assert_false(pty_modes(pty).alternate_screen || pty_modes(pty).mouse_clicks);
}

static void no_shell_stands_between_sshd_and_the_game(void **state)
{
    const Server *server = server_start(*state);

    assert_restores_after_quit_signal(server_add_player(server, "--player ada"));
    if (server->has_accounts)
        assert_restores_after_quit_signal((Visitor){server, "guest", NULL});
}

static void close_socket(void *fd)
{
    close(*(const int *)fd);
}

/* Connects and goes no further, as someone does who is still typing a passphrase. */
static void begin_login(const Server *server)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)server->port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int *fd = harness_alloc(sizeof *fd);
    char greeting[sizeof "SSH-"] = "";

    *fd = harness_check(socket(AF_INET, SOCK_STREAM, 0), "socket");
    harness_defer(close_socket, fd);
    harness_check(connect(*fd, (const struct sockaddr *)&address, sizeof address), "connect");
    assert_true(recv(*fd, greeting, sizeof greeting - 1, MSG_WAITALL) > 0);
    assert_string_equal(greeting, "SSH-");
}

static void a_crowd_can_log_in_at_once(void **state)
{
    const Server *server = server_start(*state);

    for (int i = 1; i < CROWD; i++)
        begin_login(server);
    assert_int_equal(ssh_run(server_add_player(server, "--player ada"), "scores").status, 0);
}

static void the_example_of_scores_prints_a_table_for_people(void **state)
{
    const Visitor ada = server_add_player(server_start(*state), "--player ada");
    const char *examples = manual_display("ssh play@example.org\n");
    const char *flag = strstr(examples, "ssh -t play@example.org scores") ? "-t" : "-T";
    const Launch launch = ssh_command(ada, flag, "scores");
    Pty *game = ssh_play(ada, "pipes");

    link_finish_pipes(game);
    pty_send(game, "q");
    assert_int_equal(pty_wait_exit(game), 0);

    Pty *scores = pty_launch(*state, &launch);
    assert_int_equal(pty_wait_exit(scores), 0);
    link_assert_contains(scores->bytes, "ada");
    assert_null(strchr(scores->bytes, '\t'));
    link_assert_contains(ssh_run(ada, "scores").out, "\t");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_sites_key_command_does_not_open_play),
        sandboxed_test(the_sites_certificates_do_not_open_play),
        sandboxed_test(neither_account_forwards_the_agent_or_x11),
        sandboxed_test(a_guest_gets_in_where_others_need_a_key),
        sandboxed_test(a_second_variable_shares_the_line_of_the_first),
        sandboxed_test(no_shell_stands_between_sshd_and_the_game),
        sandboxed_test(a_crowd_can_log_in_at_once),
        sandboxed_test(the_example_of_scores_prints_a_table_for_people),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
