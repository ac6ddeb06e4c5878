/* What players on one host see of each other: live games and the shared tables. */
#include <signal.h>

#include "terminal/play_hand.h"

/* A play account's named player, who begins a game with these words. */
static Sitting *seat_player(const Sandbox *box, const char *name, const char *mode,
                            const char *flags)
{
    Sitting *sitting = play_imagine(box, play_record(mode, "seed 0"));
    const char *request = harness_format("SSH_ORIGINAL_COMMAND=%s %s", mode, flags);

    sitting->state = harness_format(SANDBOX_STATE "/players/%s", name);
    sitting->pty = play_launch_as(
        box, &(Launch){.words = harness_format("host --no-animation --player %s", name),
                       .env = LIST(request)});
    pty_wait_for(sitting->pty, "quit");
    play_wait_saved(sitting, "seed");
    return sitting;
}

/* Waits until another terminal shows the player's board, with no cursor. */
static void wait_mirrored(const Sitting *player, Pty *pty)
{
    Sitting onlooker = *player;

    onlooker.pty = pty;
    onlooker.is_onlooker = true;
    play_wait_board(&onlooker);
}

static int with_shared_folder(void **state)
{
    fixture_setup(state);
    sandbox_make_shared(*state);
    return 0;
}

#define shared_test(test)                                                                          \
    cmocka_unit_test_setup_teardown(test, with_shared_folder, fixture_teardown)

static void a_watcher_follows_a_game_to_its_end_in_their_own_window(void **state)
{
    Sitting *ada = seat_player(*state, "ada", "get47", "--seed 1");
    Pty *watcher = play_launch(*state, "watch ada --no-animation", SMALLEST_WINDOW);

    pty_wait_for(watcher, "watching ada");
    while (ada->game.state.status == STATUS_PLAYING) {
        wait_mirrored(ada, watcher);
        pty_send(watcher, "xu11 t"); /* none of which reaches the game */
        play_turn(ada, BY_DIGITS);
    }
    wait_mirrored(ada, watcher);
    pty_wait_for(watcher, "ended");
    assert_int_equal(ada->game.tips + ada->game.undos, 0);
}

static void a_watcher_sees_the_clock_run(void **state)
{
    Sitting *ada = seat_player(*state, "ada", "diamond", "--seed 1");
    Pty *watcher = play_start(*state, "watch ada");

    play_wait_figure(watcher, "time", 60);
    pty_send(ada->pty, " ");
    play_turn(ada, BY_CLICKS);
    wait_mirrored(ada, watcher);
    play_wait_line(watcher, "time +5[0-9]");
}

static void the_list_is_opened_from_the_menu_and_follows_who_plays(void **state)
{
    Sitting *ada = seat_player(*state, "ada", "pipes", "--size 5");
    Pty *watcher = play_menu_open(*state, "players", USUAL_WINDOW);

    play_wait_line(watcher, "ada@.* pipes .*size 5");

    Sitting *bob = seat_player(*state, "bob", "cluster", "");
    play_click_on(watcher, "bob@");
    wait_mirrored(bob, watcher);
    play_quit(bob);
    pty_wait_for(watcher, "has left");
    play_press(watcher, "q", "ada@");
    pty_wait_gone(watcher, "bob@");

    pty_signal(ada->pty, SIGKILL);
    pty_wait_exit(ada->pty);
    pty_wait_for(watcher, "Nobody is playing");
}

static void a_player_who_is_not_there_is_reported(void **state)
{
    Pty *watcher = play_start(*state, "watch zed");

    play_wait_line(watcher, "zed.* is not playing");
    pty_send(watcher, "q");
    assert_int_equal(pty_wait_exit(watcher), 0);
}

static void the_player_can_see_and_switch_whether_the_game_is_public(void **state)
{
    Sitting *ada = seat_player(*state, "ada", "pipes", "--seed 1");
    Pty *watcher = play_start(*state, "watch ada");

    wait_mirrored(ada, watcher);
    play_press(ada->pty, "b", "Nobody can watch");
    pty_wait_for(ada->pty, "hidden");
    pty_wait_for(watcher, "has left");
    play_press(watcher, "q", "Nobody is playing");
    play_turn(ada, BY_DIGITS);

    play_quit(ada);
    ada = seat_player(*state, "ada", "pipes", "");
    assert_int_equal(sandbox_list(*state, harness_format("%s/*/live/*", ada->box->shared)).count,
                     0);
    play_press(ada->pty, "b", "can watch");
    pty_wait_for(watcher, "ada@");
    pty_send(watcher, PTY_ENTER);
    wait_mirrored(ada, watcher);
}

static void finish_own_daily(const Sandbox *box)
{
    Pty *pty = play_start(box, "get47 --daily --no-animation --no-public");
    Sitting *sitting = play_join(box, pty, "get47", "origin daily");

    pty_wait_for(pty, "quit");
    play_to_end(sitting);
    play_quit(sitting);
}

static void a_live_daily_is_hidden_until_the_watcher_has_finished_it(void **state)
{
    sandbox_set_date(*state, "2026-03-02T12:00:00Z");

    Sitting *ada = seat_player(*state, "ada", "get47", "--daily");
    Pty *watcher = play_start(*state, "watch");
    play_turn(ada, BY_DIGITS);
    play_wait_line(watcher, "ada@.*hidden");
    play_press(watcher, PTY_ENTER, "Finish today's daily");
    pty_wait_for(play_start(*state, "watch ada"), "Finish today's daily");

    finish_own_daily(*state);
    pty_wait_gone(watcher, "hidden");
    pty_send(watcher, PTY_ENTER);
    wait_mirrored(ada, watcher);
}

static void the_hosts_table_names_the_player_and_replays_their_game(void **state)
{
    Sitting *ada = seat_player(*state, "ada", "pipes", "");
    const WindowSize windows[] = {USUAL_WINDOW, SMALLEST_WINDOW};

    play_to_end(ada);
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Pty *pty = play_menu_open(*state, "scores", windows[i]);

        pty_wait_for(pty, "on this host");
        play_wait_line(pty, " 1 +ada@.* %d", (int)ada->game.state.score);
        play_press(pty, PTY_ENTER PTY_END, "replay of ada@");
        wait_mirrored(ada, pty);
    }
}

static void a_daily_replay_is_hidden_until_the_viewer_has_finished_it(void **state)
{
    sandbox_set_date(*state, "2026-03-02T12:00:00Z");

    Sitting *ada = seat_player(*state, "ada", "get47", "--daily");
    play_to_end(ada);

    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    play_click_on(pty, "dailies");
    play_click_on(pty, "get47");
    play_click_on(pty, "ada@");
    pty_wait_for(pty, "Finish today's daily");

    finish_own_daily(*state);
    pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    play_click_on(pty, "dailies");
    play_click_on(pty, "get47");
    play_click_on(pty, "ada@");
    play_press(pty, PTY_END, "replay of ada@");
    wait_mirrored(ada, pty);
}

static void a_watcher_goes_on_to_the_players_next_game(void **state)
{
    Sitting *ada = seat_player(*state, "ada", "cluster", "--seed 1");
    Pty *watcher = play_start(*state, "watch ada");

    wait_mirrored(ada, watcher);
    pty_send(ada->pty, "n");
    play_wait_saved(ada, "origin random");
    wait_mirrored(ada, watcher);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shared_test(a_watcher_follows_a_game_to_its_end_in_their_own_window),
        shared_test(a_watcher_sees_the_clock_run),
        shared_test(the_list_is_opened_from_the_menu_and_follows_who_plays),
        shared_test(a_player_who_is_not_there_is_reported),
        shared_test(the_player_can_see_and_switch_whether_the_game_is_public),
        shared_test(a_live_daily_is_hidden_until_the_watcher_has_finished_it),
        shared_test(the_hosts_table_names_the_player_and_replays_their_game),
        shared_test(a_daily_replay_is_hidden_until_the_viewer_has_finished_it),
        shared_test(a_watcher_goes_on_to_the_players_next_game),
    };

    return run_side_by_side(tests);
}
