/* Revision 2 of get47's climb: its targets, and what a move costs and a hit brings. */
#include "playing.h"

#include "modes/get47/climb/rules.h"
#include "modes/modes.h"

/* One swap makes 7 7 7 across, and another 1 1 1 down. */
#define BOARD "7721345/2374562/3456234/1562345/1623456/2134562/3456234"
#define SEVENS "0 swap 3 1 down"
#define ONES "0 swap 1 6 right"

enum { BANK = 15, FAR = 90 };

static Game *start(int boon, int boss, int target)
{
    Game *game = playing_start("mode get47\nseed 1\nclimb yes\nrevision 2\nboard " BOARD
                               "\nsupply 456456456456");

    assert_string_equal(playing_board(game), BOARD);
    GET47_CLIMB(&game->state)->target = target;
    if (boon != NO_BOON) {
        climb_put_boon(&game->state, NO_BOON, boon);
        game->state.climb.uses[boon] = 1;
    }
    if (boss != NO_BOSS) {
        game->state.climb.level = ACT_LEVELS;
        game->state.climb.boss = (int8_t)boss;
    }
    return game;
}

TEST(each_move_costs_and_brings_what_the_manual_says)
{
    static const struct {
        int boon, boss, target;
        const char *move;
        int hits, change;
    } cases[] = {
        {NO_BOON, NO_BOSS, FAR, SEVENS, 0, -1},
        {NO_BOON, NO_BOSS, 21, SEVENS, 1, -1 + 3},
        {NO_BOON, NO_BOSS, FAR, "0 deal", 0, -1},
        {GET47_SCOUT, NO_BOSS, FAR, "0 deal", 0, -2},
        {GET47_FREE_DEALS, NO_BOSS, FAR, "0 deal", 0, 0},
        {GET47_SEVENS, NO_BOSS, FAR, SEVENS, 0, 0},
        {GET47_SEVENS, NO_BOSS, FAR, ONES, 0, -2},
        {GET47_SEVENS, GET47_TAXMAN, FAR, SEVENS, 0, 0},
        {NO_BOON, GET47_TAXMAN, FAR, SEVENS, 0, -2},
        {GET47_SMALL, NO_BOSS, FAR, ONES, 0, 0},
        {GET47_PLUMB, NO_BOSS, FAR, ONES, 0, 0},
        {GET47_PLUMB, NO_BOSS, FAR, SEVENS, 0, -1},
        {GET47_SLACK, NO_BOSS, 23, SEVENS, 1, -1 + 3},
        {GET47_SLACK, GET47_PEDANT, 19, SEVENS, 0, -1},
        {NO_BOON, GET47_PEDANT, FAR, "0 deal", 0, -2},
        {GET47_TWIN, NO_BOSS, -21, SEVENS, 1, -1 + 3},
        {GET47_BULLSEYE, NO_BOSS, 21, SEVENS, 1, -1 + 5},
        {GET47_ACE, NO_BOSS, 21, SEVENS, 1, -1 + 5},
        {GET47_PLUCKS, NO_BOSS, 7, "0 pluck 1 1", 1, 3},
        {NO_BOON, GET47_MIRROR, -21, SEVENS, 1, -1 + 3},
        {NO_BOON, GET47_HYDRA, 21, SEVENS, 1, -1 + 2},
        {NO_BOON, GET47_MOLE, FAR, ONES, 0, -3},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = start(cases[i].boon, cases[i].boss, cases[i].target);
        const Get47Climb *climb = GET47_CLIMB(&game->state);

        playing_moves(game, "%s", cases[i].move);
        if (climb->hits != cases[i].hits || climb->bank != BANK + cases[i].change)
            fail_msg("case %d: %d hits, and %d moves left", i, climb->hits, climb->bank);
    }
}

TEST(a_level_begins_with_what_is_kept_less_its_tolls)
{
    static const struct {
        int boon, boss, rank, bank;
    } cases[] = {
        {NO_BOON, NO_BOSS, 1, 12},     {GET47_THRIFT, NO_BOSS, 1, 15},
        {GET47_PURSE, NO_BOSS, 1, 10}, {GET47_HUMBLE, NO_BOSS, 1, 10},
        {NO_BOON, GET47_MISER, 1, 6},  {NO_BOON, NO_BOSS, 2, 7},
        {NO_BOON, GET47_MOLE, 3, 6},   {NO_BOON, NO_BOSS, 7, 6},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = start(cases[i].boon, cases[i].boss, FAR);

        game->state.climb.rank = (uint8_t)cases[i].rank;
        get47_climb_rules.climb->begin_level(&game->state, &game->setup, NULL);
        assert_int_equal(GET47_CLIMB(&game->state)->bank, cases[i].bank);
    }
}

TEST(thrift_keeps_16_moves_at_most)
{
    Game *game = start(GET47_THRIFT, NO_BOSS, FAR);

    GET47_CLIMB(&game->state)->bank = 40;
    assert_int_equal(get47_moves_kept(&game->state), 16);
}

TEST(the_mirror_leaves_no_tool_a_use)
{
    static const int tools[] = {GET47_NUDGES, GET47_PLUCKS, GET47_FREE_DEALS};

    for (int i = 0; i < COUNT_OF(tools); i++) {
        Game *game = start(tools[i], GET47_MIRROR, FAR);

        get47_climb_rules.climb->begin_level(&game->state, &game->setup, NULL);
        assert_int_equal(climb_uses_left(&game->state, tools[i]), 0);
    }
}

/* A tip knows only the digits that are shown, so a long cascade can still surprise it. */
TEST(tips_hit_a_first_target_within_its_par)
{
    int hits = 0;

    for (int seed = 0; seed < 40; seed++) {
        Game *game = playing_start("mode get47\nseed %d\nclimb yes\nrevision 2", seed);

        for (int move = 0; move < 2 && GET47_CLIMB(&game->state)->hits == 0; move++)
            assert_null(game_play(game, mode_plan(game).moves[0], NULL));
        hits += GET47_CLIMB(&game->state)->hits;
    }
    assert_in_range(hits, 39, 40);
}

TEST(a_pass_adds_to_a_bank_that_is_full)
{
    Game *game = start(NO_BOON, NO_BOSS, FAR);

    get47_climb_rules.climb->pass(&game->state);
    get47_climb_rules.climb->begin_level(&game->state, &game->setup, NULL);
    assert_int_equal(GET47_CLIMB(&game->state)->bank, 13);
}

/* NOLINTNEXTLINE(misc-no-recursion): `moves` bounds it */
static bool can_hit(const Game *game, const State *state, int moves)
{
    Move swaps[GET47_SWAPS_MAX];

    for (int i = moves > 0 ? get47_list_swaps(&state->board, swaps) : 0; i-- > 0;) {
        State after = *state;

        game->setup.rules->move(&after, &game->setup, swaps[i], NULL);
        if (GET47_CLIMB(&after)->hits > 0 || can_hit(game, &after, moves - 1))
            return true;
    }
    return false;
}

TEST(every_target_can_be_hit_in_its_par)
{
    for (int seed = 0; seed < 100; seed++) {
        Game *game = playing_start("mode get47\nseed %d\nclimb yes\nrevision 2", seed);

        game->state.climb.level = seed % 2 ? ACT_LEVELS : 1;
        game->state.climb.boss = GET47_SPHINX;
        playing_moves(game, "0 deal");
        assert_int_equal(GET47_CLIMB(&game->state)->par, 2 + seed % 2);
        assert_true(can_hit(game, &game->state, 2 + seed % 2));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_move_costs_and_brings_what_the_manual_says),
        cmocka_unit_test(a_level_begins_with_what_is_kept_less_its_tolls),
        cmocka_unit_test(thrift_keeps_16_moves_at_most),
        cmocka_unit_test(the_mirror_leaves_no_tool_a_use),
        cmocka_unit_test(tips_hit_a_first_target_within_its_par),
        cmocka_unit_test(a_pass_adds_to_a_bank_that_is_full),
        cmocka_unit_test(every_target_can_be_hit_in_its_par),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
