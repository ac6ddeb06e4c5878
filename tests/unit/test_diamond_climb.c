#include "playing.h"

#include "modes/diamond/climb/rules.h"

/* No two of these gems are joined, and only 3s and 4s are among them. */
#define TWO_ROWS "34343434/43434343"
#define FOUR_ROWS TWO_ROWS "/" TWO_ROWS
#define SIX_ROWS FOUR_ROWS "/" TWO_ROWS

/* The supply refills with 7s. */
static Game *start(const char *board, int level)
{
    Game *game =
        playing_start("mode diamond\nseed 1\nclimb yes\nboard %s\nsupply 7777777777777777", board);

    game->state.climb.level = (uint16_t)level;
    DIAMOND(&game->state)->level = level;
    return game;
}

static Game *start_with(const char *board, int boon)
{
    Game *game = start(board, 3);

    game->state.climb.held[boon] = 1;
    game->state.climb.uses[boon] = (uint8_t)game->setup.rules->climb->boons[boon].uses;
    return game;
}

static int meter_after(Game *game, const char *moves)
{
    playing_moves(game, "%s", moves);
    return DIAMOND(&game->state)->meter;
}

static int count_tiles(const Game *game, Tile tile)
{
    int count = 0;

    FOR_EACH_CELL (cell, &game->state.board)
        count += board_at(&game->state.board, cell) == tile;
    return count;
}

/* The level after `level`, entered by taking `boon`. */
static Game *go_on_from(int level, int boon)
{
    Game *game = start(TWO_ROWS "/" SIX_ROWS, level);

    game->state.climb.is_level_complete = true;
    game->state.climb.offer_count = 1;
    game->state.climb.offer[0] = (uint8_t)boon;
    assert_null(game_play(game, climb_boon_move(boon), NULL));
    return game;
}

#define THREES "11122255/56565612/" SIX_ROWS

TEST(each_group_of_three_raises_the_streak_to_its_top_and_the_level_multiplies_the_score)
{
    Game *game = start(THREES, 2);

    assert_int_equal(meter_after(game, "0 clear 1 1"), 3);
    assert_int_equal(meter_after(game, "0 clear 1 1"), 3 + 6);
    assert_int_equal(meter_after(game, "0 clear 1 1\n0 clear 1 1\n0 clear 1 1"), 45);
    assert_int_equal(meter_after(game, "0 clear 1 1"), 45 + 15);
    assert_int_equal(game->state.score, 120);
}

TEST(fever_lets_the_streak_rise_two_more)
{
    Game *game = start_with(THREES, DIAMOND_FEVER);

    DIAMOND(&game->state)->streak = 6;
    assert_int_equal(meter_after(game, "0 clear 4 1\n0 clear 1 1"), 18 + 21);
    assert_int_equal(DIAMOND(&game->state)->streak, 7);
}

TEST(a_pair_is_never_multiplied_and_ends_the_streak_but_for_grace)
{
    Game *game = start(THREES, 1);

    assert_int_equal(meter_after(game, "0 clear 1 1\n0 clear 8 1"), 5);
    assert_int_equal(DIAMOND(&game->state)->streak, 1);
    game = start_with(THREES, DIAMOND_GRACE);
    assert_int_equal(meter_after(game, "0 clear 1 1\n0 clear 8 1"), 5);
    assert_int_equal(DIAMOND(&game->state)->streak, 2);
}

TEST(a_lone_gem_costs_three_seconds_and_may_end_the_climb)
{
    Game *game = start_with(THREES, DIAMOND_GRACE);

    assert_int_equal(meter_after(game, "0 clear 1 1\n1000 clear 1 8"), 3);
    assert_int_equal(DIAMOND(&game->state)->streak, 1);
    assert_int_equal(game_deadline(game), 57000);
    playing_moves(game, "54000 clear 8 8");
    assert_int_equal(game->state.status, STATUS_OVER);
}

TEST(large_groups_leave_a_bomb_or_a_cross_from_their_levels_on)
{
    static const struct {
        const char *board;
        int level, fuses;
        Tile left;
    } cases[] = {
        {"22222256/65656565/" SIX_ROWS, 1, 0, 7},
        {"22222256/65656565/" SIX_ROWS, 2, 0, DIAMOND_BOMB},
        {"22222156/65656565/" SIX_ROWS, 3, 0, 7},
        {"22222156/65656565/" SIX_ROWS, 3, 1, DIAMOND_BOMB},
        {"22222222/65656565/" SIX_ROWS, 3, 0, DIAMOND_BOMB},
        {"22222222/65656565/" SIX_ROWS, 3, 1, DIAMOND_CROSS},
        {"22222222/65656562/" SIX_ROWS, 2, 0, DIAMOND_BOMB},
        {"22222222/65656562/" SIX_ROWS, 3, 0, DIAMOND_CROSS},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = start(cases[i].board, cases[i].level);

        game->state.climb.held[DIAMOND_FUSE] = (uint8_t)cases[i].fuses;
        playing_moves(game, "0 clear 2 1");
        assert_int_equal(board_at(&game->state.board, (Cell){1, 0}), cases[i].left);
    }
}

#define AMID(tile) TWO_ROWS "/34343434/434" tile "4343/" FOUR_ROWS

TEST(a_bomb_blasts_a_square_and_a_cross_its_lines_and_powder_widens_both)
{
    assert_int_equal(meter_after(start(AMID("b"), 3), "0 clear 4 4"), 9);
    assert_int_equal(meter_after(start(AMID("c"), 3), "0 clear 4 4"), 15);
    assert_int_equal(meter_after(start_with(AMID("b"), DIAMOND_POWDER), "0 clear 4 4"), 25);
    assert_int_equal(meter_after(start_with(AMID("c"), DIAMOND_POWDER), "0 clear 4 4"), 28);
}

TEST(a_prism_takes_the_commonest_kind)
{
    Game *game = start(AMID("p"), 3);

    playing_moves(game, "0 clear 4 4");
    assert_int_equal(cells_count(&playing_event(EVENT_CLEARED)->cells), 33);
    assert_true(cells_have(&playing_event(EVENT_CLEARED)->cells, (Cell){1, 0}));
}

TEST(a_blast_sets_off_what_it_reaches_and_only_it_breaks_a_rock)
{
    Game *game = start("bc34343r/43434343/" SIX_ROWS, 3);

    playing_refuses(game, "0 clear 8 1", "only a blast breaks a rock");
    assert_int_equal(meter_after(game, "0 clear 1 1"), 15 + 3);
    assert_int_equal(count_tiles(game, DIAMOND_ROCK), 0);
    assert_int_equal(DIAMOND(&game->state)->streak, 2);
}

#define ROCKS "rrrrrrrr/rrrrrrrr/rrrrrrrr/rrrrrrrr"

TEST(a_board_of_rocks_alone_is_refused)
{
    Game game;
    Error error;

    assert_false(record_parse("quadrille 2\nmode diamond\nseed 1\nclimb yes\nboard " ROCKS
                              "/" ROCKS,
                              &game, NULL, &error));
    assert_string_equal(error.cause, "the board has nothing but rocks");
    game_free(&game);
}

TEST(sand_gives_time_for_eight_blasts_and_never_more_than_the_minute)
{
    Game *game = start_with("b43b343b/43434343/" FOUR_ROWS "/34343434/bbbbbbbb", DIAMOND_SAND);

    playing_moves(game, "1000 clear 1 1");
    assert_int_equal(game_deadline(game), 61000);
    playing_moves(game, "30000 clear 1 8");
    assert_int_equal(game_deadline(game), 61000 + 14000);
}

TEST(corners_carat_and_miner_add_to_a_group)
{
    static const char board[] = SIX_ROWS "/56515656/11125265";

    assert_int_equal(meter_after(start(board, 3), "0 clear 1 8"), 3);
    assert_int_equal(meter_after(start_with(board, DIAMOND_CORNERS), "0 clear 1 8"), 4);
    assert_int_equal(meter_after(start_with(board, DIAMOND_CARAT), "0 clear 1 8"), 6);
    assert_int_equal(meter_after(start_with(board, DIAMOND_MINER), "0 clear 1 8"), 6);
    assert_int_equal(meter_after(start_with(THREES, DIAMOND_MINER), "0 clear 1 1"), 3);
    assert_int_equal(meter_after(start_with(THREES, DIAMOND_CARAT), "0 clear 4 1"), 3);
}

TEST(a_sieve_sorts_the_lower_half_twice_a_level)
{
    Game *game = start_with(SIX_ROWS "/b4343434/43434341", DIAMOND_SIEVE);

    playing_moves(game, "0 sift\n0 sift");
    assert_string_equal(playing_board(game), FOUR_ROWS "/13334444/33334444/33334444/3334444b");
    playing_refuses(game, "0 sift", "the sieve has no use left in this level");
    playing_refuses(start(THREES, 1), "0 sift", "the sieve has no use left in this level");
}

TEST(a_full_meter_completes_the_level_with_a_bonus_for_the_time_left)
{
    Game *game = start(THREES, 1);

    DIAMOND(&game->state)->meter = 207;
    playing_moves(game, "20500 clear 1 1");
    assert_true(climb_is_choosing(&game->state));
    assert_int_equal(game->state.score, 3 + 390);
}

TEST(later_levels_deal_more_kinds_and_rocks_and_boons_deal_blasts)
{
    Game *game = go_on_from(2, DIAMOND_ARSENAL);

    assert_int_equal(count_tiles(game, DIAMOND_CROSS), 2);
    assert_int_equal(count_tiles(game, 5), 0);
    game = go_on_from(4, DIAMOND_RAINBOW);
    assert_int_equal(count_tiles(game, DIAMOND_PRISM), 2);
    assert_true(count_tiles(game, 5) > 0);
    assert_int_equal(count_tiles(game, DIAMOND_ROCK), 0);
    assert_int_equal(count_tiles(go_on_from(5, DIAMOND_FUSE), DIAMOND_ROCK), 4);
    assert_int_equal(count_tiles(go_on_from(6, DIAMOND_FUSE), 6), 0);
    assert_true(count_tiles(go_on_from(7, DIAMOND_FUSE), 6) > 0);
    assert_int_equal(count_tiles(go_on_from(10, DIAMOND_FUSE), 7), 0);
    assert_true(count_tiles(go_on_from(11, DIAMOND_FUSE), 7) > 0);
    assert_int_equal(count_tiles(go_on_from(30, DIAMOND_FUSE), DIAMOND_ROCK), 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_group_of_three_raises_the_streak_to_its_top_and_the_level_multiplies_the_score),
        cmocka_unit_test(fever_lets_the_streak_rise_two_more),
        cmocka_unit_test(a_pair_is_never_multiplied_and_ends_the_streak_but_for_grace),
        cmocka_unit_test(a_lone_gem_costs_three_seconds_and_may_end_the_climb),
        cmocka_unit_test(large_groups_leave_a_bomb_or_a_cross_from_their_levels_on),
        cmocka_unit_test(a_bomb_blasts_a_square_and_a_cross_its_lines_and_powder_widens_both),
        cmocka_unit_test(a_prism_takes_the_commonest_kind),
        cmocka_unit_test(a_blast_sets_off_what_it_reaches_and_only_it_breaks_a_rock),
        cmocka_unit_test(a_board_of_rocks_alone_is_refused),
        cmocka_unit_test(sand_gives_time_for_eight_blasts_and_never_more_than_the_minute),
        cmocka_unit_test(corners_carat_and_miner_add_to_a_group),
        cmocka_unit_test(a_sieve_sorts_the_lower_half_twice_a_level),
        cmocka_unit_test(a_full_meter_completes_the_level_with_a_bonus_for_the_time_left),
        cmocka_unit_test(later_levels_deal_more_kinds_and_rocks_and_boons_deal_blasts),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
