/* Revision 2 of diamond's climb: what each boon, boss and rank does to one clear. */
#include "playing.h"

#include "modes/diamond/climb/rules.h"

/* Six 1s across rows 4 and 5, and three 2s in row 1. No other two gems are joined. */
#define BOARD "22234343/43434534/34343453/11134343/11143434/34534343/43434b3b/34343434"

typedef struct {
    int boon, boss, rank;
    const char *moves;
    int meter, seconds_left;
} Case;

#define SIX "0 clear 1 4"
#define THREE "0 clear 1 1"
#define BOMB "0 clear 6 7"

static const Case cases[] = {
    {NO_BOON, NO_BOSS, 1, SIX, 36, 99},
    {NO_BOON, NO_BOSS, 1, THREE, 9, 99},
    {NO_BOON, NO_BOSS, 1, THREE "\n" SIX, 9 + 72, 98},
    {NO_BOON, NO_BOSS, 1, BOMB, 45, 99},
    {NO_BOON, NO_BOSS, 1, "0 clear 8 1", 0, 97},
    {DIAMOND_CARAT, NO_BOSS, 1, SIX, 108, 99},
    {DIAMOND_MINER, NO_BOSS, 1, THREE, 0, 99},
    {DIAMOND_MINER, NO_BOSS, 1, BOMB, (3 + 6 * 3) * 5, 99},
    {DIAMOND_GIANT, NO_BOSS, 1, THREE "\n" SIX, 3 * 72, 98},
    {DIAMOND_GAZE, NO_BOSS, 1, "2999 clear 1 4", 36, 96},
    {DIAMOND_GAZE, NO_BOSS, 1, "3000 clear 1 4", 72, 96},
    {DIAMOND_BRINK, NO_BOSS, 1, "39999 clear 1 4", 36, 59},
    {DIAMOND_BRINK, NO_BOSS, 1, "40000 clear 1 4", 72, 59},
    {DIAMOND_FLOW, NO_BOSS, 1, THREE "\n" SIX, 81, 99},
    {DIAMOND_FLOW, NO_BOSS, 1, THREE "\n0 clear 8 1", 9, 92},
    {DIAMOND_VEIN, NO_BOSS, 1, SIX, 36, 97},
    {DIAMOND_SAND, NO_BOSS, 1, BOMB, 45, 107},
    {DIAMOND_POWDER, NO_BOSS, 1, BOMB, 20 * 5, 97},
    {NO_BOON, DIAMOND_MAGPIE, 1, SIX, 0, 99},
    {NO_BOON, DIAMOND_SHEARS, 1, SIX, 24, 99},
    {NO_BOON, DIAMOND_LEECH, 1, SIX, 36, 97},
    {NO_BOON, DIAMOND_TIDE, 1, SIX, 18, 99},
    {NO_BOON, NO_BOSS, DIAMOND_RANK_LESS_TIME, SIX, 36, 84},
};

static Game *start(int boon, int boss, int rank)
{
    Game *game = playing_start("mode diamond\nseed 1\nclimb yes\nrevision 2\nrank %d\nboard " BOARD
                               "\nsupply 2226767676767676767676767",
                               rank);

    if (boon != NO_BOON)
        climb_put_boon(&game->state, NO_BOON, boon);
    if (boss != NO_BOSS) {
        game->state.climb.level = ACT_LEVELS;
        game->state.climb.boss = (int8_t)boss;
    }
    return game;
}

TEST(each_clear_is_worth_and_costs_what_the_manual_says)
{
    for (const Case *test = cases; test < cases + COUNT_OF(cases); test++) {
        Game *game = start(test->boon, test->boss, test->rank);

        playing_moves(game, "%s", test->moves);
        if (DIAMOND(&game->state)->meter != test->meter ||
            diamond_time_left(&game->state) / 1000 != test->seconds_left)
            fail_msg("case %d: meter %d with %d ms left", (int)(test - cases),
                     DIAMOND(&game->state)->meter, diamond_time_left(&game->state));
    }
}

TEST(echo_triples_the_same_kind_and_relay_a_chain)
{
    Game *game = start(DIAMOND_ECHO, NO_BOSS, 1);

    playing_moves(game, THREE "\n" THREE);
    assert_int_equal(DIAMOND(&game->state)->meter, 9 + 3 * 18);

    game = start(DIAMOND_POWDER, NO_BOSS, 1);
    climb_put_boon(&game->state, NO_BOON, DIAMOND_RELAY);
    playing_moves(game, BOMB);
    assert_int_equal(DIAMOND(&game->state)->meter, 20 * 15);
}

TEST(what_a_group_of_six_leaves)
{
    static const struct {
        int boon, boss, rank;
        Tile leaves;
    } groups[] = {
        {NO_BOON, NO_BOSS, 1, DIAMOND_BOMB},
        {NO_BOON, DIAMOND_DRIZZLE, 1, TILE_EMPTY},
        {NO_BOON, NO_BOSS, DIAMOND_RANK_BOMBS, TILE_EMPTY},
        {DIAMOND_FUSE, NO_BOSS, DIAMOND_RANK_BOMBS, DIAMOND_BOMB},
        {DIAMOND_CORNERS, NO_BOSS, 1, TILE_EMPTY},
    };

    for (int i = 0; i < COUNT_OF(groups); i++)
        assert_int_equal(
            diamond_weigh_clear(&start(groups[i].boon, groups[i].boss, groups[i].rank)->state,
                                (Cell){0, 3})
                .leaves,
            groups[i].leaves);
}

TEST(time_is_kept_up_to_a_limit_and_a_pass_starts_the_meter)
{
    static const struct {
        int boon, rank, seconds;
    } limits[] = {
        {NO_BOON, 1, 130}, {DIAMOND_BRINK, 1, 100}, {NO_BOON, DIAMOND_RANK_LESS_KEPT, 105}};

    for (int i = 0; i < COUNT_OF(limits); i++) {
        Game *game = start(limits[i].boon, NO_BOSS, limits[i].rank);

        DIAMOND(&game->state)->meter = diamond_climb_goal(&game->state);
        playing_moves(game, SIX "\n500000 pass");
        assert_int_equal(diamond_time_left(&game->state), 1000 * limits[i].seconds);
        assert_int_equal(DIAMOND(&game->state)->meter, 1050 / 5);
    }
}

TEST(sand_is_not_wasted_on_a_full_clock)
{
    Game *game = start(DIAMOND_SAND, NO_BOSS, 1);

    DIAMOND(&game->state)->level_ends = (PlayTime)DIAMOND(&game->state)->time_most;

    int full = diamond_time_left(&game->state);
    playing_moves(game, BOMB);
    assert_int_equal(diamond_time_left(&game->state), full + 7000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_clear_is_worth_and_costs_what_the_manual_says),
        cmocka_unit_test(echo_triples_the_same_kind_and_relay_a_chain),
        cmocka_unit_test(what_a_group_of_six_leaves),
        cmocka_unit_test(time_is_kept_up_to_a_limit_and_a_pass_starts_the_meter),
        cmocka_unit_test(sand_is_not_wasted_on_a_full_clock),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
