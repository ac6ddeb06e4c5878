#include "playing.h"

#include "modes/get47/rules.h"

/* Rows of 1 to 4 that can make no run, to go under those that a test is about. */
#define FOUR_ROWS "1212121/3434343/1212121/3434343"
#define SIX_ROWS "1212121/3434343/" FOUR_ROWS
#define GET47 "mode get47\nseed 1\n"

/* One swap makes 777 across, and the refill then makes 666 across. */
#define CASCADE GET47 "board 7757565/" SIX_ROWS "\nsupply 666767\n"

TEST(a_run_across_adds_its_digits)
{
    Game *game = playing_start(GET47 "board 7757565/" SIX_ROWS "\nsupply 676");

    playing_moves(game, "0 swap 3 1 right");
    assert_int_equal(game->state.score, 21);
    assert_int_equal(game->moves, 1);
    assert_string_equal(playing_board(game), "6765565/" SIX_ROWS);
}

TEST(a_swap_can_be_named_from_either_tile)
{
    State from_left = playing_start(CASCADE "0 swap 3 1 right")->state;

    playing_assert_same_state(&playing_start(CASCADE "0 swap 4 1 left")->state, &from_left);
}

TEST(a_run_down_subtracts_and_the_score_may_go_negative)
{
    Game *game = playing_start(GET47 "board 6212121/6434343/5612121/3434343/1212121/3434343/"
                                     "1212121\nsupply 757\n0 swap 1 3 right");

    assert_int_equal(game->state.score, -18);
}

TEST(a_tile_in_two_runs_both_adds_and_subtracts)
{
    Game *game = playing_start(GET47 "board 7757121/3474343/1272121/3434343/1212121/3434343/"
                                     "1212121\nsupply 56565");

    playing_moves(game, "0 swap 3 1 right");

    const Event *cleared = playing_event(EVENT_CLEARED);
    assert_int_equal(cleared->gain, 21);
    assert_int_equal(cleared->loss, 21);
    assert_int_equal(cells_count(&cleared->cells), 5);
    assert_int_equal(game->state.score, 0);
}

TEST(a_long_run_counts_each_digit_once)
{
    Game *game = playing_start(GET47 "board 7757756/1272121/3434343/" FOUR_ROWS "\nsupply 67676");

    playing_moves(game, "0 swap 3 2 up");
    assert_int_equal(game->state.score, 35);
}

TEST(a_swap_that_makes_no_run_bounces)
{
    Game *game = playing_start(CASCADE);

    playing_refuses(game, "0 swap 1 2 right", "that swap makes no run of three");
    playing_refuses(game, "0 swap 1 1 right", "that swap makes no run of three");
    playing_refuses(game, "0 swap 1 1 left", "there is no tile on that side");
    playing_refuses(game, "0 swap 1 1 up", "there is no tile on that side");
    playing_refuses(game, "0 swap 7 7 right", "there is no tile on that side");
    playing_refuses(game, "0 swap 7 7 down", "there is no tile on that side");
}

TEST(a_cascade_goes_step_by_step)
{
    const EventKind kinds[] = {GET47_SWAPPED, EVENT_CLEARED, EVENT_FELL, EVENT_CLEARED, EVENT_FELL};
    const int scores[] = {0, 21, 21, 39, 39};
    Game *game = playing_start(CASCADE);

    playing_moves(game, "0 swap 3 1 right");
    assert_int_equal(playing_events()->count, COUNT_OF(kinds));
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_int_equal(playing_events()->items[i].kind, kinds[i]);
        assert_int_equal(playing_events()->items[i].state.score, scores[i]);
    }
}

TEST(the_target_wins_after_any_step_and_passing_it_does_not)
{
    static const struct {
        int target, score;
        Status status;
    } cases[] = {{21, 21, STATUS_WON}, {39, 39, STATUS_WON}, {20, 39, STATUS_PLAYING}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Game *game = playing_start(CASCADE "target %d\n0 swap 3 1 right", cases[i].target);

        assert_int_equal(game->state.score, cases[i].score);
        assert_int_equal(game->state.status, cases[i].status);
    }
}

TEST(a_deal_is_a_move_that_leaves_the_score_and_the_supply)
{
    Game *game = playing_start(GET47 "board 7757565/" SIX_ROWS "\nsupply 676111\n0 swap 3 1 right");

    playing_moves(game, "0 deal");
    assert_int_equal(playing_event(EVENT_DEALT)->state.score, 21);
    assert_int_equal(game->moves, 2);
    assert_int_equal(game->state.dealer.supplied, 3);

    Board dealt = game->state.board;
    assert_memory_equal(&dealt, &playing_start(GET47)->state.board, sizeof dealt);
}

TEST(a_board_with_no_swap_waits_for_a_deal)
{
    Game *game = playing_start(GET47 "board 5656565/" SIX_ROWS);

    assert_false(get47_has_swap(&game->state.board));
    assert_int_equal(game->state.status, STATUS_PLAYING);
    playing_moves(game, "0 deal");
    assert_true(get47_has_swap(&game->state.board));
}

/* Checks each swap against making it and looking for runs. */
static int count_swaps(const Board *board)
{
    int count = 0;

    FOR_EACH_CELL (cell, board) {
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
            Board swapped = *board;
            Runs runs;

            if (board_has(board, cell_step(cell, side)))
                board_swap(&swapped, cell, cell_step(cell, side));

            bool makes_run = get47_runs(&swapped, &runs);
            assert_int_equal(get47_can_swap(board, cell, side), makes_run);
            count += makes_run;
        }
    }
    return count;
}

TEST(every_dealt_board_has_no_run_and_a_swap)
{
    Game *game = playing_start(GET47);
    Runs runs;

    for (int deal = 0; deal < 3000; deal++) {
        assert_false(get47_runs(&game->state.board, &runs));
        assert_true(count_swaps(&game->state.board) > 0);
        assert_null(game_play(game, (Move){.verb = GET47_DEAL}, NULL));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_across_adds_its_digits),
        cmocka_unit_test(a_swap_can_be_named_from_either_tile),
        cmocka_unit_test(a_run_down_subtracts_and_the_score_may_go_negative),
        cmocka_unit_test(a_tile_in_two_runs_both_adds_and_subtracts),
        cmocka_unit_test(a_long_run_counts_each_digit_once),
        cmocka_unit_test(a_swap_that_makes_no_run_bounces),
        cmocka_unit_test(a_cascade_goes_step_by_step),
        cmocka_unit_test(the_target_wins_after_any_step_and_passing_it_does_not),
        cmocka_unit_test(a_deal_is_a_move_that_leaves_the_score_and_the_supply),
        cmocka_unit_test(a_board_with_no_swap_waits_for_a_deal),
        cmocka_unit_test(every_dealt_board_has_no_run_and_a_swap),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
