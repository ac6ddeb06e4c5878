#include "playing.h"

#include "modes/cluster/rules.h"

#define SIX_ROWS "3434343/4343434/3434343/4343434/3434343/4343434"

/* Its one group is the first three tiles. Refilled with 222, it has another; with 121, none. */
#define ONE_GROUP "mode cluster\nseed 1\nboard 1112211/" SIX_ROWS "\n"

static int largest_group(const Board *board)
{
    int largest = 0;

    FOR_EACH_CELL (cell, board) {
        CellSet group = board_flood(board, cell);

        largest = max_int(largest, cells_count(&group));
    }
    return largest;
}

TEST(each_level_has_its_kinds_and_moves)
{
    static const struct {
        int level, kinds, moves;
    } levels[] = {{1, 2, 8},  {2, 3, 17},  {3, 3, 15},  {4, 3, 13},  {5, 4, 24},
                  {6, 4, 23}, {18, 4, 11}, {19, 4, 10}, {20, 4, 10}, {99, 4, 10}};

    for (int i = 0; i < COUNT_OF(levels); i++) {
        assert_int_equal(cluster_kinds(levels[i].level), levels[i].kinds);
        assert_int_equal(cluster_moves(levels[i].level), levels[i].moves);
    }
}

TEST(a_group_scores_counts_and_takes_a_move)
{
    Game *game = playing_start(ONE_GROUP "supply 222222\n0 clear 2 1");
    const Cluster *cluster = CLUSTER(&game->state);

    assert_string_equal(playing_board(game), "2222211/" SIX_ROWS);
    assert_int_equal(game->state.score, 6);
    playing_moves(game, "0 clear 5 1");
    assert_int_equal(game->state.score, 6 + 20);
    assert_int_equal(cluster->cleared, 8);
    assert_int_equal(cluster->moves_left, 6);
}

TEST(one_or_two_tiles_are_refused_at_no_cost)
{
    Game *game = playing_start(ONE_GROUP);

    playing_refuses(game, "0 clear 4 1", "a group needs three tiles or more");
    playing_refuses(game, "0 clear 4 4", "a group needs three tiles or more");
}

TEST(a_hundred_tiles_pay_for_the_moves_left_and_start_a_level)
{
    Game *game = playing_start(ONE_GROUP);
    Cluster *cluster = CLUSTER(&game->state);

    cluster->cleared = 97;
    playing_moves(game, "0 clear 1 1");
    assert_int_equal(playing_event(EVENT_LEVEL)->gain, 20 * 7);
    assert_int_equal(game->state.score, 6 + 20 * 7);
    assert_int_equal(cluster->level, 2);
    assert_int_equal(cluster->cleared, 0);
    assert_int_equal(cluster->moves_left, 17);
    assert_int_equal(CLUSTER(&playing_event(EVENT_DEALT)->state)->level, 2);
}

TEST(the_last_move_may_complete_the_level_or_else_ends_the_game)
{
    for (int cleared = 96; cleared <= 99; cleared++) {
        Game *game = playing_start(ONE_GROUP);

        *CLUSTER(&game->state) = (Cluster){.level = 1, .cleared = cleared, .moves_left = 1};
        playing_moves(game, "0 clear 1 1");
        assert_int_equal(game->state.status, cleared < 97 ? STATUS_OVER : STATUS_PLAYING);
        assert_int_equal(CLUSTER(&game->state)->cleared, cleared < 97 ? 99 : 0);
        assert_int_equal(game->state.score, 6);
    }
}

TEST(a_board_with_no_group_is_dealt_again_free)
{
    Board opening = playing_start("mode cluster\nseed 1")->state.board;
    Game *game = playing_start(ONE_GROUP "supply 121");

    playing_moves(game, "0 clear 1 1");
    assert_memory_equal(&playing_event(EVENT_DEALT)->state.board, &opening, sizeof opening);
    assert_int_equal(CLUSTER(&game->state)->moves_left, 7);
    assert_int_equal(CLUSTER(&game->state)->cleared, 3);

    game = playing_start("mode cluster\nseed 1\nboard 1212211/" SIX_ROWS);
    assert_memory_equal(&game->state.board, &opening, sizeof opening);
}

TEST(a_group_is_seen_whenever_there_is_one)
{
    Rng rng = {1};

    for (int round = 0; round < 500; round++) {
        Board board = board_empty(CLUSTER_SIZE, CLUSTER_SIZE);

        board_deal(&board, &rng, 12);
        assert_int_equal(cluster_has_group(&board), largest_group(&board) >= 3);
    }
}

TEST(every_board_in_play_has_a_group_and_only_the_kinds_of_its_level)
{
    Rng rng = {1};

    for (int seed = 0; seed < 120; seed++) {
        Game *game = playing_start("mode cluster\nseed %d", seed);
        const Board *board = &game->state.board;

        *CLUSTER(&game->state) = (Cluster){.level = 1 + seed % 6, .moves_left = 40};
        while (game->state.status == STATUS_PLAYING) {
            assert_true(largest_group(board) >= 3);
            FOR_EACH_CELL (cell, board)
                assert_in_range(board_at(board, cell), 1,
                                cluster_kinds(CLUSTER(&game->state)->level));
            playing_any_move(game, &rng);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_has_its_kinds_and_moves),
        cmocka_unit_test(a_group_scores_counts_and_takes_a_move),
        cmocka_unit_test(one_or_two_tiles_are_refused_at_no_cost),
        cmocka_unit_test(a_hundred_tiles_pay_for_the_moves_left_and_start_a_level),
        cmocka_unit_test(the_last_move_may_complete_the_level_or_else_ends_the_game),
        cmocka_unit_test(a_board_with_no_group_is_dealt_again_free),
        cmocka_unit_test(a_group_is_seen_whenever_there_is_one),
        cmocka_unit_test(every_board_in_play_has_a_group_and_only_the_kinds_of_its_level),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
