#include "ssh/arcade.h"

#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

static void forbid_namespaces(void)
{
#ifdef __linux__
    prctl(PR_CAPBSET_DROP, CAP_SYS_ADMIN);
#endif
}

/* userdel refuses while the account has a process, and games outlive their clients by a moment. */
static void remove_account(void *thing)
{
    const Server *server = thing;

    run_script(server->box, harness_format("for try in $(seq 100); do\n"
                                           "    id %s >/dev/null 2>&1 || exit 0\n"
                                           "    userdel %s || sleep 0.1\n"
                                           "done; exit 1",
                                           server->play, server->play));
}

Arcade *arcade_plan(const Sandbox *box, const char *dir, const char *user)
{
    Arcade *arcade = harness_alloc(sizeof *arcade);

    if (geteuid() != 0)
        skip();
    *arcade = (Arcade){.dir = dir, .sshd = getenv("SSHD")};
    arcade->server = (Server){.box = box,
                              .program = box->program,
                              .play = harness_format("%s-%d", user, (int)getpid()),
                              .gives_terminals = true,
                              .port = free_port()};
    assert_null(getpwnam(arcade->server.play));
    arcade->is_isolated = !sandbox_has(box, "covered") && accounts_isolate(box);
    harness_defer(remove_account, &arcade->server);
    return arcade;
}

Launch arcade_command(const Arcade *arcade, const char *options)
{
    const Server *server = &arcade->server;
    const char **args = harness_alloc(2 * sizeof *args);

    args[0] = arcade->dir;
    return (Launch){.program = server->program,
                    .words = harness_format("arcade serve --sshd %s --port %d --user %s %s --dir",
                                            arcade->sshd, server->port, server->play, options),
                    .args = args,
                    .columns = 200,
                    .rows = 60,
                    .before_exec = arcade->is_confined ? forbid_namespaces : NULL};
}

/* Clients trust the first arcade's host key alone, so a copy has to have the same. */
Arcade *arcade_serve(Arcade *arcade, const char *options)
{
    const Server *server = &arcade->server;
    const Launch launch = arcade_command(arcade, options);

    arcade->log = pty_launch(server->box, &launch);
    pty_wait_for(arcade->log, "confirm this key");
    configure_client(server, sandbox_read(server->box, DIR "/host_key.pub"));
    return arcade;
}

Arcade *arcade_open(const Sandbox *box, const char *options)
{
    return arcade_serve(arcade_plan(box, DIR, "arcade"), options);
}

Visitor arcade_visitor(const Arcade *arcade, const char *key)
{
    if (key && !sandbox_has(arcade->server.box, key))
        make_key(arcade->server.box, key);
    return (Visitor){&arcade->server, arcade->server.play, key};
}

Capture arcade_tool(const Arcade *arcade, const char *words)
{
    return capture_launch(
        arcade->server.box,
        &(Launch){.words = harness_format("arcade %s --dir", words), .args = LIST(arcade->dir)});
}

Pty *arcade_ask_for_name(const Arcade *arcade, const char *key, const char *name)
{
    Pty *pty = ssh_play(arcade_visitor(arcade, key), "");

    pty_wait_for(pty, "Choose your name");
    pty_send(pty, harness_format("%s\r", name));
    return pty;
}

Pty *arcade_sign_up(const Arcade *arcade, const char *name)
{
    Pty *pty = arcade_ask_for_name(arcade, name, name);

    pty_wait_for(pty, harness_format("you are %s", name));
    return pty;
}

void leave(Pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

void assert_refused(Capture run, const char *reason)
{
    assert_int_not_equal(run.status, 0);
    assert_string_equal(run.out, "");
    link_assert_contains(run.err, reason);
}

void assert_is_well(const Arcade *arcade)
{
    link_assert_contains(arcade_tool(arcade, "check").out, "All is well");
}

Capture ssh_with(Visitor who, const char *flags, const char *words)
{
    const Launch launch = ssh_command(who, flags, words);

    return capture_launch(who.server->box, &launch);
}

void assert_cannot_serve(const Sandbox *box, const Arcade *arcade, const char *reason)
{
    Launch launch = arcade_command(arcade, "");

    launch.program = NULL;

    const Capture run = capture_launch(box, &launch);
    assert_int_equal(run.status, 1);
    link_assert_one_line(run.err, reason);
}

Arcade *arcade_plan_isolated(const Sandbox *box)
{
    Arcade *arcade = arcade_plan(box, DIR, "arcade");

    if (!arcade->is_isolated)
        skip();
    return arcade;
}

void arcade_stop(const Arcade *arcade)
{
    harness_check(kill(arcade->log->child->pid, SIGTERM), "kill");
    assert_int_equal(pty_wait_exit(arcade->log), 0);
}

Visitor arcade_guest(const Arcade *arcade)
{
    return (Visitor){&arcade->server, "guest", NULL};
}

void assert_gets_only_the_game(Visitor who)
{
    const char *here = harness_format("127.0.0.1:%d", who.server->port);

    for (const char *const *words = LIST("sh", "scores; id", "scp -f /etc/passwd", "arcade players",
                                         "host --player bob", "verify /etc/passwd");
         *words; words++)
        assert_refused(ssh_run(who, *words), "offers only");
    assert_refused(ssh_run(who, ""), "ssh -t");
    assert_int_not_equal(ssh_with(who, "-s", "sftp").status, 0);
    assert_refused(ssh_with(who, harness_format("-W %s", here), ""), "forwarding failed");
    assert_refused(
        ssh_with(who, harness_format("-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:%s", here), ""),
        "forwarding failed");
}
