/* An arcade's visitors and its operator's tools, through its own sshd. */
#include <pwd.h>
#include <string.h>
#include <unistd.h>

#include "ssh/arcade.h"

#define OTHER_DIR "copy"

static void a_key_signs_up_returns_and_is_banned(void **state)
{
    const Arcade *arcade = arcade_open(*state, "");

    sandbox_write(*state, DIR "/welcome", "The Hall\nRaces at eight\n");
    run_script(*state,
               "ssh-keygen -q -t ecdsa -N '' -f bob; ssh-keygen -q -t rsa -b 2048 -N '' -f cy");
    leave(arcade_sign_up(arcade, "ada"));
    leave(arcade_sign_up(arcade, "cy"));

    Pty *rival = arcade_ask_for_name(arcade, "bob", "ada");
    pty_wait_for(rival, "That name is taken");
    pty_send(rival, "2\r");
    pty_wait_for(rival, "you are ada2");

    Pty *ada = ssh_play(arcade_visitor(arcade, "ada"), "");
    assert_true(pty_shows(ada, "you are ada") && pty_shows(ada, "Races at eight"));
    link_assert_contains(arcade_tool(arcade, "players").out, "ada                   online");
    assert_int_equal(arcade_tool(arcade, "ban ada").status, 0);
    pty_wait_exit(ada);
    assert_true(link_says(ada, "ada is banned"));
    assert_refused(ssh_run(arcade_visitor(arcade, "ada"), "scores"), "ada is banned");
    assert_int_equal(arcade_tool(arcade, "remove cy").status, 0);
    assert_refused(ssh_run(arcade_visitor(arcade, "cy"), ""), "cy was removed");
    assert_int_equal(arcade_tool(arcade, "close").status, 0);
    pty_wait_exit(rival);
    assert_refused(ssh_run(arcade_visitor(arcade, "bob"), ""), "closed for maintenance");
    assert_null(strstr(arcade_tool(arcade, "check").out, "All is well"));
    assert_int_equal(arcade_tool(arcade, "open").status, 0);
    assert_is_well(arcade);
}

static void the_limits_turn_visitors_away(void **state)
{
    const Arcade *arcade = arcade_open(*state, "--max-accounts 1 --max-signups 2 --max-players 2");

    arcade_sign_up(arcade, "ada");

    Pty *late = arcade_ask_for_name(arcade, "bob", "bob");
    pty_wait_for(late, "no room for new players");
    pty_send(late, "\r");
    link_wait_says(late, "Too many have signed up");
    assert_refused(ssh_run(arcade_visitor(arcade, "cy"), ""), "full just now");
}

static void a_visitor_gets_the_game_and_nothing_else(void **state)
{
    const Arcade *arcade = arcade_open(*state, "");
    const Visitor ada = arcade_visitor(arcade, "ada");

    assert_true(link_says(arcade->log, harness_format("ssh -p %d %s@127.0.0.1", arcade->server.port,
                                                      arcade->server.play)));
    assert_refused(ssh_run((Visitor){&arcade->server, "root", "ada"}, "id"), "Permission denied");
    assert_gets_only_the_game(ada);

    /* A client cannot say whose key it has. */
    leave(arcade_sign_up(arcade, "ada"));
    sandbox_write(*state, "claim",
                  harness_format("publickey %s",
                                 sandbox_read(*state, DIR "/state/quadrille/players/ada/keys")));
    const Launch claim = ssh_command(
        arcade_visitor(arcade, "eve"),
        harness_format("-t -o SetEnv=SSH_USER_AUTH=%s", sandbox_path(*state, "claim")), "");
    pty_wait_for(pty_launch(*state, &claim), "Choose your name");
}

static void what_sshd_reads_is_out_of_the_accounts_reach(void **state)
{
    const Arcade *arcade = arcade_open(*state, "");
    const Sandbox *account = sandbox_new_neighbour(*state, getpwnam(arcade->server.play)->pw_uid);
    const char *script = "cd \"$0\" || exit; test -w state && test -w shared && echo own\n"
                         "for file in . *; do test -w \"$file\" && echo \"$file\"; done\n"
                         "test -r host_key && echo key";
    const Launch look = {.program = "sh", .args = LIST("-c", script, sandbox_path(*state, DIR))};

    assert_string_equal(capture_launch(account, &look).out, "own\nshared\nstate\n");
    run_script(*state, "cd an*; chmod 644 host_key; chown 1 sshd_config; chmod 755 state");

    const Capture check = arcade_tool(arcade, "check");
    assert_int_equal(check.status, 1);
    link_assert_contains(check.out, "host_key: wrong mode; cure: chmod 600\n");
    link_assert_contains(check.out, "sshd_config: not root's; cure: chown root\n");
    link_assert_contains(check.out, "state: wrong mode; cure: chmod 700\n");
}

static void a_copy_opens_under_another_uid(void **state)
{
    const Arcade *old = arcade_open(*state, "");
    Arcade *new = arcade_plan(*state, OTHER_DIR, "restored");

    leave(arcade_sign_up(old, "ada"));

    Pty *pty = ssh_play(arcade_visitor(old, "ada"), "pipes");
    link_finish_pipes(pty);
    leave(pty);
    assert_int_equal(arcade_tool(old, "close").status, 0);
    run_script(*state, "cp -a an* " OTHER_DIR "; touch linked twice\n"
                       "ln -s $PWD/linked copy/state/link; ln twice copy/state/twice");
    pty_wait_for(arcade_serve(new, "")->log, "its doors are closed");
    assert_int_equal(arcade_tool(new, "open").status, 0);
    run_script(*state, "test -z \"$(find linked twice ! -user 0)\"");
    link_assert_contains(ssh_run(arcade_visitor(new, "eve"), "scores").out, "\tada");
    pty_wait_for(ssh_play(arcade_visitor(new, "ada"), ""), "you are ada");
    assert_is_well(new);
}

static void a_program_in_a_private_home_is_copied(void **state)
{
    Arcade *arcade = arcade_plan(*state, DIR, "arcade");

    run_script(*state, "mkdir -m 700 private; cp \"$QUADRILLE\" private/quadrille");
    arcade->server.program = sandbox_path(*state, "private/quadrille");
    assert_true(link_says(arcade_serve(arcade, "")->log, "private/quadrille, so it gets a copy"));
    leave(arcade_sign_up(arcade, "ada"));
}

static void serve_says_what_is_wrong(void **state)
{
    const Arcade *running = arcade_open(*state, "");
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
    assert_refused(capture_run(*state, harness_format("arcade serve --port %d", other.server.port)),
                   "there is no sshd; install");
}

static void a_guest_plays_at_once_and_leaves_nothing(void **state)
{
    const Arcade *arcade = arcade_serve(arcade_plan_isolated(*state), "--address example.org:22");
    Pty *menu = ssh_play(arcade_guest(arcade), "");
    Pty *game = ssh_play(arcade_guest(arcade), "pipes");

    pty_click(menu, pty_wait_for(menu, "join to keep"));
    pty_wait_for(menu, "ssh-keygen -t ed25519");
    pty_wait_for(menu, harness_format("ssh %s@example.org", arcade->server.play));
    Pty *daily = ssh_play(arcade_guest(arcade), "get47 --daily");

    pty_wait_for(daily, "par");
    leave(daily);
    link_finish_pipes(game);
    link_wait_says(game, "unranked");
    leave(game);
    run_script(*state, "! grep ^guest: /etc/passwd /etc/shadow\n"
                       "test -z \"$(find an*/state an*/shared -type f ! -name seats ! -name log ! "
                       "-path '*/days/*')\"");
    assert_gets_only_the_game(arcade_guest(arcade));

    Pty *ada = arcade_sign_up(arcade, "ada");
    leave(ada);
    ada = ssh_play(arcade_visitor(arcade, "ada"), "pipes");
    pty_send(ada, "x");
    link_wait_discards(ada, 1);

    const Launch watch = ssh_command(arcade_guest(arcade), "-t", "watch ada");
    link_wait_discards(pty_launch(*state, &watch), 1);
}

static void a_newcomers_mistakes_are_answered_and_shut_nobody_out(void **state)
{
    enum { ENOUGH_FOR_A_PENALTY = 6 };
    const Arcade *arcade = arcade_serve(arcade_plan_isolated(*state), "");
    const char *flags = "-T -o LogLevel=INFO -o BatchMode=no";
    const bool has_pam = strstr(sandbox_read(*state, DIR "/sshd_config"), "\nUsePAM yes\n");
    const Capture keyless = ssh_with(arcade_visitor(arcade, NULL), flags, "scores");

    assert_int_equal(keyless.status == 0, has_pam);
    if (!has_pam)
        link_assert_contains(keyless.err, "Anyone can play as guest@");
    for (int i = 0; i < ENOUGH_FOR_A_PENALTY; i++)
        assert_refused(
            ssh_with((Visitor){&arcade->server, "ada", arcade_visitor(arcade, "ada").key}, flags,
                     "scores"),
            harness_format("Players come in as %s@", arcade->server.play));

    const Capture good = ssh_with(arcade_visitor(arcade, "ada"), flags, "scores");
    assert_int_equal(good.status, 0);
    assert_string_equal(good.err, has_pam ? "" : sandbox_read(*state, DIR "/directions"));
    assert_string_equal(ssh_with(arcade_guest(arcade), flags, "scores").err, "");
}

static void only_the_operators_own_banner_is_shown(void **state)
{
    Arcade *arcade = arcade_plan_isolated(*state);

    run_script(*state, "mkdir -p '" DIR "/state' '" DIR "/shared'");
    sandbox_write(*state, DIR "/banner",
                  "Your SSH key is your account here.\n"
                  "Refused? Check the name before the @, or make a key: ssh-keygen -t ed25519\n");
    arcade_stop(arcade_serve(arcade, ""));
    assert_false(sandbox_has(*state, DIR "/banner"));
    sandbox_write(*state, DIR "/banner", "Be kind.\n");
    arcade_serve(arcade, "");
    assert_string_equal(
        ssh_with(arcade_visitor(arcade, "ada"), "-T -o LogLevel=INFO", "scores").err, "Be kind.\n");
}

static void one_word_listens_on_both_families(void **state)
{
    const Arcade *arcade = arcade_open(*state, "--listen localhost --listen 127.0.0.2");

    if (link_says(arcade->log, "has no IPv6"))
        skip();
    for (const char *const *host = LIST("127.0.0.1", "::1", "127.0.0.2"); *host; host++)
        assert_int_equal(ssh_with(arcade_visitor(arcade, "ada"),
                                  harness_format("-T -o HostName=%s", *host), "scores")
                             .status,
                         0);
}

static void the_operator_invites_rescues_and_strikes(void **state)
{
    const Arcade *arcade = arcade_open(*state, "--max-accounts 0");

    run_script(*state, "mkdir -m 700 mail; for type in ecdsa rsa; do\n"
                       "    ssh-keygen -q -t $type -N '' -f $type; cp $type.pub mail\n"
                       "done");
    assert_int_equal(arcade_tool(arcade, "addkey ada mail/ecdsa.pub").status, 0);

    Pty *pty = ssh_play(arcade_visitor(arcade, "ecdsa"), "pipes");
    link_finish_pipes(pty);
    leave(pty);
    link_assert_contains(arcade_tool(arcade, "scores").out, "\t1\tada\t");
    link_assert_contains(arcade_tool(arcade, "scores --html").out, ">ada<");
    assert_int_equal(arcade_tool(arcade, "strike ada pipes").status, 0);
    assert_int_equal(arcade_tool(arcade, "reserve bob").status, 0);
    assert_int_equal(arcade_tool(arcade, "addkey ada mail/rsa.pub").status, 0);
    pty_wait_for(ssh_play(arcade_visitor(arcade, "rsa"), ""), "you are ada");
    assert_null(strstr(arcade_tool(arcade, "scores").out, "ada"));

    const Launch events = {.program = "cut", .args = LIST("-f2,3", DIR "/state/quadrille/log")};
    assert_string_equal(capture_launch(*state, &events).out,
                        "invite\tada\nlogin\tada\nscore\tada\nstrike\tada\nreserve\tbob\n"
                        "addkey\tada\nlogin\tada\n");
    assert_is_well(arcade);
}

static void visitors_and_shell_users_meet_with_one_option(void **state)
{
    Arcade *arcade = arcade_serve(arcade_plan_isolated(*state), "");
    const Sandbox *ann = sandbox_new_neighbour(*state, 61001);
    const Visitor ada = arcade_visitor(arcade, "ada");
    const char *shown = harness_format("ada@%s", arcade->server.play);

    leave(arcade_sign_up(arcade, "ada"));

    Pty *pty = ssh_play(ada, "pipes");
    link_finish_pipes(pty);
    leave(pty);
    arcade_stop(arcade);
    arcade_serve(arcade, "--share");
    link_assert_contains(capture_run(ann, "scores").out, shown);

    /* A user who is newer than the seal still gets a name inside it. */
    run_script(*state, "useradd -M -u 61001 user-ann");
    pty = link_start(ann, "pipes");
    pty_send(pty, "x");
    link_wait_discards(pty, 1);
    link_finish_pipes(pty);
    leave(pty);
    for (int tries = 0; !strstr(ssh_run(arcade_guest(arcade), "scores").out, "\tuser-ann\t");
         tries++)
        assert_in_range(tries, 0, 100);
    pty = link_start(ann, "pipes");
    pty_send(pty, "x");
    link_wait_discards(pty, 1);

    const Launch watch = ssh_command(ada, "-t", "watch user-ann");
    link_wait_discards(pty_launch(*state, &watch), 1);
    leave(pty);
    pty = link_start(ann, "race pipes");
    pty_wait_for(ssh_play(ada, "race pipes"), "user-ann");
    pty_wait_for(pty, "ada@");
    assert_is_well(arcade);

    arcade_stop(arcade);
    arcade_serve(arcade, "");
    assert_null(strstr(capture_run(ann, "scores").out, shown));
    link_assert_contains(arcade_tool(arcade, "scores").out, "\t1\tada\t");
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
        sandboxed_test(a_guest_plays_at_once_and_leaves_nothing),
        sandboxed_test(a_newcomers_mistakes_are_answered_and_shut_nobody_out),
        sandboxed_test(only_the_operators_own_banner_is_shown),
        sandboxed_test(one_word_listens_on_both_families),
        sandboxed_test(the_operator_invites_rescues_and_strikes),
        sandboxed_test(visitors_and_shell_users_meet_with_one_option),
    };

    return run_side_by_side(tests);
}
