/* Revision 2 of cluster's climb: what a move counts, and what a level asks and brings. */
#include "playing.h"

#include "modes/cluster/climb/rules.h"

#define BOON(name) CLUSTER_BOON_##name

/* Rows in which no two neighbours are alike. */
#define A "4545454/"
#define B "5454545/"

/* The lowest three rows of a board. Each has a group at column 2 of row 7, or of row 6. */
#define THREE A B "1114545"
#define FOUR A B "1111545"
#define FIFTEEN "1111145/1111154/1111145"
#define STONES A "sss4545/111s545"

static Game *start(const char *rows, int boon, int boss)
{
    Game *game =
        playing_start("mode cluster\nseed 1\nclimb yes\nrevision 2\nboard " A B A B "%s", rows);

    if (boon != NO_BOON) {
        climb_put_boon(&game->state, NO_BOON, boon);
        game->state.climb.uses[boon] = (uint8_t)cluster_boons[boon].uses;
    }
    if (boss != NO_BOSS) {
        game->state.climb.level = ACT_LEVELS;
        game->state.climb.boss = (int8_t)boss;
    }
    return game;
}

static int count_tiles(const Game *game, Tile tile)
{
    int count = 0;

    FOR_EACH_CELL (cell, &game->state.board)
        count += board_at(&game->state.board, cell) == tile;
    return count;
}

TEST(each_move_counts_and_costs_what_the_manual_says)
{
    static const struct {
        const char *rows;
        int boon, copies, counts, costs;
    } cases[] = {
        {THREE, NO_BOON, 0, 3, 1},
        {"2224545/" B "1145454", BOON(PICK), 1, 2, 0},
        {A "5451545/1114545", BOON(CORNERS), 1, 4, 1},
        {THREE, BOON(CORNERS), 1, 3, 1},
        {THREE, BOON(CORNERS), 2, 4, 1},
        {THREE, BOON(SWEEP), 1, 7, 1},
        {STONES, NO_BOON, 0, 3, 1},
        {STONES, BOON(BLAST), 1, 8, 1},
        {STONES, BOON(ORE), 1, 11, 1},
        {STONES, BOON(CHISEL), 1, 3, 0},
        {STONES, BOON(QUARRY), 1, 9, 1},
        {A "ssss5ss/111s545", BOON(CAIRN), 1, 4, 1},
        {A "ssss5ss/111s545", BOON(CAIRN), 2, 6, 1},
        {FIFTEEN, BOON(THRIFT), 1, 15, 0},
        {FOUR, BOON(THRIFT), 1, 4, 1},
        {FOUR, BOON(THRIFT), 2, 4, 0},
        {FIFTEEN, BOON(JACKPOT), 1, 45, 1},
        {FOUR, BOON(JACKPOT), 1, 0, 1},
        {A B "11w4545", BOON(WILD), 1, 4, 1},
        {THREE, BOON(RUBY), 1, 9, 1},
        {THREE, BOON(RUBY), 2, 12, 1},
        {A B "3334545", BOON(RUBY), 1, 0, 1},
        {THREE, BOON(TRIO), 1, 9, 1},
        {FIFTEEN, BOON(TRIO), 1, 0, 1},
        {FOUR, BOON(ROD), 1, 12, 1},
        {FIFTEEN, BOON(ROD), 1, 15, 1},
        {THREE, BOON(ISLAND), 1, 3, 1},
        {THREE, BOON(HOARD), 1, 10, 1},
        {THREE, BOON(FINALE), 1, 3, 1},
        {THREE, BOON(HASTE), 1, 6, 1},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = start(cases[i].rows, cases[i].boon, NO_BOSS);
        const Cluster *tally = CLUSTER(&game->state);

        if (cases[i].copies > 1)
            climb_put_boon(&game->state, NO_BOON, cases[i].boon);
        playing_moves(game, "0 clear 2 7");
        if (tally->cleared != cases[i].counts || tally->moves_left != 16 - cases[i].costs)
            fail_msg("case %d counts %d, and leaves %d", i, tally->cleared, tally->moves_left);
    }
}

TEST(the_moves_before_and_the_boss_change_what_four_tiles_count)
{
    static const struct {
        int boon, boss, before, last, last_size, counts;
    } cases[] = {
        {BOON(ENCORE), NO_BOSS, 2, 1, 3, 8},   {BOON(ENCORE), NO_BOSS, 1, 2, 3, 4},
        {BOON(MEDLEY), NO_BOSS, 3, 2, 3, 8},   {BOON(MEDLEY), NO_BOSS, 1, 2, 3, 4},
        {BOON(MEDLEY), NO_BOSS, 2, 1, 3, 0},   {BOON(STAIRS), NO_BOSS, 2, 2, 3, 8},
        {BOON(STAIRS), NO_BOSS, 2, 2, 4, 4},   {BOON(STAIRS), NO_BOSS, 2, 2, 5, 0},
        {NO_BOON, CLUSTER_MULE, 1, 2, 3, 0},   {NO_BOON, CLUSTER_MULE, 2, 1, 3, 4},
        {NO_BOON, CLUSTER_CRITIC, 1, 2, 3, 0}, {NO_BOON, CLUSTER_CRITIC, 3, 2, 3, 4},
        {NO_BOON, CLUSTER_OGRE, 2, 2, 3, 0},   {NO_BOON, CLUSTER_MOUSE, 2, 2, 3, 4},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = start(FOUR, cases[i].boon, cases[i].boss);
        ClusterClimb *climb = CLUSTER_CLIMB(&game->state);

        climb->kind_before = (Tile)cases[i].before;
        climb->last_kind = (Tile)cases[i].last;
        climb->last_size = (uint8_t)cases[i].last_size;
        playing_moves(game, "0 clear 2 7");
        if (climb->tally.cleared != cases[i].counts)
            fail_msg("case %d counts %d", i, climb->tally.cleared);
    }
}

TEST(island_finale_and_the_wand_each_need_their_moment)
{
    Game *game = start(A "5111545/4545454", BOON(ISLAND), NO_BOSS);

    playing_moves(game, "0 clear 2 6");
    assert_int_equal(CLUSTER(&game->state)->cleared, 6);

    game = start(THREE, BOON(FINALE), NO_BOSS);
    CLUSTER(&game->state)->moves_left = 3;
    playing_moves(game, "0 clear 2 7");
    assert_int_equal(CLUSTER(&game->state)->cleared, 9);

    game = start(A B "111s115", BOON(WAND), NO_BOSS);
    playing_moves(game, "0 wand 4 7");
    playing_refuses(game, "0 wand 4 7", "that tile is wild already");
    playing_moves(game, "0 clear 2 7");
    assert_int_equal(CLUSTER(&game->state)->cleared, 7);
    assert_int_equal(CLUSTER(&game->state)->moves_left, 15);
}

TEST(three_bosses_change_the_board)
{
    Game *game = start("2224545/5454545/1114545", NO_BOON, CLUSTER_DROUGHT);

    playing_moves(game, "0 clear 2 7");
    assert_int_equal(count_tiles(game, TILE_EMPTY), 3);

    game = start("2224545/5454545/1114545", NO_BOON, CLUSTER_GORGON);
    game->setup.supply = (Supply){.count = 3, .tiles = {1, 1, 1}};
    playing_moves(game, "0 clear 2 7");
    assert_in_range(count_tiles(game, CLUSTER_STONE), 1, 4);

    game = start(THREE, BOON(QUARRY), CLUSTER_MIMIC);
    cluster_climb_rules.climb->begin_level(&game->state, &game->setup, NULL);
    assert_int_equal(count_tiles(game, CLUSTER_STONE), 0);
    assert_true(count_tiles(game, 5) > 0);
}

TEST(a_level_asks_and_brings_what_its_rank_boss_and_boons_say)
{
    static const struct {
        int level, rank, boon, boss, spare, goal, moves;
    } cases[] = {
        {2, 1, NO_BOON, NO_BOSS, 5, 130, 19},        {2, 1, BOON(INTEREST), NO_BOSS, 5, 130, 23},
        {2, 1, BOON(INTEREST), NO_BOSS, 9, 130, 26}, {2, 1, BOON(SWEEP), NO_BOSS, 0, 130, 12},
        {2, 1, BOON(HASTE), NO_BOSS, 0, 130, 11},    {2, 1, BOON(FINALE), NO_BOSS, 0, 130, 16},
        {8, 1, NO_BOON, CLUSTER_HARE, 2, 285, 10},   {8, 1, NO_BOON, CLUSTER_CRITIC, 0, 385, 16},
        {8, 2, NO_BOON, CLUSTER_CRITIC, 0, 460, 16}, {5, 5, NO_BOON, NO_BOSS, 5, 245, 16},
        {5, 6, NO_BOON, NO_BOSS, 0, 290, 16},        {9, 7, NO_BOON, NO_BOSS, 0, 530, 15},
        {9, 8, NO_BOON, NO_BOSS, 0, 665, 15},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = start(THREE, cases[i].boon, cases[i].boss);
        State *state = &game->state;

        state->climb.level = (uint16_t)cases[i].level;
        state->climb.rank = (uint8_t)cases[i].rank;
        CLUSTER(state)->moves_left = cases[i].spare;
        cluster_climb_rules.climb->begin_level(state, &game->setup, NULL);
        if (cluster_climb_goal(state) != cases[i].goal ||
            CLUSTER(state)->moves_left != cases[i].moves)
            fail_msg("case %d asks %d in %d", i, cluster_climb_goal(state),
                     CLUSTER(state)->moves_left);
    }
}

TEST(a_boon_is_credited_with_what_the_move_would_lose_without_it)
{
    Game *game = start(THREE, BOON(RUBY), NO_BOSS);

    climb_put_boon(&game->state, NO_BOON, BOON(HASTE));
    playing_moves(game, "0 clear 2 7");
    assert_int_equal(game->state.score, 3 * 3 * 2);
    assert_int_equal(climb_slot_of(&game->state, BOON(RUBY))->earned, 18 - 3 * 2);
    assert_int_equal(climb_slot_of(&game->state, BOON(HASTE))->earned, 18 - 3 * 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_move_counts_and_costs_what_the_manual_says),
        cmocka_unit_test(the_moves_before_and_the_boss_change_what_four_tiles_count),
        cmocka_unit_test(island_finale_and_the_wand_each_need_their_moment),
        cmocka_unit_test(three_bosses_change_the_board),
        cmocka_unit_test(a_level_asks_and_brings_what_its_rank_boss_and_boons_say),
        cmocka_unit_test(a_boon_is_credited_with_what_the_move_would_lose_without_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
