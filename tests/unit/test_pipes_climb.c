#include "playing.h"

#include "modes/pipes/climb/levels.h"
#include "modes/pipes/climb/rules.h"
#include "ui/view/view.h"

#define ONE_TAP "...l/..../..../...."

/* The boon is held from the start, and a tool has one use. */
static Game *climb_with(const char *board, const char *supply, PipesBoon boon)
{
    Game *game = playing_start("mode pipes\nclimb yes\nseed 1\nboard %s\nsupply %s", board, supply);

    if (boon < PIPES_BOON_COUNT)
        game->state.climb.held[boon] = 1;
    if ((int)boon < PIPES_FIRST_TOOLS)
        game->state.climb.uses[boon] = 1;
    return game;
}

static Game *climb_on(const char *board, const char *supply)
{
    return climb_with(board, supply, PIPES_BOON_COUNT);
}

/* Begins `level` with 5 discards, and with `boon` taken as if it were on offer. */
static Game *level_with(int level, PipesBoon boon)
{
    Game *game = climb_on("11.l/..../..../....", "1");

    playing_moves(game, "0 place 3 1");
    game->state.climb.level = (uint16_t)(level - 1);
    game->state.climb.offer[0] = (uint8_t)boon;
    playing_moves(game, "0 boon %s", game->setup.rules->climb->boons[boon].name);
    return game;
}

static int count_tiles(const Board *board, Tile tile)
{
    int count = 0;

    FOR_EACH_CELL (cell, board)
        count += board_at(board, cell) == tile;
    return count;
}

TEST(the_last_tap_ends_the_level_which_multiplies_the_pay)
{
    Game *game = climb_on(ONE_TAP, "1211");

    game->state.climb.level = 3;
    playing_moves(game, "0 place 1 1\n0 place 4 4\n0 place 2 1");
    assert_false(climb_is_choosing(&game->state));
    playing_moves(game, "0 place 3 1");
    assert_true(climb_is_choosing(&game->state));
    assert_int_equal(game->state.score, 240);
    assert_int_equal(PIPES_CLIMB(&game->state)->discards, 5);
}

TEST(cutting_off_a_tap_ends_the_climb)
{
    Game *game = climb_on(ONE_TAP, "12");

    playing_moves(game, "0 place 1 1\n0 place 3 1");
    assert_int_equal(game->state.status, STATUS_OVER);
    assert_int_equal(game->state.score, 10);
}

TEST(discards_run_out_and_have_a_limit)
{
    Game *game = climb_on(ONE_TAP, "1");

    playing_moves(game, "0 discard\n0 discard\n0 discard\n0 discard");
    playing_refuses(game, "0 discard", "no discards are left");

    game = climb_on("11.l/..../..../....", "1");
    PIPES_CLIMB(&game->state)->discards = 9;
    playing_moves(game, "0 place 3 1");
    assert_int_equal(PIPES_CLIMB(&game->state)->discards, 9);
}

TEST(without_boons_only_gaps_take_pipes)
{
    Game *game = climb_on("1..l/x.../..../...s", "1");

    playing_refuses(game, "0 place 1 1", "that cell already has a pipe");
    playing_refuses(game, "0 place 1 2", "that cell has a rock");
    playing_refuses(game, "0 place 4 1", "that cell has a tap");
    playing_refuses(game, "0 place 4 4", "that cell has the spring");
    playing_refuses(game, "0 turn", "it takes a boon to rotate a pipe");
    playing_refuses(game, "0 hold", "it takes a boon to hold a pipe");
}

TEST(one_use_turns_a_pipe_any_way)
{
    Game *game = climb_with(ONE_TAP, "41", PIPES_BOON_TURN);

    playing_moves(game, "0 turn\n0 turn\n0 place 2 2");
    assert_string_equal(playing_board(game), "...l/.5../..../....");
    playing_refuses(game, "0 turn", "no more pipes rotate in this level");
}

static int count_moves_asked(Control *control, Game *game, Gesture gesture)
{
    Plan plan = {0};

    mode_view(game->setup.rules)->handle(control, &game->state, &gesture, &plan);
    for (int i = 0; i < plan.count; i++)
        assert_null(game_play(game, plan.moves[i], NULL));
    return plan.count;
}

TEST(a_pipe_that_would_end_the_climb_takes_a_second_press)
{
    Game *game = climb_on(ONE_TAP, "2");
    Control control = {0};

    assert_int_equal(count_moves_asked(&control, game, (Gesture){.action = ACTION_SELECT}), 0);
    assert_int_equal(count_moves_asked(&control, game, (Gesture){.action = ACTION_SELECT}), 1);
    assert_int_equal(game->state.status, STATUS_OVER);
}

TEST(a_key_or_click_that_comes_twice_replaces_nothing)
{
    static const Gesture presses[] = {{.action = ACTION_SELECT},
                                      {GESTURE_PRESS, .is_on_board = true, .item = NO_ITEM}};
    static const Gesture release = {GESTURE_RELEASE, .is_on_board = true, .item = NO_ITEM};

    for (int i = 0; i < COUNT_OF(presses); i++) {
        Game *game = climb_with(ONE_TAP, "3133", PIPES_BOON_REPLACE);
        Control control = {0};

        for (int press = 1; press <= 3; press++) {
            assert_int_equal(count_moves_asked(&control, game, presses[i]), press != 2);
            assert_int_equal(count_moves_asked(&control, game, release), 0);
            assert_int_equal(game->state.climb.uses[PIPES_BOON_REPLACE], press < 3);
        }
    }
}

TEST(replace_can_save_a_tap_that_is_cut_off)
{
    Game *game = climb_with("11.l/..../..../....", "21", PIPES_BOON_REPLACE);

    playing_moves(game, "0 place 3 1\n0 place 3 1");
    assert_true(climb_is_choosing(&game->state));

    game = climb_with("11.l/..../..../....", "22", PIPES_BOON_REPLACE);
    playing_moves(game, "0 place 3 1\n0 place 3 1");
    assert_int_equal(game->state.status, STATUS_OVER);
}

TEST(a_drill_lays_a_pipe_on_a_rock)
{
    Game *game = climb_with(".x.l/..../..../x...", "11", PIPES_BOON_DRILL);

    playing_moves(game, "0 place 2 1");
    assert_string_equal(playing_board(game), ".1.l/..../..../x...");
    playing_refuses(game, "0 place 1 4", "that cell has a rock");
}

TEST(hold_keeps_a_pipe_and_swaps_with_it)
{
    Game *game = climb_with(ONE_TAP, "4567", PIPES_BOON_HOLD);

    playing_moves(game, "0 hold\n0 place 1 4\n0 hold\n0 place 2 4\n0 hold\n0 place 3 4");
    assert_string_equal(playing_board(game), "...l/..../..../546.");
}

TEST(a_level_opens_with_what_its_boons_bring)
{
    assert_int_equal(PIPES_CLIMB(&level_with(9, PIPES_BOON_CROSS)->state)->queue[0], PIPES_CROSS);
    assert_int_equal(count_tiles(&level_with(2, PIPES_BOON_SPRING)->state.board, PIPES_SPRING), 1);
    assert_int_equal(count_tiles(&level_with(2, PIPES_BOON_FUNNEL)->state.board, PIPES_FUNNEL), 1);
    assert_int_equal(PIPES_CLIMB(&level_with(2, PIPES_BOON_SPARES)->state)->discards, 7);
    assert_int_equal(level_with(2, PIPES_BOON_DRILL)->state.climb.uses[PIPES_BOON_DRILL], 2);
}

TEST(from_level_ten_nothing_is_renewed)
{
    assert_int_equal(PIPES_CLIMB(&level_with(9, PIPES_BOON_SPARES)->state)->discards, 7);
    assert_int_equal(PIPES_CLIMB(&level_with(10, PIPES_BOON_SPARES)->state)->discards, 5);
    assert_int_equal(level_with(10, PIPES_BOON_DRILL)->state.climb.uses[PIPES_BOON_DRILL], 0);
}

TEST(a_spring_feeds_a_tap_through_a_funnel)
{
    Game *game = climb_on("..../..../..../s.fl", "1");

    playing_moves(game, "0 place 2 4");
    assert_int_equal(game->state.score, 110);
    assert_int_equal(pipes_flow(&game->state.board).count, 4);
}

TEST(a_wet_loop_pays_and_earns_discards)
{
    Game *game = climb_with("aa.l/57../..64/..57", "1", PIPES_BOON_LOOPS);

    playing_moves(game, "0 place 3 1");
    assert_int_equal(game->state.score, 350);
    assert_int_equal(PIPES_CLIMB(&game->state)->discards, 7);
}

TEST(tidy_doubles_the_pay_unless_a_pipe_of_the_players_is_dry)
{
    Game *game = climb_with("11.l/..../..../2...", "11", PIPES_BOON_TIDY);

    playing_moves(game, "0 place 3 1");
    assert_int_equal(game->state.score, 160);
    assert_int_equal(PIPES_CLIMB(&game->state)->discards, 7);

    game = climb_with("11.l/..../..../2...", "11", PIPES_BOON_TIDY);
    playing_moves(game, "0 place 4 4\n0 place 3 1");
    assert_int_equal(game->state.score, 80);
}

/* Puts each pipe as it comes on a gap where the level's solution has its like. */
static void play_solution(Game *game)
{
    Site site = pipes_site(&game->state, game->setup.seed);
    PipesLayout layout = layout_of(&game->state.board);

    assert_true(layout.taps & ~layout_wet(&layout));
    while (!climb_is_choosing(&game->state)) {
        Cell home = {-1, -1};

        FOR_EACH_CELL (cell, &site.solved)
            if (board_at(&game->state.board, cell) == TILE_EMPTY &&
                board_at(&site.solved, cell) == PIPES_CLIMB(&game->state)->queue[0])
                home = cell;
        assert_true(board_has(&site.solved, home));
        assert_null(
            game->setup.rules->move(&game->state, &game->setup, move_at(PIPES_PLACE, home), NULL));
        assert_int_equal(game->state.status, STATUS_PLAYING);
    }
}

TEST(every_level_can_be_solved_with_its_own_pipes)
{
    for (int seed = 1; seed <= 100; seed++) {
        Game *game = playing_start("mode pipes\nclimb yes\nseed %d", seed);
        ClimbState *progress = &game->state.climb;

        while (progress->level <= 10) {
            play_solution(game);
            progress->held[PIPES_BOON_SPRING] = seed % 2;
            progress->held[PIPES_BOON_FUNNEL] = seed % 3 == 0;
            progress->is_level_complete = false;
            progress->level++;
            game->setup.rules->climb->begin_level(&game->state, &game->setup, NULL);
        }
    }
}

/* Too few seeds make such boards for any packed game to have one. */
TEST(a_lone_leaf_takes_a_rock_and_the_first_spare_cells_can_take_the_spring)
{
    static const Cell gaps[][3] = {{{3, 0}, {0, 1}, {1, 1}}, {{1, 0}, {3, 0}, {0, 1}}};
    Site site = site_make(&(SitePlan){.columns = 4, .rows = 1, .taps = 1, .rocks = 1}, &(Rng){1});

    assert_int_equal(board_at(&site.opening, (Cell){3, 0}), PIPES_ROCK);
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        site.opening = board_empty(4, 2);
        FOR_EACH_CELL (cell, &site.opening)
            board_set(&site.opening, cell, PIPES_ROCK);
        for (int j = 0; j < COUNT_OF(gaps[i]); j++)
            board_set(&site.opening, gaps[i][j], TILE_EMPTY);
        site.solved = site.opening;
        site_add_spring(&site);
        assert_int_equal(board_at(&site.opening, (Cell){3, 0}), PIPES_SPRING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_tap_ends_the_level_which_multiplies_the_pay),
        cmocka_unit_test(cutting_off_a_tap_ends_the_climb),
        cmocka_unit_test(discards_run_out_and_have_a_limit),
        cmocka_unit_test(without_boons_only_gaps_take_pipes),
        cmocka_unit_test(one_use_turns_a_pipe_any_way),
        cmocka_unit_test(a_pipe_that_would_end_the_climb_takes_a_second_press),
        cmocka_unit_test(a_key_or_click_that_comes_twice_replaces_nothing),
        cmocka_unit_test(replace_can_save_a_tap_that_is_cut_off),
        cmocka_unit_test(a_drill_lays_a_pipe_on_a_rock),
        cmocka_unit_test(hold_keeps_a_pipe_and_swaps_with_it),
        cmocka_unit_test(a_level_opens_with_what_its_boons_bring),
        cmocka_unit_test(from_level_ten_nothing_is_renewed),
        cmocka_unit_test(a_spring_feeds_a_tap_through_a_funnel),
        cmocka_unit_test(a_wet_loop_pays_and_earns_discards),
        cmocka_unit_test(tidy_doubles_the_pay_unless_a_pipe_of_the_players_is_dry),
        cmocka_unit_test(every_level_can_be_solved_with_its_own_pipes),
        cmocka_unit_test(a_lone_leaf_takes_a_rock_and_the_first_spare_cells_can_take_the_spring),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
