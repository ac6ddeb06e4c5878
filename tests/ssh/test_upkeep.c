/* What happens to a machine in a year. Every change here is to the test's own /etc, /run and /var.
 */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "ssh/arcade.h"

#define GAME DIR "/state/quadrille/players/ada/current/pipes.qdr"

static void wait_until_well(const Arcade *arcade)
{
    const double deadline = harness_now() + PATIENCE_MS;

    while (arcade_tool(arcade, "check").status != 0 && harness_now() < deadline)
        pty_pump_all(50);
    assert_is_well(arcade);
}

static bool is_on_record(const Sandbox *box)
{
    return sandbox_has(box, "/var/log/wtmp") &&
           capture_launch(box, &(Launch){.program = "grep", .words = "-q 127.0.0.1 /var/log/wtmp"})
                   .status == 0;
}

static void nothing_of_the_systems_reaches_a_sealed_arcade(void **state)
{
    static const char obstruct[] = "echo 'ALL: ALL' >new; mv new /etc/hosts.deny\n"
                                   "echo 'echo from sshrc' >/etc/ssh/sshrc\n"
                                   "echo 'auth requisite pam_deny.so' >/etc/pam.d/sshd\n"
                                   "touch /etc/nologin /run/nologin /var/log/wtmp\n"
                                   "rm -rf /run/sshd";
    Arcade *arcade = arcade_plan_isolated(*state);

    run_script(*state, obstruct);
    run_script(*state, harness_format("useradd -M -s /bin/false %s", arcade->server.play));
    arcade_serve(arcade, "");
    run_script(*state, "useradd -M user-ann; mkdir /run/sshd");
    run_script(*state, obstruct);
    leave(arcade_sign_up(arcade, "ada"));
    leave(ssh_play(arcade_guest(arcade), ""));
    assert_null(strstr(ssh_run(arcade_guest(arcade), "scores").out, "sshrc"));
    assert_false(is_on_record(*state));

    /* The file that names a visitor's key is not in the machine's /tmp, which may be full. */
    arcade_sign_up(arcade, "bob");
    run_script(*state,
               harness_format("test -z \"$(find /tmp -maxdepth 1 -user %s -name 'sshauth.*' "
                              "-exec grep -lF \"$(cut -d' ' -f2 bob.pub)\" {} +)\"",
                              arcade->server.play));
}

static void without_a_namespace_it_serves_and_says_what_is_off(void **state)
{
    Arcade *arcade = arcade_plan_isolated(*state);

    arcade->is_confined = true;
    run_script(*state, "touch /var/log/wtmp");
    assert_true(link_says(arcade_serve(arcade, "")->log, "there are no guests"));
    assert_false(pty_shows(arcade->log, "guest@"));
    leave(arcade_sign_up(arcade, "ada"));
    assert_true(is_on_record(*state));
    assert_refused(ssh_with(arcade_guest(arcade), "-T -o LogLevel=INFO", ""), "ssh-keygen");
    assert_refused(ssh_with(arcade_visitor(arcade, NULL), "-T -o LogLevel=INFO", ""), "ssh-keygen");
    run_script(*state, "rmdir /run/sshd");
    wait_until_well(arcade);

    run_script(*state, "touch /etc/nologin");
    link_assert_contains(arcade_tool(arcade, "check").out, "nobody can get in");
}

static void an_account_that_sshd_refuses_is_not_announced(void **state)
{
    Arcade *arcade = arcade_plan_isolated(*state);

    arcade->is_confined = true;
    run_script(*state, harness_format("useradd -M -s /bin/sh %s", arcade->server.play));

    const Launch launch = arcade_command(arcade, "");
    const Capture run = capture_launch(*state, &launch);
    assert_int_equal(run.status, 1);
    assert_null(strstr(run.out, "is open"));
    link_assert_contains(run.err, "account is locked");
}

static void a_group_of_the_accounts_name_is_left_alone(void **state)
{
    Arcade *arcade = arcade_plan_isolated(*state);
    const char *name = arcade->server.play;

    run_script(*state, harness_format("groupadd %s", name));
    assert_is_well(arcade_serve(arcade, ""));
    run_script(*state, harness_format("! id -Gn %s | grep %s", name, name));
}

static void a_restart_leaves_games_running(void **state)
{
    Arcade *arcade = arcade_open(*state, "");

    leave(arcade_sign_up(arcade, "ada"));

    Pty *pty = ssh_play(arcade_visitor(arcade, "ada"), "pipes");
    harness_check(kill(arcade->log->child->pid, SIGTERM), "kill");
    assert_true(child_wait(arcade->log->child, PATIENCE_MS));

    const Capture check = arcade_tool(arcade, "check");
    assert_int_equal(check.status, 1);
    link_assert_one_line(check.out, "nobody can get in");
    link_play(pty, "x", *state, GAME, "discard");
    assert_is_well(arcade_serve(arcade, ""));
    link_play(pty, "x", *state, GAME, "discard, discard");
    assert_int_equal(arcade_tool(arcade, "close").status, 0);
    pty_wait_exit(pty);
    assert_false(pty_modes(pty).alternate_screen || pty_modes(pty).mouse_clicks);
}

/* With SSHD set to OpenSSH 10, this crosses the version at which sshd was split up. */
static void an_upgrade_of_openssh_is_followed(void **state)
{
    Arcade *arcade = arcade_plan(*state, DIR, "arcade");

    run_script(*state, "cp \"$(command -v sshd)\" sshd");
    arcade->sshd = sandbox_path(*state, "sshd");
    arcade_serve(arcade, "");
    run_script(*state, harness_format("ln -sf %s sshd", getenv("SSHD")));
    pty_wait_for(arcade->log, "SIGHUP");
    wait_until_well(arcade);
}

static void removing_the_program_stops_the_arcade(void **state)
{
    Arcade *arcade = arcade_plan(*state, DIR, "arcade");

    run_script(*state, "cp \"$QUADRILLE\" installed");
    arcade->server.program = sandbox_path(*state, "installed");
    arcade_serve(arcade, "");
    run_script(*state, "rm installed");
    assert_int_equal(pty_wait_exit(arcade->log), 0);
    assert_refused(ssh_run(arcade_visitor(arcade, "ada"), ""), "Connection refused");
}

static void a_sign_up_on_a_full_disk_is_told_the_cause(void **state)
{
    Arcade *arcade = arcade_plan_isolated(*state);

    run_script(*state, "mkdir -p '" DIR "/shared' '" DIR "/state' disk\n"
                       "mount -n -t tmpfs -o size=64k,mode=755 disk disk; echo disk >>covered\n"
                       "mount -n --bind disk '" DIR "/state'; echo 'an*/state' >>covered");
    arcade_serve(arcade, "");
    run_script(*state, "! cat /dev/zero >disk/ballast");
    link_wait_says(arcade_ask_for_name(arcade, "ada", "ada"), "disk is full");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(nothing_of_the_systems_reaches_a_sealed_arcade),
        sandboxed_test(without_a_namespace_it_serves_and_says_what_is_off),
        sandboxed_test(an_account_that_sshd_refuses_is_not_announced),
        sandboxed_test(a_group_of_the_accounts_name_is_left_alone),
        sandboxed_test(a_restart_leaves_games_running),
        sandboxed_test(an_upgrade_of_openssh_is_followed),
        sandboxed_test(removing_the_program_stops_the_arcade),
        sandboxed_test(a_sign_up_on_a_full_disk_is_told_the_cause),
    };

    return run_side_by_side(tests);
}
