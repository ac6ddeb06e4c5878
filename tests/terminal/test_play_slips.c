/* No other command, and no one key, costs the player a game. */
#include "terminal/link_play.h"
#include "terminal/play_sitting.h"

#define PAST_GAMES SANDBOX_STATE "/games/*"
#define CLIMB SAVED_GAME("cluster-climb")
#define PUZZLE SAVED_GAME("cluster-puzzle")
#define HEAP                                                                                       \
    "quadrille 2\nmode cluster\npuzzle mine\npar 2\n"                                              \
    "board ......./......./......./......./......./..1..../222111.\n"

static void leave(Pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void another_command_leaves_a_ranked_game_waiting(void **state)
{
    static const char *const others[] = {"pipes --seed 5", "pipes --size 5 --seed 5", "play a.qdr"};
    static const char *const paths[] = {SAVED_GAME("pipes-2"), SAVED_GAME("pipes-3"),
                                        SAVED_GAME("pipes-4")};

    sandbox_write(*state, "a.qdr", play_record("pipes", "seed 6"));
    link_play(link_start(*state, "pipes"), "xq", *state, SAVED_GAME("pipes"), "discard");
    for (int i = 0; i < 2 * COUNT_OF(others); i++) {
        Pty *pty = link_start(*state, others[i % COUNT_OF(others)]);

        link_play(pty, "x", *state, paths[i % COUNT_OF(others)],
                  i < COUNT_OF(others) ? "discard" : "discard, discard");
        leave(pty);
    }
    link_play(link_start(*state, "pipes"), "x", *state, SAVED_GAME("pipes"), "discard, discard");
    assert_int_equal(sandbox_list(*state, PAST_GAMES).count, 0);
}

static void a_puzzle_of_ones_own_waits_while_another_is_played(void **state)
{
    sandbox_write(*state, "a.qdr", HEAP);

    Pty *pty = link_start(*state, "play a.qdr");
    link_play(pty, "57", *state, PUZZLE, "clear 5 7");
    pty_hang_up(pty);
    leave(link_start(*state, "cluster --puzzle 1"));
    link_play(link_start(*state, "play a.qdr"), "u", *state, PUZZLE, "clear 5 7, undo");
}

static void undo_takes_a_restart_back_and_redo_an_undo(void **state)
{
    sandbox_write(*state, "a.qdr", HEAP "0 clear 5 7\n0 clear 1 7\n");

    Pty *pty = link_start(*state, "play a.qdr");
    pty_send(pty, "r");
    play_wait_figure(pty, "moves", 0);
    pty_send(pty, "u");
    play_wait_figure(pty, "moves", 2);
    pty_send(pty, "u");
    play_wait_figure(pty, "moves", 1);
    pty_send(pty, "y");
    play_wait_figure(pty, "moves", 2);
    pty_send(pty, "y");
    play_wait_figure(pty, "moves", 0);
    play_press(pty, "y", "nothing to redo");
}

static void a_held_key_confirms_nothing(void **state)
{
    sandbox_write(*state, CLIMB,
                  "quadrille 2\nmode cluster\nclimb yes\nseed 1\norigin random\n5 wait\n");

    Pty *pty = link_start(*state, "cluster --climb");
    for (const char *key = "nt"; *key; key++) {
        play_press(pty, harness_format("%c", *key), harness_format("Press %c again", *key));
        link_pass_time(300);
        pty_send(pty, link_repeat(harness_format("%c", *key), 4));
        link_repaint(pty);
    }
    assert_string_equal(link_moves(*state, CLIMB), "");
    assert_int_equal(sandbox_list(*state, PAST_GAMES).count, 0);
    pty_send(pty, "nn");
    leave(pty);
    assert_int_equal(sandbox_list(*state, PAST_GAMES).count, 1);
}

static void a_tip_that_costs_the_rank_takes_two_presses_or_clicks(void **state)
{
    Pty *pty = link_start(*state, "get47");

    play_press(pty, "t", "Press t again");
    link_play(pty, "xt", *state, SAVED_GAME("get47"), "deal");
    pty_send(pty, "l");
    pty_wait_gone(pty, "again");
    pty_click(pty, pty_wait_for(pty, "t tip"));
    pty_wait_for(pty, "Press t again");
    assert_string_equal(link_moves(*state, SAVED_GAME("get47")), "deal");
    pty_click(pty, pty_wait_for(pty, "t tip"));
    link_play(pty, "t", *state, SAVED_GAME("get47"), "deal, tip, tip");
}

static void a_game_that_ended_unfiled_is_filed_by_any_command(void **state)
{
    sandbox_write(*state, SAVED_GAME("get47"), capture_run(*state, "solve get47 --seed 1").out);
    leave(link_start(*state, "pipes"));
    assert_int_equal(sandbox_list(*state, PAST_GAMES).count, 1);
}

static void a_guests_game_is_never_said_to_rank(void **state)
{
    Pty *pty =
        pty_launch(*state, &(Launch){.words = "host", .env = LIST("SSH_ORIGINAL_COMMAND=cluster")});

    pty_wait_for(pty, "unranked");
    assert_false(pty_shows(pty, "free"));
    play_press(pty, "t", "Tip");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(another_command_leaves_a_ranked_game_waiting),
        sandboxed_test(a_puzzle_of_ones_own_waits_while_another_is_played),
        sandboxed_test(undo_takes_a_restart_back_and_redo_an_undo),
        sandboxed_test(a_held_key_confirms_nothing),
        sandboxed_test(a_tip_that_costs_the_rank_takes_two_presses_or_clicks),
        sandboxed_test(a_game_that_ended_unfiled_is_filed_by_any_command),
        sandboxed_test(a_guests_game_is_never_said_to_rank),
    };

    return run_side_by_side(tests);
}
