/* A puzzle's record on the screen. */
#include "harness/fixture.h"
#include "modes/modes.h"

#define STRAY                                                                                      \
    "quadrille 2\nmode cluster\npuzzle stray\npar 2\n"                                             \
    "board ......./......./......./......./......./..1..../222111.\n"

static void a_tip_says_how_far_to_undo_and_then_leads_to_the_win(void **state)
{
    sandbox_write(*state, "a.qdr", STRAY "0 clear 5 7\n0 clear 1 7\n");

    Pty *pty = pty_start(*state, "play a.qdr");
    pty_wait_for(pty, "undo");
    pty_send(pty, "tt");
    pty_wait_for(pty, "Undo 2");
    pty_send(pty, "uut");
    pty_wait_for(pty, "again shows the move");
    pty_send(pty, "t");
    pty_wait_for(pty, "at 1 7");
    pty_send(pty, " tt ");
    pty_wait_for(pty, "watch the replay");
    pty_wait_for(pty, "2 moves");
}

static void a_position_that_plainly_cannot_be_won_is_a_dead_end(void **state)
{
    sandbox_write(*state, "a.qdr", STRAY);

    Pty *pty = pty_start(*state, "play a.qdr");
    pty_wait_for(pty, "undo");
    assert_false(pty_shows(pty, "Dead end"));
    pty_send(pty, "57");
    pty_wait_for(pty, "Dead end: a tile is stranded");
    pty_send(pty, "u");
    pty_wait_gone(pty, "Dead end");
}

static void each_games_puzzle_can_be_played_and_replayed(void **state)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (!mode_form(mode_at(mode), FORM_PUZZLE))
            continue;

        const char *words = harness_format("solve %s --puzzle 1", mode_at(mode)->name);
        sandbox_write(*state, "a.qdr", capture_run(*state, words).out);

        Pty *pty = pty_start(*state, "replay a.qdr");
        pty_wait_for(pty, "move ");
        pty_send(pty, ".q");
        assert_int_equal(pty_wait_exit(pty), 0);
        pty = pty_start(*state, "play a.qdr");
        pty_wait_for(pty, "gold medal");
        pty_send(pty, "q");
        assert_int_equal(pty_wait_exit(pty), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_tip_says_how_far_to_undo_and_then_leads_to_the_win),
        sandboxed_test(a_position_that_plainly_cannot_be_won_is_a_dead_end),
        sandboxed_test(each_games_puzzle_can_be_played_and_replayed),
    };

    return run_side_by_side(tests);
}
