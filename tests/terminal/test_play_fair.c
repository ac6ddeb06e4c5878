/* What keeps the tables fair: counted undos, hidden seeds and hidden pauses. */
#include "terminal/link_play.h"
#include "terminal/play_hand.h"

static void leave(Pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static Pty *visit(const Sandbox *box, const char *words)
{
    return link_launch(box,
                       &(Launch){.words = "host --player ada",
                                 .env = LIST(harness_format("SSH_ORIGINAL_COMMAND=%s", words))});
}

static void an_undo_says_how_many_more_a_medal_allows(void **state)
{
    Pty *pty = link_start(*state, "pipes");

    play_press(pty, "xu", "allows 2 more undos");
    play_press(pty, "xxuu", "allows no more undos");
    play_press(pty, "xu", "That costs the medal; y takes it back");
    play_press(pty, "yu", "That costs the medal");
}

static void a_ranked_game_hides_its_seed_until_it_ends(void **state)
{
    const char *record = play_record("pipes", "seed 123456789\norigin random\n1 discard");

    sandbox_write(*state, SAVED_GAME("pipes"), record);

    Pty *pty = link_start(*state, "pipes");
    assert_false(pty_shows(pty, "123456789"));
    assert_false(pty_shows(pty, "ranked"));
    link_finish_pipes(pty);
    pty_wait_for(pty, "seed 123456789");
    leave(pty);
}

static int count_gems(Pty *pty)
{
    int count = 0;

    for (const char *at = pty_text(pty); (at = strstr(at, "◆")); at++)
        count++;
    return count;
}

static bool shows_gems(Pty *pty, const void *is_wanted)
{
    return (count_gems(pty) > 2) == *(const bool *)is_wanted;
}

static void expect_board(Pty *watcher, bool is_shown)
{
    pty_wait_until(watcher, shows_gems, &is_shown, is_shown ? "the board" : "no board");
}

static void a_pause_hides_the_board_from_watchers(void **state)
{
    sandbox_make_shared(*state);

    Pty *player = visit(*state, "diamond --seed 4 --kinds 4");
    Pty *watcher = pty_start(*state, "watch ada");

    pty_wait_for(watcher, "has paused");
    expect_board(watcher, false);
    pty_send(player, " ");
    expect_board(watcher, true);
    pty_send(player, "p");
    expect_board(watcher, false);
    pty_send(player, " ");
    expect_board(watcher, true);
    leave(player);
    pty_wait_for(watcher, "has left");
    expect_board(watcher, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(an_undo_says_how_many_more_a_medal_allows),
        sandboxed_test(a_ranked_game_hides_its_seed_until_it_ends),
        sandboxed_test(a_pause_hides_the_board_from_watchers),
    };

    return run_side_by_side(tests);
}
