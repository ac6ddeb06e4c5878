#include "playing.h"

#include <string.h>

static Board board_from(const char *text)
{
    int columns = (int)strcspn(text, "/");
    Board board = board_empty(columns, ((int)strlen(text) + 1) / (columns + 1));

    FOR_EACH_CELL (cell, &board) {
        char symbol = text[cell.row * (columns + 1) + cell.column];

        board_set(&board, cell, symbol == '.' ? TILE_EMPTY : (Tile)(symbol - '0'));
    }
    return board;
}

static const char *text_of(const Board *board)
{
    static char text[BOARD_TEXT_SIZE];

    board_format(board, ".123456789", text);
    return text;
}

/* Of any size, and with some gaps. */
static Board random_board(Rng *rng)
{
    int columns = 1 + rng_below(rng, BOARD_MAX_COLUMNS);
    Board board = board_empty(columns, 1 + rng_below(rng, BOARD_MAX_ROWS));

    FOR_EACH_CELL (cell, &board)
        board_set(&board, cell, (Tile)rng_below(rng, 4));
    return board;
}

static bool is_in_run(const Board *board, Cell cell, Direction along)
{
    const Direction sides[] = {along, direction_opposite(along)};
    int length = 1;

    for (int i = 0; i < COUNT_OF(sides); i++)
        for (Cell at = cell_step(cell, sides[i]);
             board_has(board, at) && board_at(board, at) == board_at(board, cell);
             at = cell_step(at, sides[i]))
            length++;
    return length >= 3 && board_at(board, cell) != TILE_EMPTY;
}

TEST(a_flood_follows_edges_and_not_corners)
{
    Board board = board_from("1121/2121/1211/1221");
    CellSet group = board_flood(&board, (Cell){0, 0});

    assert_int_equal(cells_count(&group), 3);
    board_remove(&board, &group);
    assert_string_equal(text_of(&board), "..21/2.21/1211/1221");
    assert_int_equal(board_count_empty(&board), 3);
}

TEST(runs_are_those_found_cell_by_cell)
{
    Rng rng = {1};

    for (int round = 0; round < 3000; round++) {
        Board board = random_board(&rng);
        CellSet across;
        CellSet down;
        bool found = board_runs(&board, &across, &down);
        int count = 0;

        FOR_EACH_CELL (cell, &board) {
            assert_int_equal(cells_have(&across, cell), is_in_run(&board, cell, RIGHT));
            assert_int_equal(cells_have(&down, cell), is_in_run(&board, cell, DOWN));
            count += cells_have(&across, cell) || cells_have(&down, cell);
        }

        CellSet both = cells_union(&across, &down);
        assert_int_equal(cells_count(&both), count);
        assert_int_equal(found, count > 0);
    }
}

TEST(tiles_fall_straight_down_in_their_order)
{
    Board board = board_from("12.4/.3.5/2..6/...7");

    board_fall(&board);
    assert_string_equal(text_of(&board), "...4/...5/12.6/23.7");
}

TEST(columns_refill_from_the_left_and_from_the_lowest_gap)
{
    const Supply supply = {6, {1, 2, 3, 4, 5, 6}};
    Board board = board_from(".../.9./99.");
    Dealer dealer = {0};

    board_refill(&board, &dealer, &supply, 7);
    assert_string_equal(text_of(&board), "236/195/994");
}

TEST(the_distance_fallen_leads_back_to_where_a_tile_was)
{
    const int distances[] = {2, 2, 2, 1, 0};
    Board board = board_from("1/2/3/4/5");
    CellSet removed = {0};

    cells_add(&removed, (Cell){0, 1});
    cells_add(&removed, (Cell){0, 3});
    for (int row = 0; row < board.rows; row++)
        assert_int_equal(board_fall_distance(&board, &removed, (Cell){0, row}), distances[row]);
}

TEST(no_set_has_a_cell_off_the_board)
{
    CellSet all;

    memset(&all, 0xFF, sizeof all);
    assert_true(cells_have(&all, (Cell){BOARD_MAX_COLUMNS - 1, BOARD_MAX_ROWS - 1}));
    assert_false(cells_have(&all, (Cell){-1, 0}));
    assert_false(cells_have(&all, (Cell){0, -1}));
    assert_false(cells_have(&all, (Cell){BOARD_MAX_COLUMNS, 0}));
    assert_false(cells_have(&all, (Cell){0, BOARD_MAX_ROWS}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_follows_edges_and_not_corners),
        cmocka_unit_test(runs_are_those_found_cell_by_cell),
        cmocka_unit_test(tiles_fall_straight_down_in_their_order),
        cmocka_unit_test(columns_refill_from_the_left_and_from_the_lowest_gap),
        cmocka_unit_test(the_distance_fallen_leads_back_to_where_a_tile_was),
        cmocka_unit_test(no_set_has_a_cell_off_the_board),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
