#include "playing.h"

#include "modes/diamond/rules.h"

#define SIX_ROWS "34343434/43434343/34343434/43434343/34343434/43434343"
#define DIAMONDS "mode diamond\nseed 1\nboard 11212222/21121222/" SIX_ROWS "\n"

TEST(a_clear_takes_the_gems_joined_by_edges)
{
    Game *game = playing_start(DIAMONDS "supply 5677");

    playing_moves(game, "0 clear 2 2");
    assert_string_equal(playing_board(game), "57712222/26221222/" SIX_ROWS);
    assert_int_equal(game->state.score, 120);
    assert_int_equal(DIAMOND(&game->state)->meter, 48);
    assert_int_equal(cells_count(&playing_event(EVENT_CLEARED)->cells), 4);
}

TEST(nothing_clears_by_itself)
{
    Game *game = playing_start(DIAMONDS "supply 7777\n0 clear 1 1\n1000 wait");

    assert_string_equal(playing_board(game), "77712222/27221222/" SIX_ROWS);
    assert_int_equal(game->state.score, 120);
}

TEST(a_lone_gem_costs_thirty_down_to_nothing)
{
    Game *game = playing_start(DIAMONDS "0 clear 1 1\n0 clear 8 8");

    assert_int_equal(DIAMOND(&game->state)->meter, 18);
    playing_moves(game, "0 clear 6 8");
    assert_int_equal(DIAMOND(&game->state)->meter, 0);
    assert_int_equal(game->state.score, 120);
    assert_int_equal(game->moves, 3);
}

TEST(the_meter_gains_less_at_each_level_and_no_more_past_ten_gems)
{
    static const struct {
        int level, size, gain;
    } cases[] = {{1, 2, 16}, {1, 10, 144}, {1, 11, 144}, {2, 3, 28},
                 {7, 2, 4},  {8, 2, 2},    {9, 2, 2},    {20, 64, 18}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(diamond_meter_gain(cases[i].level, cases[i].size), cases[i].gain);
    assert_int_equal(DIAMOND(&playing_start(DIAMONDS "level 5\n0 clear 1 1")->state)->meter, 24);
    assert_int_equal(diamond_points(11), 1100);
}

TEST(praise_begins_at_four)
{
    static const char *const praise[] = {"Good",        "Excellent",     "Awesome",
                                         "Spectacular", "Extraordinary", "Unbelievable",
                                         "Unbelievable"};

    assert_null(diamond_praise(3));
    for (int i = 0; i < COUNT_OF(praise); i++)
        assert_string_equal(diamond_praise(4 + i), praise[i]);
}

TEST(a_full_meter_pays_for_whole_seconds_and_starts_a_level)
{
    Game *game = playing_start(DIAMONDS "level 3\nsupply 5677");
    Diamond *diamond = DIAMOND(&game->state);

    diamond->meter = 1000 - 36;
    playing_moves(game, "10001 clear 1 1");
    assert_int_equal(playing_event(EVENT_LEVEL)->gain, 10 * 3 * 49);
    assert_int_equal(game->state.score, 120 + 10 * 3 * 49);
    assert_int_equal(diamond->level, 4);
    assert_int_equal(diamond->meter, 0);
    assert_int_equal(diamond_time_left(&game->state), 60000);
    assert_int_equal(game_deadline(game), 70001);

    Board dealt = playing_event(EVENT_DEALT)->state.board;
    assert_memory_equal(&dealt, &playing_start("mode diamond\nseed 1")->state.board, sizeof dealt);
}

TEST(a_meter_one_short_is_not_full)
{
    Game *game = playing_start(DIAMONDS);

    DIAMOND(&game->state)->meter = 999 - 48;
    playing_moves(game, "0 clear 1 1");
    assert_int_equal(DIAMOND(&game->state)->meter, 999);
    assert_int_equal(DIAMOND(&game->state)->level, 1);
}

TEST(the_minute_ends_before_a_move_at_its_end)
{
    Game *game = playing_start(DIAMONDS "59999 clear 1 1");

    assert_int_equal(diamond_time_left(&game->state), 1);
    playing_refuses(game, "60000 clear 1 1", "the game ended before this move");
    playing_moves(game, "61000 wait");
    assert_int_equal(game->state.status, STATUS_OVER);
    assert_int_equal(diamond_time_left(&game->state), 0);
}

TEST(deals_and_refills_use_just_the_kinds_asked_for)
{
    for (int kinds = 4; kinds <= 7; kinds++) {
        Game *game = playing_start("mode diamond\nseed 2\nkinds %d", kinds);
        Rng rng = {3};
        unsigned seen = 0;

        for (int move = 0; move < 200; move++) {
            FOR_EACH_CELL (cell, &game->state.board)
                seen |= 1U << board_at(&game->state.board, cell);
            playing_any_move(game, &rng);
        }
        assert_int_equal(seen, (2U << kinds) - 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clear_takes_the_gems_joined_by_edges),
        cmocka_unit_test(nothing_clears_by_itself),
        cmocka_unit_test(a_lone_gem_costs_thirty_down_to_nothing),
        cmocka_unit_test(the_meter_gains_less_at_each_level_and_no_more_past_ten_gems),
        cmocka_unit_test(praise_begins_at_four),
        cmocka_unit_test(a_full_meter_pays_for_whole_seconds_and_starts_a_level),
        cmocka_unit_test(a_meter_one_short_is_not_full),
        cmocka_unit_test(the_minute_ends_before_a_move_at_its_end),
        cmocka_unit_test(deals_and_refills_use_just_the_kinds_asked_for),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
