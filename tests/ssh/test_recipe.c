/* The manual's block holds on an sshd that was already set up for other users. */
#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "ssh/arcade.h"
#include "ssh/manual.h"

#define CTRL_BACKSLASH "\034"

enum { CROWD = 40 };

/* The site lets the key `staff` and its authority's certificates into every account. */
static Arcade *open_on_own_sshd(const Sandbox *box)
{
    Arcade *arcade = arcade_serve(arcade_plan_isolated(box), "--address example.org:22");
    Server *server = &arcade->server;
    const char *block = manual_display("Match User quadrille");

    arcade_stop(arcade);
    run_script(box, "cp \"$QUADRILLE\" installed; useradd -M -d / -p '*' -s /bin/sh user-ann");
    make_key(box, "staff");
    make_key(box, "authority");
    block = replace_all(block, "User quadrille", harness_format("User %s", server->play));
    block = replace_all(block, "/usr/bin/quadrille", sandbox_path(box, "installed"));
    block = replace_all(block, "/var/lib/quadrille-arcade",
                        harness_format("'%s'", sandbox_path(box, DIR)));
    sandbox_write(box, "sshd_config",
                  harness_format("ListenAddress 127.0.0.1:%d\n"
                                 "HostKey \"%s/" DIR "/host_key\"\n"
                                 "AuthorizedKeysFile %s/staff.pub\n"
                                 "TrustedUserCAKeys %s/authority.pub\n"
                                 "PidFile none\n"
                                 "StrictModes no\n"
                                 "PermitRootLogin no\n"
                                 "PasswordAuthentication no\n"
                                 "KbdInteractiveAuthentication no\n"
                                 "X11Forwarding yes\n"
                                 "AcceptEnv *\n"
                                 "Subsystem sftp internal-sftp\n"
                                 "%s\n",
                                 server->port, box->home, box->home, box->home, block));
    server_run_sshd(server);
    return arcade;
}

static void the_sites_keys_and_certificates_get_only_the_game(void **state)
{
    const Arcade *arcade = open_on_own_sshd(*state);

    assert_string_equal(
        ssh_run((Visitor){&arcade->server, "user-ann", "staff"}, "echo a shell").out, "a shell\n");
    assert_gets_only_the_game(arcade_visitor(arcade, "staff"));
    make_key(*state, "signed");
    run_script(*state, harness_format("ssh-keygen -q -s authority -I x -n %s signed.pub",
                                      arcade->server.play));
    assert_refused(ssh_run(arcade_visitor(arcade, "signed"), "echo a shell"), "offers only");
}

/* This asks sshd for its settings, since a patched one would refuse a client either way. */
static void the_sites_forwarding_and_variables_are_not_inherited(void **state)
{
    const Arcade *arcade = open_on_own_sshd(*state);
    const Launch launch = {.program = "sh",
                           .args = LIST("-c", "$0 -T -f sshd_config -C user=$1 | tr A-Z a-z",
                                        getenv("SSHD"), arcade->server.play)};
    const char *settings = capture_launch(*state, &launch).out;

    link_assert_contains(settings, "\nx11forwarding no\n");
    link_assert_contains(settings, "\nallowagentforwarding no\n");
    link_assert_contains(settings, "\nacceptenv lang\n");
    assert_null(strstr(settings, "acceptenv *"));
}

/* With a shell in between, its death would race the game's last output. */
static void a_player_signs_up_and_gets_their_terminal_back(void **state)
{
    const Arcade *arcade = open_on_own_sshd(*state);

    leave(arcade_sign_up(arcade, "ada"));

    Pty *pty = ssh_play(arcade_visitor(arcade, "ada"), "pipes");
    link_finish_pipes(pty);
    pty_send(pty, CTRL_BACKSLASH);
    pty_wait_exit(pty);
    assert_false(pty_modes(pty).alternate_screen || pty_modes(pty).mouse_clicks);
    link_assert_contains(ssh_run(arcade_visitor(arcade, "ada"), "scores").out, "\tada\t");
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
    const Arcade *arcade = arcade_open(*state, "");

    for (int i = 1; i < CROWD; i++)
        begin_login(&arcade->server);
    assert_int_equal(ssh_run(arcade_visitor(arcade, "ada"), "scores").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_sites_keys_and_certificates_get_only_the_game),
        sandboxed_test(the_sites_forwarding_and_variables_are_not_inherited),
        sandboxed_test(a_player_signs_up_and_gets_their_terminal_back),
        sandboxed_test(a_crowd_can_log_in_at_once),
    };

    return run_side_by_side(tests);
}
