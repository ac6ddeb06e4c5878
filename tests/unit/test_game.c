/* What holds for every mode: time, tips, undo, limits and ranking. */
#include "playing.h"

#include "modes/modes.h"

TEST(modes_are_found_by_either_name_in_any_case)
{
    for (int i = 0; i < MODE_COUNT; i++) {
        assert_ptr_equal(mode_named(mode_at(i)->name), mode_at(i));
        assert_int_equal(mode_index(mode_at(i)), i);
    }
    assert_string_equal(mode_named("Pipe-Connect")->name, "pipes");
    assert_string_equal(mode_named("diamond-hunter")->name, "diamond");
    assert_string_equal(mode_named("SWORD-FORMULA")->name, "sword");
    assert_null(mode_named("pipe"));
}

TEST(flags_name_only_what_differs_from_the_default)
{
    const Setup *setup = &playing_start("mode sword\nseed 1\nlife 10")->setup;

    assert_string_equal(rules_flags(setup->rules, setup->options).text, "");
    setup = &playing_start("mode sword\nseed 1\nuntimed yes\nlife 6")->setup;
    assert_string_equal(rules_flags(setup->rules, setup->options).text, "--life 6 --untimed");
}

TEST(waits_tips_and_undos_are_not_moves_that_stand)
{
    const Game *game =
        playing_start("mode pipes\nseed 1\n1 discard\n2 tip\n3 discard\n4 undo\n9 wait");

    assert_int_equal(game->moves, 1);
    assert_int_equal(game->played, 5);
    assert_int_equal(game->tips, 1);
    assert_int_equal(game->undos, 1);
    assert_int_equal(game->state.clock, 9);
}

TEST(time_stands_still_or_goes_forward_even_over_an_undo)
{
    Game *game = playing_start("mode pipes\nseed 1\n5 discard\n5 discard\n8 undo");

    playing_refuses(game, "7 wait", "this time is before the last move's");
}

TEST(undo_stops_at_the_start_and_at_the_end)
{
    Game *game = playing_start("mode pipes\nseed 1\nboard 1111/1111/1111/111.\n0 discard\n0 undo");

    playing_refuses(game, "0 undo", "there is nothing to undo");
    playing_moves(game, "0 place 4 4");
    playing_refuses(game, "0 undo", "the game has already ended");
    playing_refuses(game, "0 wait", "the game has already ended");
}

TEST(redo_takes_undos_back_until_another_move_is_made)
{
    enum { DISCARDS = 2 * UNDO_SPAN + 3 };
    Game *game = playing_start("mode pipes\nseed 1");
    State states[DISCARDS + 1] = {game->state};

    for (int i = 1; i <= DISCARDS; i++) {
        assert_null(game_play(game, (Move){.verb = VERB_OWN + 1}, NULL));
        states[i] = game->state;
    }
    for (int i = 1; i <= 2 * DISCARDS; i++) {
        int standing = abs(DISCARDS - i);

        assert_null(game_play(game, (Move){.verb = i <= DISCARDS ? VERB_UNDO : VERB_REDO}, NULL));
        assert_memory_equal(game->state.own, states[standing].own, STATE_OWN_SIZE);
        assert_int_equal(game->moves, standing);
        assert_int_equal(game->undos, DISCARDS - standing);
    }
    playing_refuses(game, "0 redo", "there is nothing to redo");
}

TEST(a_restart_is_undone_like_a_turn_and_forgets_no_tip)
{
    Game *game = playing_start("mode cluster\npuzzle a\nboard ......./......./......./......./"
                               "......./..1..../222111.\n0 tip\n0 clear 5 7\n0 clear 1 7\n"
                               "0 restart\n0 clear 1 7\n0 undo");

    assert_int_equal(game->turns, 0);
    assert_int_equal(game->tips, 1);
    playing_refuses(game, "0 restart", "the puzzle is at its start");
    assert_null(game_play(game, (Move){.verb = VERB_UNDO}, NULL));
    assert_int_equal(game->turns, 2);
    assert_int_equal(board_count_empty(&game->state.board), 48);
}

TEST(games_with_a_clock_have_no_undo)
{
    playing_refuses(playing_start("mode diamond\nseed 1\n0 clear 1 1"), "0 undo",
                    "this game has no undo");
    playing_refuses(playing_start("mode sword\nseed 1\nuntimed yes\n0 left"), "0 undo",
                    "this game has no undo");
}

TEST(a_cell_off_the_board_is_refused)
{
    Game *game = playing_start("mode pipes\nseed 1");

    assert_string_equal(game_play(game, move_at(VERB_OWN, (Cell){4, 0}), NULL),
                        "that cell is off the board");
}

TEST(a_game_has_a_limit_of_time_and_of_moves)
{
    Game *game = playing_start("mode pipes\nseed 1");
    Move last = {.time = PLAY_TIME_MAX, .verb = VERB_WAIT};
    Move late = {.time = PLAY_TIME_MAX + 1, .verb = VERB_WAIT};

    assert_string_equal(game_play(game, late, NULL), "a game cannot last over 1,000 hours");
    while (!game_play(game, last, NULL))
        continue;
    assert_int_equal(game->played, 1000000);
    assert_string_equal(game_play(game, last, NULL), "a game cannot have over 1,000,000 moves");
}

TEST(a_clock_runs_only_in_a_timed_game_that_is_being_played)
{
    assert_true(game_is_timed(playing_start("mode diamond\nseed 1")));
    assert_true(game_is_timed(playing_start("mode sword\nseed 1")));
    assert_false(game_is_timed(playing_start("mode diamond\nseed 1\n60000 wait")));
    assert_false(game_is_timed(playing_start("mode sword\nseed 1\nuntimed yes")));
    assert_false(game_is_timed(playing_start("mode cluster\nseed 1")));
}

TEST(only_a_finished_fair_and_unaided_game_is_ranked)
{
    static const struct {
        const char *lines;
        bool is_ranked;
    } cases[] = {
        {"origin random\n60000 wait", true},
        {"origin daily\n60000 wait", true},
        {"origin random\n59999 wait", false},
        {"60000 wait", false},
        {"origin random\n0 tip\n60000 wait", false},
        {"origin random\nsupply 1\n60000 wait", false},
        {"origin daily\nboard 11111111/11111111/11111111/11111111/11111111/11111111/11111111/"
         "11111111\n60000 wait",
         false},
    };

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(game_is_ranked(playing_start("mode diamond\nseed 1\n%s", cases[i].lines)),
                         cases[i].is_ranked);
}

TEST(a_game_ranked_by_moves_must_be_won)
{
    Game *game = playing_start("mode get47\nseed 1\norigin random");

    assert_false(game_is_ranked(game));
    while (bot_take_turn(mode_bot(game->setup.rules), game, NULL))
        continue;
    assert_true(game_is_ranked(game));
}

TEST(events_past_the_end_of_the_list_are_dropped)
{
    Game *game = playing_start("mode sword\nseed 1\nlife 30");

    playing_moves(game, "3000000 wait");
    assert_int_equal(playing_events()->count, EVENTS_MAX);
    assert_int_equal(game->state.status, STATUS_OVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modes_are_found_by_either_name_in_any_case),
        cmocka_unit_test(flags_name_only_what_differs_from_the_default),
        cmocka_unit_test(waits_tips_and_undos_are_not_moves_that_stand),
        cmocka_unit_test(time_stands_still_or_goes_forward_even_over_an_undo),
        cmocka_unit_test(undo_stops_at_the_start_and_at_the_end),
        cmocka_unit_test(redo_takes_undos_back_until_another_move_is_made),
        cmocka_unit_test(a_restart_is_undone_like_a_turn_and_forgets_no_tip),
        cmocka_unit_test(games_with_a_clock_have_no_undo),
        cmocka_unit_test(a_cell_off_the_board_is_refused),
        cmocka_unit_test(a_game_has_a_limit_of_time_and_of_moves),
        cmocka_unit_test(a_clock_runs_only_in_a_timed_game_that_is_being_played),
        cmocka_unit_test(only_a_finished_fair_and_unaided_game_is_ranked),
        cmocka_unit_test(a_game_ranked_by_moves_must_be_won),
        cmocka_unit_test(events_past_the_end_of_the_list_are_dropped),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
