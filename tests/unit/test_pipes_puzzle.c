#include <stdio.h>

#include "modes/pipes/puzzle/rules.h"
#include "playing.h"

#define HEAD "mode pipes\npuzzle test\n"
#define SEVEN_GAPS HEAD "board 4x.4/..b./2287/...x\nsupply 2256679"
#define SIX_PUTS "0 put 1 2 2\n0 put 1 4 5\n0 put 2 2 6\n0 put 2 4 9\n0 put 3 1 6\n0 put 3 4 7"
/* The last row is either ┘ └ ┴, or ┴ ┘ └, which cuts off a loop. */
#define LOOP HEAD "size 5\nboard 46114/5b6a7/x257x/63464/5...7\nsupply 579"

TEST(the_last_pipe_wins_and_lets_the_water_in)
{
    Game *game = playing_start(SEVEN_GAPS);

    playing_moves(game, SIX_PUTS);
    assert_int_equal(game->state.status, STATUS_PLAYING);
    assert_null(game_dead_end(game));
    playing_moves(game, "0 put 4 2 2");
    assert_int_equal(game->state.status, STATUS_WON);
    assert_int_equal(game->state.score, 1400);
    assert_string_equal(playing_board(game), "4x64/26b2/2287/597x");
    playing_event(PIPES_FLOWED);
}

TEST(only_a_pipe_of_the_tray_is_put_and_only_on_an_empty_cell)
{
    Game *game = playing_start(SEVEN_GAPS);

    playing_refuses(game, "0 put 1 2 3", "the tray has no such pipe");
    playing_refuses(game, "0 put 2 1 2", "that is a rock");
    playing_refuses(game, "0 put 1 1 2", "that pipe is fixed");
    playing_moves(game, "0 put 1 2 5");
    playing_refuses(game, "0 put 1 2 2", "that cell already has a pipe");
    playing_refuses(game, "0 put 2 2 5", "the tray has no such pipe");
    assert_non_null(game_play(game, pipes_put((Cell){1, 1}, TILE_EMPTY), NULL));
    assert_non_null(game_play(game, pipes_put((Cell){1, 1}, UINT8_MAX), NULL));
}

TEST(a_lifted_pipe_goes_back_to_the_tray)
{
    Game *game = playing_start(SEVEN_GAPS);

    playing_refuses(game, "0 lift 1 2", "there is no pipe there");
    playing_refuses(game, "0 lift 1 1", "that pipe is fixed");
    playing_refuses(game, "0 lift 2 1", "that is a rock");
    playing_moves(game, "0 put 1 2 5\n0 lift 1 2\n0 put 1 4 5");
    assert_string_equal(playing_board(game), "4x.4/..b./2287/5..x");
    playing_moves(game, "0 undo\n0 undo");
    assert_string_equal(playing_board(game), "4x.4/5.b./2287/...x");
}

TEST(a_full_board_that_does_not_win_says_why)
{
    static const struct {
        const char *record, *why;
    } boards[] = {
        {LOOP "\n0 put 2 5 9\n0 put 3 5 7\n0 put 4 5 5", "some pipes stay dry"},
        {LOOP "\n0 put 2 5 7\n0 put 3 5 9\n0 put 4 5 5", "a pipe leaks"},
        {HEAD "board .4xx/5.xx/xxxx/xxxx\nsupply 67\n0 put 1 1 6\n0 put 2 2 7",
         "the water cannot get in"},
        /* Every pipe is wet, but one opens to a rock, or to the wall. */
        {HEAD "board a4xx/5.xx/xxxx/xxxx\nsupply 9\n0 put 2 2 9", "a pipe leaks"},
        {HEAD "board a4xx/.7xx/xxxx/xxxx\nsupply 9\n0 put 1 2 9", "a pipe leaks"},
    };

    for (int i = 0; i < COUNT_OF(boards); i++) {
        const Game *game = playing_start("%s", boards[i].record);

        assert_int_equal(game->state.status, STATUS_PLAYING);
        assert_string_equal(game_dead_end(game), boards[i].why);
    }
}

TEST(lifting_leads_out_of_a_dead_end)
{
    Game *game = playing_start(LOOP "\n0 put 2 5 7\n0 put 3 5 9\n0 put 4 5 5");

    playing_moves(game, "0 lift 3 5\n0 lift 4 5\n0 put 3 5 5\n0 put 4 5 9");
    assert_int_equal(game->state.status, STATUS_WON);
}

TEST(a_puzzle_that_cannot_be_right_is_refused_with_its_line)
{
    static const struct {
        const char *lines;
        unsigned line;
        const char *cause;
    } flaws[] = {
        {"board a4xx/..xx/xxxx/xxxx\nsupply 5", 5,
         "the tray needs a pipe for each empty cell: 2, not 1"},
        {"board x.../..../..../....\nsupply 5", 4,
         "cell 1 1 must be empty or open to the water on its left"},
        {"board 64xx/5.xx/xxxx/xxxx\nsupply 7", 4,
         "cell 1 1 must be empty or open to the water on its left"},
        {"board aaxx/5.xx/xxxx/xxxx\nsupply 7", 4, "the fixed pipe at 2 1 leaks"},
        {"board a4xx/57xx/xx64/xx57", 4, "the board has no empty cell"},
    };

    for (int i = 0; i < COUNT_OF(flaws); i++) {
        char text[200];
        Game game;
        Error error;

        snprintf(text, sizeof text, "quadrille 2\n" HEAD "%s\n", flaws[i].lines);
        assert_false(record_parse(text, &game, NULL, &error));
        assert_string_equal(error.cause, flaws[i].cause);
        assert_int_equal(error.line, flaws[i].line);
        game_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_pipe_wins_and_lets_the_water_in),
        cmocka_unit_test(only_a_pipe_of_the_tray_is_put_and_only_on_an_empty_cell),
        cmocka_unit_test(a_lifted_pipe_goes_back_to_the_tray),
        cmocka_unit_test(a_full_board_that_does_not_win_says_why),
        cmocka_unit_test(lifting_leads_out_of_a_dead_end),
        cmocka_unit_test(a_puzzle_that_cannot_be_right_is_refused_with_its_line),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
