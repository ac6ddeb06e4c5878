/* One racer's game: the finish line, the limit, boards and tries. */
#include <string.h>

#include "core/model.h"
#include "core/racing.h"
#include "modes/modes.h"
#include "unit/hammer.h"
#include "unit/playing.h"

/* One more pipe fills it. The water reaches all of the first, and the top row of the second. */
#define NEARLY_WET "board 3333/3333/3333/333.\n"
#define CUT_OFF "board 1111/3333/3333/333.\n"

static Game *start(const char *mode, const char *lines)
{
    static Game game;
    char text[HEADER_TEXT_SIZE];
    Error error;

    game_free(&game);
    text_format(text, sizeof text, "quadrille 2\nmode %s\nseed 1\n%s", mode, lines);
    assert_true(record_parse(text, &game, NULL, &error));
    return &game;
}

static void expect_refusal(const char *record, const char *cause)
{
    Game game;
    Error error;

    assert_false(record_parse(record, &game, NULL, &error));
    assert_non_null(strstr(error.cause, cause));
    game_free(&game);
}

TEST(a_header_needs_format_2_a_line_and_a_limit)
{
    expect_refusal("quadrille 1\nmode pipes\nseed 1\nrace 9\nlimit 9\n", "needs 'quadrille 3'");
    expect_refusal("quadrille 2\nmode pipes\nseed 1\nrace 9\n", "needs both");
    expect_refusal("quadrille 2\nmode pipes\nseed 1\nlimit 9\n", "needs both");
    expect_refusal("quadrille 2\nmode pipes\nseed 1\nrace 9\nlimit 3601\n", "1 to 3600");
    expect_refusal("quadrille 2\nmode cluster\npuzzle a\nrace 9\nlimit 9\n", "cannot be a race");
}

TEST(it_is_won_at_the_line_and_never_ranked)
{
    Game *game = start("pipes", "origin random\nrace 170\nlimit 9\nsupply 1111\n");

    playing_moves(game, "100 place 1 1\n200 discard");
    assert_int_equal(racing_progress(game), 70);
    playing_refuses(game, "300 undo", "a race has no undo and no tip");
    playing_refuses(game, "300 tip", "a race has no undo and no tip");
    playing_moves(game, "400 place 2 1");
    assert_int_equal(game->state.status, STATUS_WON);
    assert_false(game_is_ranked(game));
    assert_non_null(strstr(playing_report(game), "race 170\nprogress 170\ntries 3\ntime 400\n"));
}

TEST(the_limit_ends_it_before_a_move_made_at_that_time)
{
    Game *game = start("pipes", "race 900\nlimit 9\n8999 discard\n");

    assert_int_equal(game_deadline(game), 9000);
    playing_refuses(game, "9000 discard", "the game ended before this move");
    playing_moves(game, "20000 wait");
    assert_int_equal(game->state.status, STATUS_OVER);
    assert_int_equal(game->state.clock, 9000);
}

TEST(a_passed_board_is_kept_and_a_lost_one_costs_a_try)
{
    Game *game = start("pipes", "race 9000\nlimit 9\nsupply 3\n" NEARLY_WET "5 place 4 4\n");
    State after_a_pass = game->state;

    assert_int_equal(racing_progress(game), 1600);
    assert_int_equal(game->race.tries_lost, 0);
    assert_int_equal(board_count_empty(&game->state.board), 16);

    game = start("pipes", "race 9000\nlimit 9\nsupply 3\n" CUT_OFF);
    assert_int_equal(racing_progress(game), 400);
    playing_moves(game, "5 place 4 4");
    assert_int_equal(racing_progress(game), 0);
    assert_int_equal(game->race.tries_lost, 1);
    playing_assert_same_state(&game->state, &after_a_pass);
}

TEST(get47_allows_twenty_moves_a_board_and_three_boards)
{
    Game *game = start("get47", "race 100\nlimit 9\n");

    for (int move = 0; move < 60; move++) {
        assert_int_equal(game->race.tries_lost, move / 20);
        playing_moves(game, "%d deal", move);
    }
    assert_int_equal(game->state.status, STATUS_OVER);
}

TEST(diamond_has_a_new_minute_for_each_try)
{
    Game *game = start("diamond", "race 1000\nlimit 240\n179999 wait\n");

    assert_int_equal(game->race.tries_lost, 2);
    playing_moves(game, "200000 wait");
    assert_int_equal(game->state.status, STATUS_OVER);
    assert_int_equal(game->state.clock, 180000);
}

TEST(sword_has_its_life_back_for_each_try)
{
    Game *game = start("sword", "race 600\nlimit 240\nlife 2\n");

    while (game->race.tries_lost == 0)
        playing_moves(game, "1 launch");
    assert_non_null(strstr(playing_report(game), "status playing"));
    assert_non_null(strstr(playing_report(game), "life 2\n"));
    assert_int_equal(board_count_empty(&game->state.board), 50);
}

static void start_usual(Game *game, int mode, uint64_t seed)
{
    Setup setup = racing_setup(mode_at(mode), seed);

    game_start(game, &setup);
}

TEST(a_regulars_race_verifies_and_mostly_beats_hammering)
{
    enum { SEEDS = 8 };

    for (int mode = 0; mode < MODE_COUNT; mode++) {
        int upsets = 0;

        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            MoveList moves = {0};
            Game regular, other;

            start_usual(&regular, mode, seed);
            while (model_take_turn(mode_model(mode_at(mode)), SKILL_REGULAR, &regular, &moves))
                continue;
            assert_int_not_equal(regular.state.status, STATUS_PLAYING);
            playing_assert_replays(&regular, &moves);
            for (Hammer hammer = 0; hammer < HAMMER_COUNT; hammer++) {
                start_usual(&other, mode, seed);
                hammer_race(&other, hammer);
                upsets += racing_progress(&other) >= racing_progress(&regular);
                game_free(&other);
            }
            game_free(&regular);
            LIST_FREE(&moves);
        }
        assert_in_range(upsets, 0, SEEDS * HAMMER_COUNT / 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_header_needs_format_2_a_line_and_a_limit),
        cmocka_unit_test(it_is_won_at_the_line_and_never_ranked),
        cmocka_unit_test(the_limit_ends_it_before_a_move_made_at_that_time),
        cmocka_unit_test(a_passed_board_is_kept_and_a_lost_one_costs_a_try),
        cmocka_unit_test(get47_allows_twenty_moves_a_board_and_three_boards),
        cmocka_unit_test(diamond_has_a_new_minute_for_each_try),
        cmocka_unit_test(sword_has_its_life_back_for_each_try),
        cmocka_unit_test(a_regulars_race_verifies_and_mostly_beats_hammering),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
