/* Play through a real sshd: from a shell account, and from a play account set up by hand. */
#include <signal.h>

#include "ssh/server.h"

#define PIPES "/current/pipes.qdr"
#define SHELL_STATE ACCOUNTS_HOME "/play/quadrille"

typedef enum { CLIENT_KILLED, CLIENT_SILENT } Drop;

/* A silent client is the usual case: sshd has not noticed, and the old process lives on. */
static void drop_and_finish(Visitor visitor, const char *words, const char *folder, Drop drop)
{
    const Sandbox *box = visitor.server->box;
    const char *saved = harness_format("%s" PIPES, folder);
    Pty *old = ssh_play(visitor, words);

    pty_send(old, "44 xx");
    link_wait_discards(old, 2);

    const char *before = sandbox_read(box, saved);
    pty_signal(old, drop == CLIENT_KILLED ? SIGKILL : SIGSTOP);
    if (drop == CLIENT_KILLED)
        server_wait_empty(visitor.server);

    Pty *new = ssh_play(visitor, words);
    link_wait_discards(new, 2);
    link_finish_pipes(new);
    pty_send(new, "q");
    assert_int_equal(pty_wait_exit(new), 0);
    server_wait_empty(visitor.server);

    const Listing games = sandbox_list(box, harness_format("%s/games/*.qdr", folder));
    assert_int_equal(games.count, 1);
    link_assert_contains(sandbox_read(box, games.paths[0]), before);
    link_assert_contains(capture_run(box, harness_format("verify %s", games.paths[0])).out,
                         "moves 18\n");
    if (drop == CLIENT_SILENT) {
        pty_signal(old, SIGCONT);
        assert_int_equal(pty_wait_exit(old), 0);
        assert_true(link_says(old, "went on elsewhere"));
    }
}

static void drop_from_a_shell(const Sandbox *box, Drop drop)
{
    const Server *server = server_start(box);

    drop_and_finish(server_add_shell_key(server, server->play),
                    harness_format("%s pipes", server->program), SHELL_STATE, drop);
}

static void a_game_outlives_a_killed_client(void **state)
{
    drop_from_a_shell(*state, CLIENT_KILLED);
}

static void a_game_is_taken_from_a_process_that_still_lives(void **state)
{
    drop_from_a_shell(*state, CLIENT_SILENT);
}

static void a_named_player_reconnects_even_to_a_full_host(void **state)
{
    const Server *server = server_start(*state);

    drop_and_finish(server_add_player(server, "--player ada"), "pipes", PLAYER_STATE("ada"),
                    CLIENT_KILLED);
    drop_and_finish(server_add_player(server, "--player bob --max-players 1"), "pipes",
                    PLAYER_STATE("bob"), CLIENT_SILENT);
}

static void the_clients_terminal_comes_through(void **state)
{
    const Server *server = server_start(*state);
    Launch launch = ssh_command(server_add_player(server, "--player ada"), "-t", "pipes");

    launch.term = "xterm-of-tomorrow";
    launch.locale = "xx_XX.UTF-8";

    Pty *pty = link_launch(*state, &launch);
    assert_true(pty_shows(pty, "─"));
    pty_click(pty, pty_find(pty, "discard "));
    link_wait_discards(pty, 1);
    pty_resize(pty, 30, 10);
    pty_wait_for(pty, "30x10");
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, KEY_BAR);

    /* There is no shell behind the game for Ctrl-Z to reach. */
    pty_mark(pty);
    pty_send(pty, PTY_CTRL_Z);
    pty_wait_for_bytes(pty, KEY_BAR);
    link_play(pty, "x", *state, PLAYER_STATE("ada") PIPES, "discard, discard");
    pty_send(pty, PTY_CTRL_C);
    pty_wait_exit(pty);
    assert_false(pty_modes(pty).alternate_screen || pty_modes(pty).mouse_clicks);
}

static void finish_a_ranked_game(Pty *pty)
{
    link_finish_pipes(pty);
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static Pty *watch(Visitor visitor, const char *words, const char *player)
{
    const Launch launch = ssh_command(visitor, "-t", words);
    Pty *pty = pty_launch(visitor.server->box, &launch);

    link_wait_says(pty, harness_format("watching %s", player));
    return pty;
}

static void two_players_and_a_watcher(void **state)
{
    const Server *server = server_start(*state);
    const Visitor visitor = server_add_player(server, "");
    Pty *ada = ssh_play(server_add_player(server, "--player ada"), "pipes");
    Pty *bob = ssh_play(server_add_player(server, "--player bob"), "pipes");

    link_play(ada, "x", *state, PLAYER_STATE("ada") PIPES, "discard");
    link_play(bob, " ", *state, PLAYER_STATE("bob") PIPES, "place 1 1");

    Pty *watcher = watch(visitor, "watch ada", "ada");
    link_wait_discards(watcher, 1);
    pty_send(watcher, "x44 ");
    link_play(ada, "x", *state, PLAYER_STATE("ada") PIPES, "discard, discard");
    link_wait_discards(watcher, 2);
    finish_a_ranked_game(ada);
    finish_a_ranked_game(bob);

    const Capture scores = ssh_run(visitor, "scores pipes");
    assert_int_equal(scores.status, 0);
    link_assert_contains(scores.out, harness_format("ada@%s", server->play));
    link_assert_contains(scores.out, harness_format("bob@%s", server->play));
}

static void assert_leaves_nothing(Visitor guest)
{
    const Sandbox *box = guest.server->box;
    Pty *menu = ssh_play(guest, "");
    Pty *game = ssh_play(guest, "pipes");

    assert_true(pty_shows(menu, "get47"));
    pty_send(menu, "q");
    assert_int_equal(pty_wait_exit(menu), 0);
    link_finish_pipes(game);
    link_wait_says(game, "unranked");
    pty_signal(game, SIGKILL);
    server_wait_empty(guest.server);

    const Launch find = {.program = "find",
                         .args = LIST(ACCOUNTS_HOME, box->shared, "!", "-type", "d", "!", "-name",
                                      "seats", "!", "-name", "log")};
    assert_string_equal(capture_launch(box, &find).out, "");
}

static void a_guest_with_a_key_leaves_nothing(void **state)
{
    assert_leaves_nothing(server_add_player(server_start(*state), ""));
}

static void a_full_host_says_so_until_a_seat_is_free(void **state)
{
    const Server *server = server_start(*state);
    const Visitor bob = server_add_player(server, "--player bob --max-players 1");
    const Launch launch = ssh_command(bob, "-t", "pipes");
    Pty *ada = ssh_play(server_add_player(server, "--player ada --max-players 1"), "");
    Pty *refused = pty_launch(*state, &launch);

    assert_int_equal(pty_wait_exit(refused), 1);
    assert_true(link_says(refused, "is full"));
    pty_signal(ada, SIGKILL);
    server_wait_empty(server);
    ssh_play(bob, "pipes");
}

static void an_idle_player_is_sent_home_with_the_game_kept(void **state)
{
    const Server *server = server_start(*state);
    const Launch launch = ssh_command(server_add_player(server, "--player ada --idle-timeout 1"),
                                      "-t", "pipes --seed 47");
    Pty *pty = pty_launch(*state, &launch);

    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(link_says(pty, "idle"));
    link_wait_says(ssh_play(server_add_player(server, "--player ada"), "pipes"), "seed 47");
}

static void assert_refusal(Capture refusal, const char *reason)
{
    assert_in_range(refusal.status, 1, 2);
    assert_string_equal(refusal.out, "");
    link_assert_one_line(refusal.err, reason);
}

static void assert_refuses_all_else(Visitor visitor)
{
    const Sandbox *box = visitor.server->box;
    const char *const *commands =
        LIST("verify keys", "play keys", "replay keys", "solve pipes", "host --player bob",
             "--player bob", "sh", "scp -f keys", "mosh-server new", "scores; id", "scores | cat",
             "scores $(id)", "scores\nid", harness_format("scores%s", link_repeat(" ", 5000)));
    const Launch sftp = ssh_command(visitor, "-s", "sftp");
    const Launch tunnel =
        ssh_command(visitor, harness_format("-W 127.0.0.1:%d", visitor.server->port), "");

    for (; *commands; commands++)
        assert_refusal(ssh_run(visitor, *commands), "offers only");
    assert_int_equal(capture_launch(box, &sftp).status, 2); /* sshd drops a subsystem's stderr */
    assert_refusal(ssh_run(visitor, "pipes --player bob"), "--player");
    assert_refusal(ssh_run(visitor, "pipes"), "ssh -t");
    assert_refusal(ssh_run(visitor, ""), "ssh -t");
    link_assert_contains(capture_launch(box, &tunnel).err, "forwarding failed");
}

static void a_player_is_refused_all_else(void **state)
{
    assert_refuses_all_else(server_add_player(server_start(*state), "--player ada"));
}

static const Server *server_with_accounts(const Sandbox *box)
{
    return server_needing_accounts(server_start(box));
}

static void the_guest_account_needs_no_key_and_leaves_nothing(void **state)
{
    assert_leaves_nothing((Visitor){server_with_accounts(*state), "guest", NULL});
}

static void the_guest_account_is_refused_all_else(void **state)
{
    assert_refuses_all_else((Visitor){server_with_accounts(*state), "guest", NULL});
}

static void the_play_account_needs_a_key(void **state)
{
    const Capture stranger = ssh_run((Visitor){server_with_accounts(*state), "play", NULL}, "");

    link_assert_contains(stranger.err, "Permission denied");
}

static void separate_users_share_scores_and_watch_each_other(void **state)
{
    const Server *server = server_with_accounts(*state);
    const Visitor ann = server_add_user(server, "user-ann");
    const Visitor ben = server_add_user(server, "user-ben");
    const Visitor guest = {server, "guest", NULL};
    Pty *game = ssh_play(ann, harness_format("%s pipes", server->program));
    Pty *watchers[] = {watch(ben, harness_format("%s watch user-ann", server->program), "user-ann"),
                       watch(guest, "watch user-ann", "user-ann")};

    pty_send(game, "xxx");
    for (int i = 0; i < COUNT_OF(watchers); i++)
        link_wait_discards(watchers[i], 3);
    finish_a_ranked_game(game);
    finish_a_ranked_game(ssh_play(server_add_player(server, "--player ada"), "pipes"));

    const Capture removal = ssh_run(ben, harness_format("rm -rf %s/*", server->box->shared));
    assert_int_not_equal(removal.status, 0);

    const Capture scores = ssh_run(ben, harness_format("%s scores pipes", server->program));
    link_assert_contains(scores.out, "user-ann");
    link_assert_contains(scores.out, "ada@play");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_game_outlives_a_killed_client),
        sandboxed_test(a_game_is_taken_from_a_process_that_still_lives),
        sandboxed_test(a_named_player_reconnects_even_to_a_full_host),
        sandboxed_test(the_clients_terminal_comes_through),
        sandboxed_test(two_players_and_a_watcher),
        sandboxed_test(a_guest_with_a_key_leaves_nothing),
        sandboxed_test(a_full_host_says_so_until_a_seat_is_free),
        sandboxed_test(an_idle_player_is_sent_home_with_the_game_kept),
        sandboxed_test(a_player_is_refused_all_else),
        sandboxed_test(the_guest_account_needs_no_key_and_leaves_nothing),
        sandboxed_test(the_guest_account_is_refused_all_else),
        sandboxed_test(the_play_account_needs_a_key),
        sandboxed_test(separate_users_share_scores_and_watch_each_other),
    };

    return run_side_by_side(tests);
}
