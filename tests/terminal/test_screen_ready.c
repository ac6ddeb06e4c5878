/* The screen before a timed game, and what its title says of the game. */
#include <string.h>

#include "terminal/play_hand.h"

static void expect_untimed_game(const Sandbox *box, Pty *pty)
{
    Sitting *sitting = play_join(box, pty, "sword", "untimed yes");

    pty_wait_gone(pty, "Ready?");
    assert_false(game_is_timed(&sitting->game));
    assert_int_equal(sandbox_list(box, SANDBOX_STATE "/games/*").count, 0);
}

static void one_key_starts_an_untimed_game_that_is_still_ranked(void **state)
{
    Pty *pty = play_start(*state, "sword --life 7");

    pty_wait_for(pty, "u to play untimed");
    pty_send(pty, "u");
    expect_untimed_game(*state, pty);

    const char *record = sandbox_read(*state, SANDBOX_STATE "/current/sword.qdr");
    assert_non_null(strstr(record, "origin random"));
    assert_non_null(strstr(record, "life 7"));
}

static void so_does_a_click_and_a_chosen_seed_stays(void **state)
{
    Pty *pty = play_launch(*state, "sword --seed 42", SMALLEST_WINDOW);

    play_click_on(pty, "play untimed");
    expect_untimed_game(*state, pty);
    pty_wait_for(pty, "unranked · seed 42");
}

static void a_daily_and_a_game_of_speed_keep_their_clocks(void **state)
{
    static const char *const commands[] = {"diamond --daily", "diamond"};

    sandbox_set_date(*state, "2026-03-02T12:00:00Z");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = play_start(*state, commands[i]);

        play_wait_prose(pty, "Ready? start quit");
        assert_false(pty_shows(pty, "untimed"));
        play_press(pty, "u p", "Paused");
    }
}

static void a_game_that_has_begun_keeps_its_clock(void **state)
{
    Pty *pty = play_resume(*state, play_record("sword", "seed 1\n5 left"), "")->pty;

    assert_false(pty_shows(pty, "untimed"));
    pty_send(pty, "u ");
    pty_wait_gone(pty, "Paused");
    assert_null(strstr(sandbox_read(*state, SANDBOX_STATE "/current/sword.qdr"), "untimed yes"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(one_key_starts_an_untimed_game_that_is_still_ranked),
        sandboxed_test(so_does_a_click_and_a_chosen_seed_stays),
        sandboxed_test(a_daily_and_a_game_of_speed_keep_their_clocks),
        sandboxed_test(a_game_that_has_begun_keeps_its_clock),
    };

    return run_side_by_side(tests);
}
