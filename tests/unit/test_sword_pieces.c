/* sword's pieces: their shapes, their bags, and how they move by hand and by gravity. */
#include "playing.h"

#include <string.h>

#include "modes/sword/rules.h"

#define UNTIMED "mode sword\nseed 1\nuntimed yes\n"
#define TIMED "mode sword\nseed 1\n"

static const char *shape_of(const Piece *piece)
{
    static char text[BOARD_TEXT_SIZE];
    Board box = board_empty(piece->width, piece->height);
    Piece at_corner = *piece;

    at_corner.column = at_corner.row = 0;
    piece_stamp(&at_corner, &box);
    board_format(&box, "012", text);
    return text;
}

TEST(each_piece_has_its_shape_and_appears_at_2_1)
{
    static const char *const shapes[] = {"11/22",   "10/22/01", "012/210", "122/010",
                                         "100/221", "210/012",  "001/122"};

    for (int i = 0; i < COUNT_OF(shapes); i++) {
        const Piece *piece =
            &SWORD(&playing_start(UNTIMED "mirrors yes\nsupply %d", i + 1)->state)->piece;

        assert_string_equal(shape_of(piece), shapes[i]);
        assert_int_equal(piece->column, 1);
        assert_int_equal(piece->row, 0);
    }
}

TEST(pieces_come_in_bags_of_one_of_each)
{
    for (int seed = 0; seed < 40; seed++) {
        int kinds = seed % 2 ? 7 : 5;
        Game *game =
            playing_start("mode sword\nseed %d\nmirrors %s", seed, kinds == 7 ? "yes" : "no");
        Sword *sword = SWORD(&game->state);
        unsigned seen = 0;

        /* The first piece is in play, so the previews begin with the second. */
        for (int dealt = 1; dealt < 5 * kinds; dealt++) {
            Tile kind = sword->next[0];
            Tile after = sword->next[1];
            Piece expected = piece_new(kind);

            seen = dealt % kinds == 0 ? 0 : seen;
            assert_in_range(kind, 1, kinds);
            assert_false(seen >> kind & 1);
            seen |= 1U << kind;
            sword->life = 10;
            playing_moves(game, "0 launch");
            assert_memory_equal(&sword->piece, &expected, sizeof expected);
            assert_int_equal(sword->next[0], after);
        }
    }
}

TEST(a_turn_keeps_the_corner_of_the_box)
{
    static const char *const clockwise[] = {"21/20/10", "122/001", "01/02/12", "100/221"};
    Game *game = playing_start(UNTIMED "supply 5");
    const Piece *piece = &SWORD(&game->state)->piece;

    for (int i = 0; i < COUNT_OF(clockwise); i++) {
        playing_moves(game, "0 cw");
        assert_string_equal(shape_of(piece), clockwise[i]);
        assert_int_equal(piece->column, 1);
        assert_int_equal(piece->row, 0);
    }
    for (int i = COUNT_OF(clockwise) - 2; i >= 0; i--) {
        playing_moves(game, "0 ccw");
        assert_string_equal(shape_of(piece), clockwise[i]);
    }
}

TEST(a_blocked_turn_tries_its_shifts_in_order)
{
    /* Each block shuts out the shift before it, and none of those after. */
    static const struct {
        Cell block, shift;
    } steps[] = {{{4, 9}, {0, 0}},  {{1, 5}, {-1, 0}},  {{0, 6}, {1, 0}},
                 {{2, 6}, {0, -1}}, {{2, 3}, {-1, -1}}, {{0, 3}, {0, 0}}};
    Board well = board_empty(WELL_COLUMNS, WELL_ROWS);

    for (int i = 0; i < COUNT_OF(steps); i++) {
        Piece piece = piece_new(5);

        piece.row = 4;
        /* The block that shuts out staying put would also shut out going up, so it moves. */
        if (i == 3) {
            board_set(&well, steps[1].block, TILE_EMPTY);
            board_set(&well, (Cell){1, 6}, BLOCK_STEEL);
        }
        board_set(&well, steps[i].block, BLOCK_STEEL);
        assert_int_equal(piece_turn(&piece, &well, true), i + 1 < COUNT_OF(steps));
        assert_int_equal(piece.column, 1 + steps[i].shift.column);
        assert_int_equal(piece.row, 4 + steps[i].shift.row);
    }
}

TEST(walls_floor_and_blocks_stop_a_piece)
{
    static const char cause[] = "the piece does not fit there";
    Game *game = playing_start(UNTIMED "supply 11\n0 left");

    playing_refuses(game, "0 left", cause);
    playing_moves(game, "0 launch\n0 right\n0 right");
    playing_refuses(game, "0 right", cause);
    for (int row = 0; row < 8; row++)
        playing_moves(game, "0 down");
    playing_refuses(game, "0 down", cause);
    playing_moves(game, "0 left");
    playing_refuses(game, "0 left", cause);
}

TEST(without_gravity_only_launch_locks)
{
    Game *game = playing_start(UNTIMED "supply 1");

    for (int row = 0; row < 8; row++)
        playing_moves(game, "0 down");
    playing_moves(game, "3000000 wait");
    assert_int_equal(SWORD(&game->state)->pieces_used, 0);
    playing_moves(game, "3000000 launch");
    assert_non_null(strstr(playing_board(game), "...../.11../.22.."));
}

TEST(the_first_fall_comes_one_interval_after_the_hover)
{
    static const struct {
        int wave, interval;
    } waves[] = {{1, 1000}, {2, 950}, {14, 350}, {15, 300}, {16, 300}, {40, 300}};

    for (int i = 0; i < COUNT_OF(waves); i++) {
        Game *game = playing_start(TIMED);
        Sword *sword = SWORD(&game->state);

        sword->wave = waves[i].wave;
        for (int row = 1; row <= 3; row++) {
            playing_moves(game, "%d wait", 2000 + row * waves[i].interval - 1);
            assert_int_equal(sword->piece.row, row - 1);
            playing_moves(game, "%d wait", 2000 + row * waves[i].interval);
            assert_int_equal(sword->piece.row, row);
        }
    }
}

TEST(down_ends_the_hover_and_later_keys_leave_the_beat)
{
    Game *game = playing_start(TIMED "100 left\n200 cw");

    assert_int_equal(game_deadline(game), 3000);
    playing_moves(game, "300 down");
    assert_int_equal(game_deadline(game), 1300);
    playing_moves(game, "900 down\n1000 right");
    assert_int_equal(game_deadline(game), 1300);
    playing_moves(game, "1300 down");
    assert_int_equal(SWORD(&game->state)->piece.row, 4);
    assert_int_equal(game_deadline(game), 2300);
}

TEST(a_piece_locks_after_half_a_second_of_rest_however_it_slides)
{
    Game *game = playing_start(TIMED "supply 1\n10100 left\n10300 right\n10499 right");

    assert_int_equal(SWORD(&game->state)->pieces_used, 0);
    playing_moves(game, "10500 wait");
    assert_int_equal(playing_event(SWORD_LOCKED)->state.clock, 10500);
    assert_int_equal(game_deadline(game), 13500);
}

TEST(rest_during_the_hover_does_not_count)
{
    Game *game = playing_start(TIMED "supply 2");

    game->state.board.tiles[3][2] = BLOCK_STEEL;
    assert_int_equal(game_deadline(game), 2500);
    playing_moves(game, "1000 left\n1500 right");
    assert_int_equal(game_deadline(game), 2500);
}

/* Gravity as the manual gives it, a millisecond at a time. */
typedef struct {
    Piece piece;
    int hover_left, since_fall, rested;
} Model;

/* Returns whether the piece locks. */
static bool pass_millisecond(Model *model, const Board *well, int interval)
{
    if (model->hover_left > 0) {
        model->hover_left--;
        return false;
    }
    if (piece_rests(&model->piece, well) && ++model->rested == 500)
        return true;
    if (++model->since_fall == interval) {
        model->since_fall = 0;
        piece_shift(&model->piece, well, 0, 1);
    }
    return false;
}

static void follow_one_piece(Game *game, Rng *rng)
{
    const Sword *sword = SWORD(&game->state);
    Board well = game->state.board;
    Model model = {.piece = sword->piece, .hover_left = 2000};
    int interval = max_int(300, 1000 - 50 * (sword->wave - 1));
    PlayTime now = game->state.clock + 1;

    for (; !pass_millisecond(&model, &well, interval); now++) {
        /* Keys come at round times, so that many fall on a beat. */
        if (now % 50 != 0 || rng_below(rng, 3) > 0)
            continue;

        Move move = {.time = now, .verb = (uint8_t)(SWORD_LEFT + rng_below(rng, 5))};
        bool fits = sword_steer(&model.piece, &well, move.verb);

        assert_int_equal(game_play(game, move, NULL) == NULL, fits);
        if (fits)
            assert_memory_equal(&sword->piece, &model.piece, sizeof model.piece);
        if (fits && move.verb == SWORD_DOWN)
            model.hover_left = 0;
    }
    playing_moves(game, "%u wait", (unsigned)now);
    piece_stamp(&model.piece, &well);
    assert_int_equal(playing_event(SWORD_LOCKED)->state.clock, now);
    assert_memory_equal(&playing_event(SWORD_LOCKED)->state.board, &well, sizeof well);
}

TEST(the_clock_agrees_with_a_model_that_counts_milliseconds)
{
    Rng rng = {1};

    for (int seed = 0; seed < 20; seed++) {
        Game *game = playing_start("mode sword\nseed %d\nlife 30\nmirrors yes\nendless yes", seed);

        SWORD(&game->state)->wave = 1 + seed;
        for (int piece = 0; piece < 15; piece++)
            follow_one_piece(game, &rng);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_piece_has_its_shape_and_appears_at_2_1),
        cmocka_unit_test(pieces_come_in_bags_of_one_of_each),
        cmocka_unit_test(a_turn_keeps_the_corner_of_the_box),
        cmocka_unit_test(a_blocked_turn_tries_its_shifts_in_order),
        cmocka_unit_test(walls_floor_and_blocks_stop_a_piece),
        cmocka_unit_test(without_gravity_only_launch_locks),
        cmocka_unit_test(the_first_fall_comes_one_interval_after_the_hover),
        cmocka_unit_test(down_ends_the_hover_and_later_keys_leave_the_beat),
        cmocka_unit_test(a_piece_locks_after_half_a_second_of_rest_however_it_slides),
        cmocka_unit_test(rest_during_the_hover_does_not_count),
        cmocka_unit_test(the_clock_agrees_with_a_model_that_counts_milliseconds),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
