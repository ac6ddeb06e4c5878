#include "playing.h"

#include "modes/cluster/climb/rules.h"

/* Rows in which no two neighbours are alike. */
#define A "4545454/"
#define B "5454545/"
#define TOP A B A B

/* The rows are the board's lowest three. Refills are 2 and 3 by turns. */
static Game *climb_with(const char *rows, int boon)
{
    Game *game = playing_start("mode cluster\nclimb yes\nseed 1\nboard " TOP "%s\n"
                               "supply 232323232323232323232323232323232323",
                               rows);

    if (boon < CLUSTER_BOON_COUNT)
        game->state.climb.held[boon] = 1;
    return game;
}

static Game *climb_on(const char *rows)
{
    return climb_with(rows, CLUSTER_BOON_COUNT);
}

static void assert_tally(const Game *game, int cleared, int moves_left, int score)
{
    assert_int_equal(CLUSTER(&game->state)->cleared, cleared);
    assert_int_equal(CLUSTER(&game->state)->moves_left, moves_left);
    assert_int_equal(game->state.score, score);
}

/* Ends level 1 with so many moves to spare, and takes `boon` as if it were on offer. */
static Game *second_level(int spare, int boon)
{
    Game *game = climb_on(A B "1114545");

    CLUSTER(&game->state)->cleared = 57;
    CLUSTER(&game->state)->moves_left = spare + 1;
    playing_moves(game, "0 clear 1 7");
    game->state.climb.offer[0] = (uint8_t)boon;
    assert_null(game_play(game, climb_boon_move(boon), NULL));
    return game;
}

/* The second level of such a climb, on these rows. */
static Game *second_level_on(const char *rows, int boon)
{
    Board board = climb_on(rows)->state.board;
    Game *game = second_level(0, boon);

    game->state.board = board;
    game->state.score = 0;
    return game;
}

TEST(spare_moves_carry_over_and_the_level_multiplies)
{
    Game *game = second_level(4, CLUSTER_BOON_SWEEP);

    assert_tally(game, 0, 14, 6 + 100);
    game = second_level_on(A B "1114545", CLUSTER_BOON_SWEEP);
    playing_moves(game, "0 clear 1 7");
    assert_tally(game, 3, 9, 12);
    assert_int_equal(cluster_climb_goal(&game->state), 75);
}

TEST(the_last_move_ends_the_climb_unless_it_ends_the_level)
{
    Game *game = climb_on(A B "1114545");

    CLUSTER(&game->state)->moves_left = 1;
    playing_moves(game, "0 clear 1 7");
    assert_int_equal(game->state.status, STATUS_OVER);
    assert_int_equal(second_level(0, CLUSTER_BOON_SWEEP)->state.status, STATUS_PLAYING);
}

TEST(a_neighbour_breaks_a_stone_and_cracks_a_boulder)
{
    Game *game = climb_on("4545222/s4b4545/111sss4");

    playing_refuses(game, "0 clear 5 7", "a stone goes only when a neighbour is cleared");
    playing_moves(game, "0 clear 1 7");
    assert_tally(game, 3, 12, 6);
    assert_string_equal(playing_board(game) + 40, "5545545/44s4ss4");
}

TEST(a_board_with_only_stones_in_a_row_is_dealt_again)
{
    Game *game = climb_on(A B "111bsss");

    playing_moves(game, "0 clear 1 7");
    playing_event(EVENT_DEALT);
}

TEST(each_new_tile_arrives_in_its_level_with_a_line_about_it)
{
    static const int levels[] = {[4] = 4, [5] = 9, [CLUSTER_STONE] = 2, [CLUSTER_BOULDER] = 6};
    Game *game = climb_on(A B "1114545");

    for (int level = 1; level <= 10; level++) {
        bool is_dealt[CLUSTER_BOULDER + 1] = {0};
        bool has_news = false;

        game->state.climb.level = (uint16_t)level;
        for (int i = 0; i < 10; i++) {
            cluster_climb_rules.climb->begin_level(&game->state, &game->setup, NULL);
            FOR_EACH_CELL (cell, &game->state.board)
                is_dealt[board_at(&game->state.board, cell)] = true;
        }
        for (int tile = 1; tile <= CLUSTER_BOULDER; tile++) {
            assert_int_equal(is_dealt[tile], level >= levels[tile]);
            has_news |= level == levels[tile];
        }
        assert_int_equal(game->setup.rules->climb->news(level) != NULL, has_news);
    }
}

TEST(a_pick_takes_a_small_group_for_free_twice_a_level)
{
    Game *game = second_level_on("4511145/" B "3324541", CLUSTER_BOON_PICK);

    playing_moves(game, "0 clear 7 7\n0 clear 1 7");
    assert_tally(game, 3, 10, 4);
    playing_refuses(game, "0 clear 3 7", "a group needs three tiles or more");
}

TEST(a_purge_takes_a_whole_kind_once_a_level)
{
    Game *game = second_level_on(A "1454541/1114541", CLUSTER_BOON_PURGE);

    playing_moves(game, "0 purge 7 7");
    assert_tally(game, 6, 9, 60);
    playing_refuses(game, "0 purge 1 1", "you have no purge to use");
}

TEST(corners_add_only_the_groups_own_kind_and_only_one_step)
{
    Game *game = climb_with("4545154/5451545/1114545", CLUSTER_BOON_CORNERS);

    playing_moves(game, "0 clear 1 7");
    assert_tally(game, 4, 12, 12);
}

TEST(sweep_takes_the_row_of_four_across)
{
    Game *game = climb_with(A B "2341111", CLUSTER_BOON_SWEEP);

    playing_moves(game, "0 clear 7 7");
    assert_tally(game, 7, 12, 42);
    game = climb_with(A "5454541/2345111", CLUSTER_BOON_SWEEP);
    playing_moves(game, "0 clear 7 7");
    assert_tally(game, 4, 12, 12);
}

TEST(plunge_takes_the_column_of_four_down)
{
    Game *game = climb_with("5232323/5323232/5232323", CLUSTER_BOON_PLUNGE);

    playing_moves(game, "0 clear 1 7");
    assert_tally(game, 7, 12, 42);
}

TEST(blast_takes_the_tiles_beside_a_broken_stone)
{
    Game *game = climb_with(A B "111s2s3", CLUSTER_BOON_BLAST);

    playing_moves(game, "0 clear 1 7");
    assert_tally(game, 5, 12, 20);
}

TEST(encore_adds_four_to_the_same_kind_twice_running)
{
    Game *game = climb_with(A B "1112111", CLUSTER_BOON_ENCORE);

    playing_moves(game, "0 clear 1 7\n0 clear 7 7");
    assert_tally(game, 3 + 7, 11, 6 + 42);
}

TEST(thrift_makes_sixteen_tiles_free)
{
    Game *game = climb_with("1123232/1111111/1111111", CLUSTER_BOON_THRIFT);

    playing_moves(game, "0 clear 1 7");
    assert_tally(game, 16, 13, 240);
    game = climb_with("1323232/1111111/1111111", CLUSTER_BOON_THRIFT);
    playing_moves(game, "0 clear 1 7");
    assert_tally(game, 15, 12, 210);
}

TEST(interest_pays_a_move_for_three_up_to_three)
{
    assert_tally(second_level(8, CLUSTER_BOON_INTEREST), 0, 8 + 10 + 2, 106);
    assert_tally(second_level(12, CLUSTER_BOON_INTEREST), 0, 12 + 10 + 3, 106);
}

TEST(the_jackpot_triples_twelve_tiles)
{
    Game *game = climb_with(A "1111123/1111111", CLUSTER_BOON_JACKPOT);

    playing_moves(game, "0 clear 1 7");
    assert_tally(game, 12, 12, 3 * 132);
    game = climb_with(A "1111323/1111111", CLUSTER_BOON_JACKPOT);
    playing_moves(game, "0 clear 1 7");
    assert_tally(game, 11, 12, 110);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spare_moves_carry_over_and_the_level_multiplies),
        cmocka_unit_test(the_last_move_ends_the_climb_unless_it_ends_the_level),
        cmocka_unit_test(a_neighbour_breaks_a_stone_and_cracks_a_boulder),
        cmocka_unit_test(a_board_with_only_stones_in_a_row_is_dealt_again),
        cmocka_unit_test(each_new_tile_arrives_in_its_level_with_a_line_about_it),
        cmocka_unit_test(a_pick_takes_a_small_group_for_free_twice_a_level),
        cmocka_unit_test(a_purge_takes_a_whole_kind_once_a_level),
        cmocka_unit_test(corners_add_only_the_groups_own_kind_and_only_one_step),
        cmocka_unit_test(sweep_takes_the_row_of_four_across),
        cmocka_unit_test(plunge_takes_the_column_of_four_down),
        cmocka_unit_test(blast_takes_the_tiles_beside_a_broken_stone),
        cmocka_unit_test(encore_adds_four_to_the_same_kind_twice_running),
        cmocka_unit_test(thrift_makes_sixteen_tiles_free),
        cmocka_unit_test(interest_pays_a_move_for_three_up_to_three),
        cmocka_unit_test(the_jackpot_triples_twelve_tiles),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
