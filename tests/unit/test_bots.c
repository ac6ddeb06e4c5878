#include "playing.h"

#include <string.h>

#include "modes/cluster/rules.h"
#include "modes/diamond/rules.h"
#include "modes/get47/rules.h"
#include "modes/modes.h"
#include "modes/pipes/rules.h"
#include "modes/sword/rules.h"

static void solve(Game *game, MoveList *moves)
{
    while (bot_take_turn(mode_bot(game->setup.rules), game, moves))
        continue;
    assert_int_not_equal(game->state.status, STATUS_PLAYING);
}

static Plan plan_for(const State *state, const Setup *setup)
{
    Plan plan = {0};

    mode_bot(setup->rules)->plan(state, setup, &plan);
    assert_in_range(plan.count, 1, PLAN_MAX);
    return plan;
}

static void assert_same_plan(const Plan *a, const Plan *b)
{
    assert_int_equal(a->count, b->count);
    assert_memory_equal(a->moves, b->moves, (size_t)a->count * sizeof *a->moves);
}

/* Some way into a game with random options, by random moves at random times. */
static void start_anywhere(Game *game, const Rules *rules, int seed, MoveList *moves)
{
    Setup setup = playing_random_setup(rules, (uint64_t)seed);
    Rng rng = {(uint64_t)seed};

    game_start(game, &setup);
    for (int tries = rng_below(&rng, 30); tries > 0; tries--) {
        Move move = playing_random_move(game, &rng);

        if (!game_play(game, move, NULL) && moves)
            LIST_ADD(moves, move);
    }
}

TEST(a_bot_finishes_any_game_and_its_record_verifies)
{
    for (int round = 0; round < MODE_COUNT * 4; round++) {
        MoveList moves = {0};
        Game game;

        start_anywhere(&game, mode_at(round % MODE_COUNT), round, &moves);
        solve(&game, &moves);
        playing_assert_replays(&game, &moves);
        LIST_FREE(&moves);
        game_free(&game);
    }
}

TEST(a_plan_is_legal_and_the_same_whatever_is_hidden)
{
    for (int round = 0; round < MODE_COUNT * 30; round++) {
        const Rules *rules = mode_at(round % MODE_COUNT);
        Game game;

        start_anywhere(&game, rules, round, NULL);
        if (game.state.status == STATUS_PLAYING) {
            Plan plan = plan_for(&game.state, &game.setup);
            State other = game.state;
            Setup setup = game.setup;

            if (rules != &get47_rules) {
                setup.seed = other.dealer.rng.state = 12345;
                setup.supply = (Supply){4, {1, 1, 2, 2}};
            }
            if (rules == &sword_rules) {
                SWORD(&other)->in_bag = 3;
                memset(SWORD(&other)->bag, 2, sizeof SWORD(&other)->bag);
            }

            Plan again = plan_for(&other, &setup);
            assert_same_plan(&again, &plan);
            for (int i = 0; i < plan.count; i++) {
                plan.moves[i].time = game.state.clock;
                assert_null(game_play(&game, plan.moves[i], NULL));
            }
        }
        game_free(&game);
    }
}

/* Any board and supply that a record may hold, from nearly empty to full. */
static Setup build_by_hand(const Rules *rules, int seed)
{
    Setup setup = playing_random_setup(rules, (uint64_t)seed);
    const Shape shape = rules->shape(&setup);
    const int last = (int)strlen(shape.symbols) - 1;
    Rng rng = {(uint64_t)seed};

    do {
        const int first = 1 + rng_below(&rng, last);
        const int kinds = 1 + rng_below(&rng, last - first + 1);
        const int tenths_empty = shape.allows_empty ? rng_below(&rng, 11) : 0;

        setup.board = board_empty(shape.columns, shape.rows);
        FOR_EACH_CELL (cell, &setup.board)
            if (rng_below(&rng, 10) >= tenths_empty)
                board_set(&setup.board, cell, (Tile)(first + rng_below(&rng, kinds)));
        if (rules == &sword_rules)
            memset(setup.board.tiles, TILE_EMPTY, SCABBARD_ROWS * sizeof *setup.board.tiles);
    } while (rules->check_board && rules->check_board(&setup.board));

    setup.supply.count = (uint16_t)rng_below(&rng, 100);
    for (int i = 0; i < setup.supply.count; i++)
        setup.supply.tiles[i] = (Tile)(1 + rng_below(&rng, (int)strlen(shape.supply_symbols) - 1));
    return setup;
}

static void play_legal_turns(Game *game, int turns)
{
    for (; turns > 0 && game->state.status == STATUS_PLAYING; turns--) {
        const Plan plan = plan_for(&game->state, &game->setup);

        for (int i = 0; i < plan.count; i++) {
            const char *refusal = game_play(game, plan.moves[i], NULL);

            if (refusal)
                fail_msg("%s:\n%s", refusal, playing_record(&game->setup, &(MoveList){0}));
        }
    }
}

TEST(a_bot_plays_legally_on_any_board_that_a_record_may_hold)
{
    for (int round = 0; round < MODE_COUNT * 40; round++) {
        const Setup setup = build_by_hand(mode_at(round % MODE_COUNT), round);
        Game game;

        game_start(&game, &setup);
        playing_assert_replays(&game, &(MoveList){0});
        play_legal_turns(&game, 3);
        game_free(&game);
    }
}

TEST(the_cluster_bot_sees_kinds_that_its_level_does_not_deal)
{
    Game *game = playing_start("mode cluster\nseed 1\nboard 3331212/1212121/2121212/1212121/"
                               "2121212/1212121/2121212");

    play_legal_turns(game, 1);
    assert_int_equal(CLUSTER(&game->state)->cleared, 3);
    solve(game, NULL);
}

/* Par must be the same on every machine. These change only when a bot does. */
TEST(each_bot_plays_the_same_game_everywhere)
{
    static const struct {
        const char *mode;
        int score, moves;
    } games[] = {
        {"pipes", 1600, 16},     {"get47", 47, 5},     {"diamond", 61700, 528},
        {"cluster", 13922, 160}, {"sword", 6620, 322},
    };

    for (int i = 0; i < COUNT_OF(games); i++) {
        Game *game = playing_start("mode %s\nseed 1", games[i].mode);

        solve(game, NULL);
        assert_int_equal(game->state.score, games[i].score);
        assert_int_equal(game->moves, games[i].moves);
    }
}

TEST(a_bot_stops_where_a_record_must)
{
    Game *game = playing_start("mode pipes\nseed 1\n3599999999 wait");

    solve(game, NULL);
    assert_int_equal(game->state.clock, PLAY_TIME_MAX);

    game = playing_start("mode pipes\nseed 1");
    game->played = GAME_MOVES_MAX;
    assert_false(bot_take_turn(mode_bot(&pipes_rules), game, NULL));
}

TEST(the_pipes_bot_discards_only_when_that_pays)
{
    Game *game = playing_start("mode pipes\nseed 1\nboard 3333/3333/3333/333.\nsupply 6663");

    solve(game, NULL);
    assert_int_equal(game->state.score, 1600 - 3 * 30);

    game = playing_start("mode pipes\nseed 1\nboard 3333/3333/3331/332.\nsupply 6663");
    solve(game, NULL);
    assert_int_equal(PIPES(&game->state)->discards, 0);
}

/* Tries every move that can be written, so as to share nothing with the bot. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as a shortest win is long
static bool can_win_within(const State *state, const Setup *setup, int moves)
{
    enum { SWAPS = 2 * GET47_SIZE * GET47_SIZE };

    if (state->status == STATUS_WON || moves == 0)
        return state->status == STATUS_WON;
    for (int i = 0; i <= SWAPS; i++) {
        Cell cell = {i / 2 % GET47_SIZE, i / 2 / GET47_SIZE};
        Move move = i < SWAPS ? get47_swap(cell, i % 2 ? RIGHT : DOWN) : (Move){.verb = GET47_DEAL};
        State next = *state;

        if (!get47_rules.move(&next, setup, move, NULL) && can_win_within(&next, setup, moves - 1))
            return true;
    }
    return false;
}

TEST(the_get47_bot_takes_the_shortest_way)
{
    for (int seed = 1; seed <= 25; seed++) {
        Game *game = playing_start("mode get47\nseed %d", seed);
        State start = game->state;

        solve(game, NULL);
        assert_false(can_win_within(&start, &game->setup, (int)game->moves - 1));
    }
}

TEST(the_get47_bot_wins_from_far_on_either_side)
{
    static const struct {
        int target, score;
    } cases[] = {{1, 0}, {2, 0}, {999, 0}, {47, -3000}, {47, 48}, {1, 2000}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = playing_start("mode get47\nseed %d\ntarget %d", i, cases[i].target);

        game->state.score = cases[i].score;
        solve(game, NULL);
        assert_int_equal(game->state.status, STATUS_WON);
    }
}

TEST(the_get47_bot_deals_when_no_swap_is_left)
{
    const Game *game = playing_start("mode get47\nseed 1\nboard 1212121/3434343/1212121/3434343/"
                                     "1212121/3434343/1212121");

    assert_int_equal(plan_for(&game->state, &game->setup).moves[0].verb, GET47_DEAL);
}

TEST(the_diamond_bot_keeps_its_pace_and_waits_out_the_last_minute)
{
    Game *game = playing_start("mode diamond\nseed 1\nlevel 20\n1234 wait");
    MoveList moves = {0};

    solve(game, &moves);
    for (size_t i = 0; i + 1 < moves.count; i++)
        assert_int_equal(moves.items[i].time, 1234 + 400 * (i + 1));
    assert_int_equal(moves.items[moves.count - 1].verb, VERB_WAIT);
    assert_int_equal(moves.items[moves.count - 1].time, 60000);
    LIST_FREE(&moves);
}

TEST(the_diamond_bot_clears_a_lone_gem_when_there_is_nothing_else)
{
    Game *game = playing_start("mode diamond\nseed 1");

    FOR_EACH_CELL (cell, &game->state.board)
        board_set(&game->state.board, cell, (Tile)(1 + (cell.column + cell.row) % 2));
    assert_true(bot_take_turn(mode_bot(&diamond_rules), game, NULL));
    assert_int_equal(game->moves, 1);
}

TEST(the_cluster_bot_takes_a_group_that_ends_the_level)
{
    Game *game = playing_start("mode cluster\nseed 1\nboard 1111222/3434343/4343434/3434343/"
                               "4343434/3434343/2224343");

    CLUSTER(&game->state)->cleared = 96;
    assert_true(bot_take_turn(mode_bot(&cluster_rules), game, NULL));
    assert_int_equal(CLUSTER(&game->state)->level, 2);
}

TEST(bots_retire_from_games_that_they_might_never_lose)
{
    Game *game = playing_start("mode diamond\nseed 1\nkinds 4\nlevel 20");

    solve(game, NULL);
    assert_int_equal(DIAMOND(&game->state)->level, 31);
    for (int timed = 0; timed <= 1; timed++) {
        game = playing_start("mode sword\nseed 1\nendless yes\nuntimed %s", timed ? "no" : "yes");
        SWORD(&game->state)->wave = 101;
        solve(game, NULL);
        assert_int_equal(game->state.status, STATUS_OVER);
    }
}

TEST(a_sword_plan_ends_with_its_only_launch)
{
    for (int seed = 0; seed < 100; seed++) {
        Game game;

        start_anywhere(&game, &sword_rules, seed, NULL);
        if (game.state.status == STATUS_PLAYING) {
            Plan plan = plan_for(&game.state, &game.setup);

            for (int i = 0; i < plan.count; i++)
                assert_int_equal(plan.moves[i].verb == SWORD_LAUNCH, i == plan.count - 1);
        }
        game_free(&game);
    }
}

TEST(the_sword_bot_drops_its_plan_when_the_piece_locks_under_it)
{
    Game *game = playing_start("mode sword\nseed 1\nsupply 1\n10499 wait");

    assert_true(bot_take_turn(mode_bot(&sword_rules), game, NULL));
    assert_int_equal(game->state.clock, 10500);
    assert_int_equal(game->moves, 0);
    solve(game, NULL);
    assert_int_equal(game->state.status, STATUS_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_finishes_any_game_and_its_record_verifies),
        cmocka_unit_test(a_plan_is_legal_and_the_same_whatever_is_hidden),
        cmocka_unit_test(a_bot_plays_legally_on_any_board_that_a_record_may_hold),
        cmocka_unit_test(the_cluster_bot_sees_kinds_that_its_level_does_not_deal),
        cmocka_unit_test(each_bot_plays_the_same_game_everywhere),
        cmocka_unit_test(a_bot_stops_where_a_record_must),
        cmocka_unit_test(the_pipes_bot_discards_only_when_that_pays),
        cmocka_unit_test(the_get47_bot_takes_the_shortest_way),
        cmocka_unit_test(the_get47_bot_wins_from_far_on_either_side),
        cmocka_unit_test(the_get47_bot_deals_when_no_swap_is_left),
        cmocka_unit_test(the_diamond_bot_keeps_its_pace_and_waits_out_the_last_minute),
        cmocka_unit_test(the_diamond_bot_clears_a_lone_gem_when_there_is_nothing_else),
        cmocka_unit_test(the_cluster_bot_takes_a_group_that_ends_the_level),
        cmocka_unit_test(bots_retire_from_games_that_they_might_never_lose),
        cmocka_unit_test(a_sword_plan_ends_with_its_only_launch),
        cmocka_unit_test(the_sword_bot_drops_its_plan_when_the_piece_locks_under_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
