#include "modes/get47/puzzle/rules.h"
#include "playing.h"

/* `rows` are the lowest three. */
static Game *start(int target, const char *rows)
{
    return playing_start(
        "mode get47\npuzzle test\ntarget %d\nboard ......./......./......./......./%s", target,
        rows);
}

TEST(tiles_fall_and_nothing_refills)
{
    Game *game = start(47, "......./12...../5535...");

    playing_moves(game, "0 swap 3 7 right");
    assert_int_equal(game->state.score, 15);
    assert_string_equal(playing_board(game),
                        "......./......./......./......./......./......./12.3...");
}

TEST(a_tile_cannot_swap_with_an_empty_cell)
{
    Game *game = start(47, "......./......./55.5...");

    playing_refuses(game, "0 swap 4 7 left", "there is no tile on that side");
    playing_refuses(game, "0 swap 3 7 right", "there is no tile there");
    assert_string_equal(game_dead_end(game), "no swap makes a run");
}

TEST(the_target_wins_even_in_the_middle_of_a_cascade)
{
    Game *game = start(15, "......./.33..../5535...");

    playing_moves(game, "0 swap 3 7 right");
    assert_int_equal(game->state.status, STATUS_WON);
    assert_int_equal(game->state.score, 15);
}

TEST(a_bare_board_is_a_dead_end_that_undo_leaves)
{
    Game *game = start(47, "......./.33..../5535...");

    playing_moves(game, "0 swap 3 7 right");
    assert_int_equal(game->state.status, STATUS_PLAYING);
    assert_int_equal(game->state.score, 24);
    assert_string_equal(game_dead_end(game), "no tiles are left");
    playing_moves(game, "0 undo");
    assert_null(game_dead_end(game));
}

static Board random_heap(Rng *rng)
{
    Board board = board_empty(GET47_SIZE, GET47_SIZE);
    int digits = 2 + rng_below(rng, GET47_DIGITS - 1);

    for (int column = 0; column < GET47_SIZE; column++)
        for (int row = rng_below(rng, GET47_SIZE + 1); row < GET47_SIZE; row++)
            board.tiles[row][column] = (Tile)(GET47_DIGITS - rng_below(rng, digits));
    return board;
}

TEST(the_search_lists_just_the_swaps_that_the_rules_allow)
{
    Setup setup;
    Rng rng = {1};

    setup_init(&setup, &get47_puzzle_rules, 0);
    for (int round = 0; round < 500; round++) {
        State state = {.board = random_heap(&rng)};
        Plan turns[SEARCH_TURNS_MAX];
        CellSet listed[DIRECTION_COUNT] = {0};
        int count = get47_search.list_turns(&state, &setup, turns);

        for (int i = 0; i < count; i++)
            cells_add(&listed[turns[i].moves[0].direction], move_cell(turns[i].moves[0]));
        FOR_EACH_CELL (cell, &state.board) {
            assert_int_equal(cells_have(&listed[RIGHT], cell),
                             get47_can_swap(&state.board, cell, RIGHT));
            assert_int_equal(cells_have(&listed[DOWN], cell),
                             get47_can_swap(&state.board, cell, DOWN));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_fall_and_nothing_refills),
        cmocka_unit_test(a_tile_cannot_swap_with_an_empty_cell),
        cmocka_unit_test(the_target_wins_even_in_the_middle_of_a_cascade),
        cmocka_unit_test(a_bare_board_is_a_dead_end_that_undo_leaves),
        cmocka_unit_test(the_search_lists_just_the_swaps_that_the_rules_allow),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
