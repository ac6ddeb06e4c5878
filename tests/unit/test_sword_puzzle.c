#include <string.h>

#include "modes/sword/puzzle_search.h"
#include "playing.h"

/* `floor` is the lowest row. A square that is launched where it appears covers columns 2 and 3. */
static Game *start(const char *floor, const char *supply, int life)
{
    return playing_start("mode sword\npuzzle test\nlife %d\nsupply %s\n"
                         "board ...../...../...../...../...../...../...../...../...../%s",
                         life, supply, floor);
}

static void launch(Game *game, int pieces)
{
    while (pieces-- > 0)
        playing_moves(game, "0 launch");
}

TEST(slaying_every_foe_wins_even_with_the_last_piece)
{
    Game *game = start(".ii.m", "1111", 10);

    launch(game, 3);
    assert_int_equal(game->state.status, STATUS_PLAYING);
    launch(game, 1);
    assert_int_equal(game->state.status, STATUS_WON);
    assert_int_equal(game->turns, 4);
}

TEST(there_is_no_clock)
{
    Game *game = start(".i...", "1111", 10);

    playing_moves(game, "600000 wait");
    assert_int_equal(SWORD(&game->state)->piece.row, 0);
    assert_int_equal(SWORD(&game->state)->pieces_used, 0);
}

static void assert_dead_end(Game *game, const char *cause)
{
    assert_int_equal(game->state.status, STATUS_PLAYING);
    assert_string_equal(game_dead_end(game), cause);
    playing_refuses(game, "0 left", cause);
    playing_refuses(game, "0 launch", cause);
    playing_moves(game, "0 undo");
    assert_null(game_dead_end(game));
}

TEST(cutting_a_monk_is_a_dead_end_though_every_foe_dies)
{
    Game *game = start(".im.m", "11111", 10);

    launch(game, 4);
    assert_dead_end(game, "the sword cut the monk");
}

TEST(losing_the_last_life_is_a_dead_end)
{
    Game *game = start("....a", "111111", 1);

    launch(game, 5);
    assert_dead_end(game, "the foes took your last life");
}

TEST(using_the_last_piece_is_a_dead_end)
{
    Game *game = start("....i", "11", 10);

    launch(game, 2);
    assert_dead_end(game, "no pieces are left");
}

TEST(undo_takes_back_a_whole_piece)
{
    Game *game = start("....i", "253", 10);

    launch(game, 1);
    State before = game->state;
    playing_moves(game, "0 cw\n0 right\n0 down\n0 launch\n0 undo");
    playing_assert_same_state(&game->state, &before);
}

static void assert_flaw(const char *floor, int pieces, const char *key, const char *cause)
{
    Setup setup = start(".i...", "1", 10)->setup;
    Flaw flaw;

    for (int column = 0; column < WELL_COLUMNS; column++)
        setup.board.tiles[WELL_ROWS - 1][column] =
            (Tile)strcspn(UNIT_SYMBOLS, (char[]){floor[column], 0});
    setup.supply.count = (uint16_t)pieces;
    assert_false(setup.rules->check_setup(&setup, &flaw));
    assert_string_equal(flaw.key, key);
    assert_string_equal(flaw.cause, cause);
}

TEST(a_puzzle_needs_a_foe_and_some_pieces)
{
    assert_flaw("..m..", 3, "board", "the board has no foe to slay");
    assert_flaw("..i..", 0, "supply", "a sword puzzle needs a supply line with its pieces");
    assert_flaw("..i..", 25, "supply", "the supply has 25 pieces, but a puzzle has 24 at most");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slaying_every_foe_wins_even_with_the_last_piece),
        cmocka_unit_test(there_is_no_clock),
        cmocka_unit_test(cutting_a_monk_is_a_dead_end_though_every_foe_dies),
        cmocka_unit_test(losing_the_last_life_is_a_dead_end),
        cmocka_unit_test(using_the_last_piece_is_a_dead_end),
        cmocka_unit_test(undo_takes_back_a_whole_piece),
        cmocka_unit_test(a_puzzle_needs_a_foe_and_some_pieces),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
