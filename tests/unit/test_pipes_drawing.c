/* Drawing and marking in a pipes puzzle: the rules, and the keys and clicks that ask for them. */
#include "playing.h"

#include <stdlib.h>
#include <string.h>

#include "modes/pipes/puzzle/edges.h"
#include "modes/pipes/puzzle/tray.h"
#include "puzzle/ladder.h"
#include "ui/play/control.h"

/* Its solution is aa4/222/597. */
#define COMB "mode pipes\npuzzle test\nboard ...x/...x/.9.x/xxxx\nsupply aa422257"

static const Grid grid = {.inside = {0, 0, 63, 31}, .size = {8, 4, -1, -1, 0, 0}};

typedef struct {
    Game *game;
    Control control;
} Hand;

static void give(Hand *hand, Input input)
{
    Game *game = hand->game;
    Plan plan =
        control_handle(&hand->control, mode_view(game->setup.rules), &game->state, &grid, &input);

    for (int i = 0; i < plan.count && game->state.status == STATUS_PLAYING; i++)
        assert_null(game_play(game, plan.moves[i], NULL));
}

static void type(Hand *hand, const char *keys)
{
    Keymap map;

    keymap_reset(&map);
    for (; *keys; keys++) {
        Action action = keymap_action(&map, (Key)*keys);

        if (action == ACTION_UNDO)
            playing_moves(hand->game, "0 undo");
        give(hand,
             (Input){.kind = INPUT_KEY, .key = (Key)*keys, .action = action, .item = NO_ITEM});
    }
}

/* Columns and rows count from 1, and `across` is from the middle of the cell. */
static void point(Hand *hand, InputKind kind, int column, int row, int across)
{
    give(hand, (Input){.kind = kind,
                       .x = grid_center_x(&grid, column - 1) + across,
                       .y = grid_center_y(&grid, row - 1),
                       .action = ACTION_NONE,
                       .item = NO_ITEM});
}

static void click(Hand *hand, int column, int row, int across)
{
    point(hand, INPUT_PRESS, column, row, across);
    point(hand, INPUT_RELEASE, column, row, across);
}

static Edge edge(const Game *game, int column, int row, Direction side)
{
    return edge_at(&game->state, (Cell){column - 1, row - 1}, side);
}

TEST(drawing_lays_the_pipe_that_joins_a_cells_open_sides)
{
    Game *game = playing_start(COMB);

    playing_moves(game, "0 draw 1 1 down");
    assert_string_equal(playing_board(game), "4..x/...x/.9.x/xxxx");
    playing_moves(game, "0 draw 1 2 down");
    assert_string_equal(playing_board(game), "4..x/2..x/59.x/xxxx");
    playing_moves(game, "0 draw 2 1 left");
    assert_string_equal(playing_board(game), "a..x/2..x/59.x/xxxx");
    playing_moves(game, "0 undo");
    assert_string_equal(playing_board(game), "4..x/2..x/59.x/xxxx");
    playing_refuses(game, "0 draw 1 1 up", "no pipe can run there");
    playing_refuses(game, "0 draw 3 1 right", "no pipe can run there");
    playing_refuses(game, "0 draw 2 3 down", "no pipe can run there");
}

TEST(a_shape_that_the_tray_lacks_waits_as_marks)
{
    Game *game = playing_start(COMB);

    playing_moves(game, "0 draw 1 1 down\n0 draw 2 1 right\n0 draw 3 1 down");
    assert_string_equal(playing_board(game), "4..x/...x/.9.x/xxxx");
    assert_int_equal(edge(game, 3, 2, UP), EDGE_OPEN);
    playing_moves(game, "0 draw 1 1 right");
    assert_string_equal(playing_board(game), "a.4x/...x/.9.x/xxxx");
    playing_moves(game, "0 lift 3 1");
    assert_int_equal(edge(game, 3, 2, UP), EDGE_UNKNOWN);
}

TEST(a_mark_is_no_move_but_is_undone_and_restarted)
{
    Game *game = playing_start(COMB);

    playing_moves(game, "0 shut 1 2 right\n0 restart");
    assert_int_equal(edge(game, 2, 2, LEFT), EDGE_UNKNOWN);
    playing_moves(game, "0 undo\n0 put 3 1 4\n0 open 1 1 down\n0 erase 2 2 left\n0 undo");
    assert_int_equal(edge(game, 2, 2, LEFT), EDGE_SHUT);
    assert_int_equal(edge(game, 1, 2, UP), EDGE_OPEN);
    assert_int_equal(game->moves, 1);
    assert_int_equal(game->turns, 1);
    playing_moves(game, "0 undo");
    assert_string_equal(playing_board(game), "..4x/...x/.9.x/xxxx");
    playing_moves(game, "0 put 1 2 2\n0 lift 1 2");
    assert_int_equal(edge(game, 2, 2, LEFT), EDGE_SHUT);
    playing_refuses(game, "0 shut 2 2 down", "a mark goes between two empty cells");
    playing_refuses(game, "0 open 1 1 up", "a mark goes between two empty cells");
}

TEST(a_cell_offers_only_what_fits_its_neighbours_and_marks)
{
    Hand hand = {.game = playing_start(COMB)};
    const State *state = &hand.game->state;
    char offered[5] = "";

    for (int i = 0; i < 4; i++) {
        offered[i] = pipes_rules.symbols[tray_in_hand(state, &hand.control)];
        type(&hand, "x");
    }
    assert_string_equal(offered, "4a4a");
    type(&hand, "mlml");
    assert_int_equal(edge(hand.game, 1, 1, RIGHT), EDGE_OPEN);
    assert_int_equal(tray_next(state, (Cell){0, 0}, 10, 1), 10);
    type(&hand, "mj ");
    assert_int_equal(tray_in_hand(state, &hand.control), TILE_EMPTY);
    assert_int_equal(hand.game->moves, 0);
}

TEST(the_arrows_draw_while_the_pen_is_down_or_with_shift)
{
    Hand hand = {.game = playing_start(COMB)};

    type(&hand, "fjju");
    assert_string_equal(playing_board(hand.game), "4..x/...x/.9.x/xxxx");
    type(&hand, "jll32jfkk");
    assert_string_equal(playing_board(hand.game), "4..x/2..x/597x/xxxx");
    give(&hand,
         (Input){.kind = INPUT_KEY, .key = DOWN_KEY, .action = ACTION_DOWN, .is_shifted = true});
    assert_string_equal(playing_board(hand.game), "4..x/2.2x/597x/xxxx");
}

TEST(a_drag_fills_in_what_it_skips_and_is_taken_back_by_going_back)
{
    Hand hand = {.game = playing_start(COMB)};

    point(&hand, INPUT_PRESS, 1, 1, 0);
    point(&hand, INPUT_DRAG, 2, 1, -3);
    assert_int_equal(hand.game->moves, 0);
    point(&hand, INPUT_DRAG, 1, 3, 0);
    assert_string_equal(playing_board(hand.game), "4..x/2..x/59.x/xxxx");
    point(&hand, INPUT_DRAG, 1, 2, 0);
    point(&hand, INPUT_RELEASE, 1, 2, 0);
    assert_string_equal(playing_board(hand.game), "4..x/...x/.9.x/xxxx");
}

TEST(a_click_lays_or_lifts_in_a_cell_and_marks_between_two)
{
    Hand hand = {.game = playing_start(COMB)};

    for (int i = 1; i <= EDGE_KINDS; i++) {
        click(&hand, 1, 2, 4);
        assert_int_equal(edge(hand.game, 2, 2, LEFT), i % EDGE_KINDS);
    }
    click(&hand, 1, 3, 0);
    click(&hand, 2, 1, 0); /* it offers two pipes, so the first click only goes there */
    assert_string_equal(playing_board(hand.game), "...x/...x/59.x/xxxx");
    click(&hand, 2, 1, 0);
    click(&hand, 1, 3, 0);
    assert_string_equal(playing_board(hand.game), ".4.x/...x/.9.x/xxxx");
}

static Board start_ladder_puzzle(int number, Game *game)
{
    Setup setup;

    assert_true(ladder_puzzle(&pipes_rules, number, &setup));
    game_start(game, &setup);

    Budget budget = mode_puzzles(setup.rules)->budget;
    Solution solution = puzzle_solve(&game->state, &setup, &budget);
    Board solved = setup.board;

    for (size_t i = 0; i < solution.moves.count; i++)
        board_set(&solved, move_cell(solution.moves.items[i]), solution.moves.items[i].tile);
    LIST_FREE(&solution.moves);
    return solved;
}

/* The keys that go to a cell, step to a pipe and lay it. */
static Label keys_to_lay(const Hand *hand, Cell cell, Tile pipe)
{
    int across = cell.column - hand->control.cursor.column,
        down = cell.row - hand->control.cursor.row;
    Label keys = {""}, steps[2] = {{""}, {""}};

    if (abs(across) + abs(down) > 1)
        text_format(keys.text, sizeof keys.text, "%d%d", cell.column + 1, cell.row + 1);
    else if (across || down)
        keys.text[0] = (across ? "h l" : "k j")[1 + across + down];
    for (int way = 0; way < 2; way++) {
        Hand trial = *hand;

        type(&trial, keys.text);
        for (int i = 0; tray_in_hand(&hand->game->state, &trial.control) != pipe; i++) {
            assert_true(i < PIPE_KINDS);
            steps[way].text[i] = "xz"[way];
            type(&trial, &steps[way].text[i]);
        }
    }
    text_append(keys.text, sizeof keys.text, "%s ",
                steps[strlen(steps[1].text) < strlen(steps[0].text)].text);
    return keys;
}

/* The player always lays next the pipe that takes the fewest keys. */
TEST(a_known_solution_takes_at_most_three_keys_a_pipe)
{
    for (int number = 1; number <= LADDER_LENGTH; number++) {
        Game game;
        Board solved = start_ladder_puzzle(number, &game);
        Hand hand = {.game = &game};
        int count = 0;

        while (board_count_empty(&game.state.board) > 0) {
            Label best = {""};

            FOR_EACH_CELL (cell, &solved) {
                if (board_at(&game.state.board, cell) != TILE_EMPTY)
                    continue;

                Label keys = keys_to_lay(&hand, cell, board_at(&solved, cell));
                if (!*best.text || strlen(keys.text) < strlen(best.text))
                    best = keys;
            }
            type(&hand, best.text);
            count += (int)strlen(best.text);
        }
        assert_int_equal(game.state.status, STATUS_WON);
        assert_in_range(count, 1, 3 * game.setup.supply.count);
        game_free(&game);
    }
}

TEST(drawing_a_solutions_joints_in_any_order_wins)
{
    for (int number = 1; number <= LADDER_LENGTH; number++) {
        Game game;
        Board solved = start_ladder_puzzle(number, &game);
        Rng rng = {(uint64_t)number};
        Move joints[2 * BOARD_MAX_CELLS];
        int count = 0;

        FOR_EACH_CELL (cell, &solved) {
            for (Direction side = RIGHT; side <= DOWN; side += DOWN - RIGHT) {
                joints[count] = move_at(PIPES_DRAW, cell);
                joints[count].direction = (uint8_t)side;
                count += pipes_joined(&solved, cell, side);
            }
        }
        while (count > 0 && game.state.status == STATUS_PLAYING) {
            Move *joint = &joints[rng_below(&rng, count--)];

            assert_null(game_play(&game, *joint, NULL));
            *joint = joints[count];
        }
        assert_int_equal(game.state.status, STATUS_WON);
        game_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_lays_the_pipe_that_joins_a_cells_open_sides),
        cmocka_unit_test(a_shape_that_the_tray_lacks_waits_as_marks),
        cmocka_unit_test(a_mark_is_no_move_but_is_undone_and_restarted),
        cmocka_unit_test(a_cell_offers_only_what_fits_its_neighbours_and_marks),
        cmocka_unit_test(the_arrows_draw_while_the_pen_is_down_or_with_shift),
        cmocka_unit_test(a_drag_fills_in_what_it_skips_and_is_taken_back_by_going_back),
        cmocka_unit_test(a_click_lays_or_lifts_in_a_cell_and_marks_between_two),
        cmocka_unit_test(a_known_solution_takes_at_most_three_keys_a_pipe),
        cmocka_unit_test(drawing_a_solutions_joints_in_any_order_wins),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
