#include "playing.h"

#include "core/model.h"
#include "modes/get47/climb/rules.h"
#include "modes/modes.h"

/* These hold no run, and none of the swaps that the tests make reaches them. */
#define FOUR_ROWS "/3434343/6767676/4343434/7676767"

/* `swap 3 2 up` makes three 5s across, or four; `swap 2 3 left` makes three 2s down. */
#define THREE_ACROSS "5512121/2153212/1212121" FOUR_ROWS
#define FOUR_ACROSS "5515121/2153212/1212121" FOUR_ROWS
#define THREE_DOWN "2515151/2151515/1215151" FOUR_ROWS

#define QUIET "6767"    /* a supply that makes no run */
#define THREES "333676" /* one that makes a run of 3s across */

static Game *start_supplied(const char *board, const char *supply, int level, int total)
{
    Game *game = playing_start("mode get47\nseed 1\nclimb yes\nboard %s\nsupply %s", board, supply);

    game->state.climb.level = (uint16_t)level;
    GET47_CLIMB(&game->state)->total = total;
    GET47_CLIMB(&game->state)->target = get47_first_target(level);
    return game;
}

static Game *start(const char *board, int level, int total)
{
    return start_supplied(board, QUIET, level, total);
}

static Game *holding(Game *game, int boon)
{
    game->state.climb.held[boon] = 1;
    game->state.climb.uses[boon] = (uint8_t)game->setup.rules->climb->boons[boon].uses;
    return game;
}

static void check(Game *game, const char *moves, int total, int bank)
{
    playing_moves(game, "%s", moves);
    assert_int_equal(GET47_CLIMB(&game->state)->total, total);
    assert_int_equal(GET47_CLIMB(&game->state)->bank, bank);
}

#define ACROSS "0 swap 3 2 up"
#define DOWN_RUN "0 swap 2 3 left"

TEST(runs_move_the_total_and_score_nothing_and_the_last_move_ends_the_climb)
{
    Game *game = start(THREE_ACROSS, 1, 0);

    GET47_CLIMB(&game->state)->bank = 2;
    check(game, ACROSS, 15, 1);
    assert_int_equal(game->state.score, 0);
    check(game, "0 deal", 15, 0);
    assert_int_equal(game->state.status, STATUS_OVER);
}

TEST(the_margin_shrinks_and_an_exact_hit_pays_more)
{
    static const struct {
        int level, lands_on, bank, score;
    } cases[] = {
        {1, 47, 25, 195}, {1, 49, 23, 145},  {1, 44, 19, 0}, {2, 56, 22, 290},  {3, 63, 19, 0},
        {3, 66, 22, 435}, {4, -43, 23, 780}, {6, 49, 19, 0}, {6, 50, 22, 1170}, {14, 157, 19, 2730},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = start(THREE_ACROSS, cases[i].level, cases[i].lands_on - 15);

        check(game, ACROSS, cases[i].lands_on, cases[i].bank);
        assert_int_equal(game->state.score, cases[i].score);
        assert_int_equal(climb_is_choosing(&game->state), cases[i].score > 0);
    }
}

TEST(a_hit_stops_the_cascade_and_leaves_a_move_for_the_next_level)
{
    Game *game = start_supplied(THREE_ACROSS, THREES, 14, 142);

    GET47_CLIMB(&game->state)->bank = 1;
    check(game, ACROSS, 157, 1);
    assert_int_equal(game->state.status, STATUS_PLAYING);
}

TEST(overshooting_costs_a_move_from_level_ten_but_staying_over_does_not)
{
    check(start(THREE_ACROSS, 8, 80), ACROSS, 95, 19);
    check(start(THREE_ACROSS, 10, 90), ACROSS, 105, 18);
    check(start(THREE_ACROSS, 10, 102), ACROSS, 117, 19);
}

TEST(a_nudge_is_free_and_the_run_that_it_makes_counts)
{
    static const char board[] = "5547121/2153212/1212121" FOUR_ROWS;
    Game *game = holding(start(board, 1, 0), GET47_NUDGES);

    check(game, "0 nudge 3 1", 15, 20);
    playing_refuses(game, "0 nudge 1 1", "you have no nudge left in this level");
    game = holding(start(board, 1, 0), GET47_NUDGES);
    check(game, "0 nudge 4 1", 0, 20);
    assert_int_equal(board_at(&game->state.board, (Cell){3, 0}), 1);
}

TEST(a_pluck_moves_toward_the_target_and_does_not_come_back_with_a_level)
{
    Game *game = holding(start(THREE_ACROSS, 6, 60), GET47_PLUCKS);

    check(game, "0 pluck 1 1", 55, 19);
    check(game, "0 pluck 2 1", 50, 21);
    assert_null(game_play(game, climb_boon_move(game->state.climb.offer[0]), NULL));
    game->state.climb.held[GET47_PLUCKS] = 1;
    playing_refuses(game, "0 pluck 1 1", "you have no pluck left");
    check(holding(start(THREE_ACROSS, 1, 0), GET47_PLUCKS), "0 pluck 1 1", 5, 19);
}

TEST(redeal_makes_one_deal_free)
{
    Game *game = holding(start(THREE_ACROSS, 1, 0), GET47_FREE_DEALS);

    check(game, "0 deal", 0, 20);
    check(game, "0 deal", 0, 19);
}

TEST(with_rise_a_run_down_adds_only_below_the_target)
{
    check(start(THREE_DOWN, 1, 0), DOWN_RUN, -6, 19);
    check(holding(start(THREE_DOWN, 1, 0), GET47_RISE), DOWN_RUN, 6, 19);
    check(holding(start(THREE_DOWN, 1, 70), GET47_RISE), DOWN_RUN, 64, 19);
}

TEST(a_shield_ignores_only_fallen_runs_that_lead_away)
{
    check(start_supplied(THREE_ACROSS, THREES, 1, 40), ACROSS, 64, 19);
    check(holding(start_supplied(THREE_ACROSS, THREES, 1, 40), GET47_SHIELD), ACROSS, 55, 19);
    check(holding(start_supplied(THREE_ACROSS, THREES, 1, 0), GET47_SHIELD), ACROSS, 24, 19);
}

TEST(with_pennies_a_run_of_the_digit_needed_closes_the_gap)
{
    check(holding(start(THREE_DOWN, 6, 48), GET47_PENNIES), DOWN_RUN, 50, 22);
    check(holding(start(THREE_DOWN, 6, 52), GET47_PENNIES), DOWN_RUN, 50, 22);
    check(holding(start(THREE_DOWN, 6, 49), GET47_PENNIES), DOWN_RUN, 43, 19);
}

TEST(long_chain_and_tens_give_the_move_back_twice_a_level)
{
    Game *spent = holding(start(FOUR_ACROSS, 1, 0), GET47_LONG);

    spent->state.climb.uses[GET47_LONG] = 0;
    check(spent, ACROSS, 20, 19);
    check(holding(start(FOUR_ACROSS, 1, 0), GET47_LONG), ACROSS, 20, 20);
    check(holding(start(THREE_ACROSS, 1, 0), GET47_LONG), ACROSS, 15, 19);
    check(holding(start_supplied(THREE_ACROSS, THREES, 1, 0), GET47_CHAIN), ACROSS, 24, 20);
    check(holding(start(THREE_ACROSS, 1, 0), GET47_CHAIN), ACROSS, 15, 19);
    check(holding(start(THREE_ACROSS, 1, 5), GET47_TENS), ACROSS, 20, 20);
    check(holding(start(THREE_ACROSS, 1, 0), GET47_TENS), ACROSS, 15, 19);
    check(holding(holding(start(FOUR_ACROSS, 1, 0), GET47_LONG), GET47_TENS), ACROSS, 20, 20);
}

TEST(bullseye_adds_to_an_exact_hit_alone)
{
    check(holding(start(THREE_ACROSS, 1, 32), GET47_BULLSEYE), ACROSS, 47, 27);
    check(holding(start(THREE_ACROSS, 1, 31), GET47_BULLSEYE), ACROSS, 46, 23);
}

/* How many of the digits to come a model player is given. */
static int digits_seen(int level)
{
    static Sight sight;
    Game *game = start_supplied(THREE_ACROSS, "7654321765", level, 0);
    int count = 0;

    sight = (Sight){0};
    mode_model(game->setup.rules)->look(&game->state, &game->setup, &sight);
    for (int i = 0; i < sight.setup.supply.count; i++)
        count += sight.setup.supply.tiles[i] <= GET47_DIGITS;
    assert_int_equal(sight.setup.supply.tiles[2], 5);
    return count;
}

TEST(seven_digits_are_shown_and_from_level_eight_three)
{
    assert_int_equal(digits_seen(7), 7);
    assert_int_equal(digits_seen(8), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_move_the_total_and_score_nothing_and_the_last_move_ends_the_climb),
        cmocka_unit_test(the_margin_shrinks_and_an_exact_hit_pays_more),
        cmocka_unit_test(a_hit_stops_the_cascade_and_leaves_a_move_for_the_next_level),
        cmocka_unit_test(overshooting_costs_a_move_from_level_ten_but_staying_over_does_not),
        cmocka_unit_test(a_nudge_is_free_and_the_run_that_it_makes_counts),
        cmocka_unit_test(a_pluck_moves_toward_the_target_and_does_not_come_back_with_a_level),
        cmocka_unit_test(redeal_makes_one_deal_free),
        cmocka_unit_test(with_rise_a_run_down_adds_only_below_the_target),
        cmocka_unit_test(a_shield_ignores_only_fallen_runs_that_lead_away),
        cmocka_unit_test(with_pennies_a_run_of_the_digit_needed_closes_the_gap),
        cmocka_unit_test(long_chain_and_tens_give_the_move_back_twice_a_level),
        cmocka_unit_test(bullseye_adds_to_an_exact_hit_alone),
        cmocka_unit_test(seven_digits_are_shown_and_from_level_eight_three),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
