/* `arcade serve` itself, on 127.0.0.1, with a throwaway account and folder. */
#include <pwd.h>
#include <unistd.h>

#include "ssh/accounts.h"
#include "ssh/server.h"

/* A folder whose name would come apart in a shell, or in sshd's configuration. */
#define DIR "an arcade; (one) & *"
#define OTHER_DIR "copy"

typedef struct {
    Server server; /* for ssh_command */
    const char *dir;
    Pty *log;
    bool is_isolated;
} Arcade;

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

static Arcade *plan_arcade(const Sandbox *box, const char *dir, const char *user)
{
    Arcade *arcade = harness_alloc(sizeof *arcade);

    if (geteuid() != 0)
        skip();
    *arcade = (Arcade){.dir = dir};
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

static Launch serve_command(const Arcade *arcade, const char *options)
{
    const Server *server = &arcade->server;
    const char **args = harness_alloc(2 * sizeof *args);

    args[0] = arcade->dir;
    return (Launch){
        .program = server->program,
        .words = harness_format("arcade serve --listen 127.0.0.1 --port %d --user %s %s --dir",
                                server->port, server->play, options),
        .args = args,
        .columns = 200};
}

/* Clients trust the first arcade's host key alone, so a copy has to have the same. */
static Arcade *serve(Arcade *arcade, const char *options)
{
    const Server *server = &arcade->server;
    const Launch launch = serve_command(arcade, options);

    arcade->log = pty_launch(server->box, &launch);
    pty_wait_for(arcade->log, harness_format("ssh -p %d %s@127.0.0.1", server->port, server->play));
    pty_wait_for(arcade->log, "Server listening on 127.0.0.1");
    configure_client(server, sandbox_read(server->box, DIR "/host_key.pub"));
    return arcade;
}

static Arcade *open_arcade(const Sandbox *box, const char *options)
{
    return serve(plan_arcade(box, DIR, "arcade"), options);
}

static Visitor visitor(const Arcade *arcade, const char *key)
{
    if (key && !sandbox_has(arcade->server.box, key))
        make_key(arcade->server.box, key);
    return (Visitor){&arcade->server, arcade->server.play, key};
}

static Capture tool(const Arcade *arcade, const char *words)
{
    return capture_launch(
        arcade->server.box,
        &(Launch){.words = harness_format("arcade %s --dir", words), .args = LIST(arcade->dir)});
}

static Pty *ask_for_name(const Arcade *arcade, const char *key, const char *name)
{
    Pty *pty = ssh_play(visitor(arcade, key), "");

    pty_wait_for(pty, "Choose your name");
    pty_send(pty, harness_format("%s\r", name));
    return pty;
}

static Pty *sign_up(const Arcade *arcade, const char *name)
{
    Pty *pty = ask_for_name(arcade, name, name);

    pty_wait_for(pty, harness_format("you are %s", name));
    return pty;
}

static void leave(Pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void assert_refused(Capture run, const char *reason)
{
    assert_int_not_equal(run.status, 0);
    assert_string_equal(run.out, "");
    link_assert_contains(run.err, reason);
}

static void assert_is_well(const Arcade *arcade)
{
    link_assert_contains(tool(arcade, "check").out, "All is well");
}

static void a_key_signs_up_returns_and_is_banned(void **state)
{
    const Arcade *arcade = open_arcade(*state, "");

    sandbox_write(*state, DIR "/welcome", "The Hall\nRaces at eight\n");
    run_script(*state,
               "ssh-keygen -q -t ecdsa -N '' -f bob; ssh-keygen -q -t rsa -b 2048 -N '' -f cy");
    leave(sign_up(arcade, "ada"));
    leave(sign_up(arcade, "cy"));

    Pty *rival = ask_for_name(arcade, "bob", "ada");
    pty_wait_for(rival, "That name is taken");
    pty_send(rival, "2\r");
    pty_wait_for(rival, "you are ada2");

    Pty *ada = ssh_play(visitor(arcade, "ada"), "");
    assert_true(pty_shows(ada, "you are ada") && pty_shows(ada, "Races at eight"));
    link_assert_contains(tool(arcade, "players").out, "ada                   online");
    assert_int_equal(tool(arcade, "ban ada").status, 0);
    pty_wait_exit(ada);
    assert_true(link_says(ada, "ada is banned"));
    assert_refused(ssh_run(visitor(arcade, "ada"), "scores"), "ada is banned");
    assert_int_equal(tool(arcade, "remove cy").status, 0);
    assert_refused(ssh_run(visitor(arcade, "cy"), ""), "cy was removed");
    assert_int_equal(tool(arcade, "close").status, 0);
    pty_wait_exit(rival);
    assert_refused(ssh_run(visitor(arcade, "bob"), ""), "closed for maintenance");
    assert_is_well(arcade);
}

static void the_limits_turn_visitors_away(void **state)
{
    const Arcade *arcade = open_arcade(*state, "--max-accounts 1 --max-signups 2 --max-players 2");

    sign_up(arcade, "ada");

    Pty *late = ask_for_name(arcade, "bob", "bob");
    pty_wait_for(late, "no room for new players");
    pty_send(late, "\r");
    link_wait_says(late, "Too many have signed up");
    assert_refused(ssh_run(visitor(arcade, "cy"), ""), "full just now");
}

static Capture ssh_with(Visitor who, const char *flags, const char *words)
{
    const Launch launch = ssh_command(who, flags, words);

    return capture_launch(who.server->box, &launch);
}

static void a_visitor_gets_the_game_and_nothing_else(void **state)
{
    const Arcade *arcade = open_arcade(*state, "");
    const Visitor ada = visitor(arcade, "ada");
    const char *here = harness_format("127.0.0.1:%d", arcade->server.port);

    assert_refused(ssh_with(visitor(arcade, NULL), "-T -o LogLevel=INFO", ""),
                   "ssh-keygen -t ed25519");
    assert_refused(ssh_run((Visitor){&arcade->server, "root", "ada"}, "id"), "Permission denied");
    for (const char *const *words = LIST("sh", "scores; id", "scp -f /etc/passwd", "arcade players",
                                         "host --player bob", "verify /etc/passwd");
         *words; words++)
        assert_refused(ssh_run(ada, *words), "offers only");
    assert_refused(ssh_run(ada, ""), "ssh -t");
    assert_refused(ssh_with(ada, "-s", "sftp"), "subsystem request failed");
    assert_refused(ssh_with(ada, harness_format("-W %s", here), ""), "forwarding failed");
    assert_refused(
        ssh_with(ada, harness_format("-N -o ExitOnForwardFailure=yes -R 127.0.0.1:0:%s", here), ""),
        "forwarding failed");

    /* A client cannot say whose key it has. */
    leave(sign_up(arcade, "ada"));
    sandbox_write(*state, "claim",
                  harness_format("publickey %s",
                                 sandbox_read(*state, DIR "/state/quadrille/players/ada/keys")));
    const Launch claim = ssh_command(
        visitor(arcade, "eve"),
        harness_format("-t -o SetEnv=SSH_USER_AUTH=%s", sandbox_path(*state, "claim")), "");
    pty_wait_for(pty_launch(*state, &claim), "Choose your name");
}

static void what_sshd_reads_is_out_of_the_accounts_reach(void **state)
{
    const Arcade *arcade = open_arcade(*state, "");
    const Sandbox *account = sandbox_new_neighbour(*state, getpwnam(arcade->server.play)->pw_uid);
    const char *script = "cd \"$0\" || exit; test -w state && test -w shared && echo own\n"
                         "for file in . *; do test -w \"$file\" && echo \"$file\"; done\n"
                         "test -r host_key && echo key";
    const Launch look = {.program = "sh", .args = LIST("-c", script, sandbox_path(*state, DIR))};

    assert_string_equal(capture_launch(account, &look).out, "own\nshared\nstate\n");
    run_script(*state, "cd an*; chmod 644 host_key; chown 1 sshd_config; chmod 755 state");

    const Capture check = tool(arcade, "check");
    assert_int_equal(check.status, 1);
    link_assert_contains(check.out, "host_key: wrong mode; cure: chmod 600\n");
    link_assert_contains(check.out, "sshd_config: not root's; cure: chown root\n");
    link_assert_contains(check.out, "state: wrong mode; cure: chmod 700\n");
}

static void a_copy_opens_under_another_uid(void **state)
{
    const Arcade *old = open_arcade(*state, "");
    Arcade *new = plan_arcade(*state, OTHER_DIR, "restored");

    leave(sign_up(old, "ada"));

    Pty *pty = ssh_play(visitor(old, "ada"), "pipes");
    link_finish_pipes(pty);
    leave(pty);
    run_script(*state, "cp -a an* " OTHER_DIR "; touch linked twice\n"
                       "ln -s $PWD/linked copy/state/link; ln twice copy/state/twice");
    serve(new, "");
    run_script(*state, "test -z \"$(find linked twice ! -user 0)\"");
    link_assert_contains(ssh_run(visitor(new, "eve"), "scores").out, "\tada");
    pty_wait_for(ssh_play(visitor(new, "ada"), ""), "you are ada");
    assert_is_well(new);
}

static void a_program_in_a_private_home_is_copied(void **state)
{
    Arcade *arcade = plan_arcade(*state, DIR, "arcade");

    run_script(*state, "mkdir -m 700 private; cp \"$QUADRILLE\" private/quadrille");
    arcade->server.program = sandbox_path(*state, "private/quadrille");
    assert_true(link_says(serve(arcade, "")->log, "private/quadrille, so it gets a copy"));
    leave(sign_up(arcade, "ada"));
}

static void assert_cannot_serve(const Sandbox *box, const Arcade *arcade, const char *reason)
{
    Launch launch = serve_command(arcade, "");

    launch.program = NULL;

    const Capture run = capture_launch(box, &launch);
    assert_int_equal(run.status, 1);
    link_assert_one_line(run.err, reason);
}

static void serve_says_what_is_wrong(void **state)
{
    const Arcade *running = open_arcade(*state, "");
    Arcade other = *running;

    assert_cannot_serve(*state, &other, "is taken; choose another with --port");
    other.server.port = free_port();
    assert_cannot_serve(sandbox_new_neighbour(*state, 61001), &other, "run it with sudo");
    run_script(*state,
               "mkdir -m 700 private; mkdir -m 777 open; mkdir -m 750 used; touch used/.profile");
    other.dir = "private/arcade";
    assert_cannot_serve(*state, &other, "a folder above it is private");
    other.dir = "open/arcade";
    assert_cannot_serve(*state, &other, "could change");
    other.dir = DIR "/state/arcade";
    assert_cannot_serve(*state, &other, "could change");
    other.dir = "used";
    assert_cannot_serve(*state, &other, "neither empty nor an arcade");
    other.dir = OTHER_DIR;
    other.server.play = "root";
    assert_cannot_serve(*state, &other, "has root's powers");
    if (!running->is_isolated)
        return;
    run_script(*state, "sshd=$(command -v sshd); touch none\n"
                       "mount -n --bind none $sshd; echo $sshd >>covered");
    assert_cannot_serve(*state, &other, "there is no sshd; install");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_key_signs_up_returns_and_is_banned),
        sandboxed_test(the_limits_turn_visitors_away),
        sandboxed_test(a_visitor_gets_the_game_and_nothing_else),
        sandboxed_test(what_sshd_reads_is_out_of_the_accounts_reach),
        sandboxed_test(a_copy_opens_under_another_uid),
        sandboxed_test(a_program_in_a_private_home_is_copied),
        sandboxed_test(serve_says_what_is_wrong),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
