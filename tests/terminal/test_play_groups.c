/* diamond and cluster, in which a move clears a group. */
#include <string.h>

#include "modes/cluster/rules.h"
#include "modes/diamond/rules.h"
#include "terminal/play_hand.h"

/* A lone gem at 1 8, and six at 5 5. */
#define GEMS "seed 1\nboard 12345671/31156712/56123434/72345256/34522271/45672213/67134545/12456767"

/* Eight tiles at 1 1, and one alone at 5 1. */
#define TILES "seed 1\nboard 1111342/1111423/3332134/1114342/1112434/1123222/2344222"

static Sitting *start_diamond(const Sandbox *box, const char *lines)
{
    Sitting *sitting = play_resume(box, play_record("diamond", lines), "");

    pty_send(sitting->pty, " ");
    play_wait_board(sitting);
    return sitting;
}

static int group_size(const Sitting *sitting, Cell cell)
{
    CellSet group = board_flood(&sitting->game.state.board, cell);

    return cells_count(&group);
}

static void each_kind_of_gem_has_its_own_colour_and_shape(void **state)
{
    Sitting *sitting = start_diamond(*state, GEMS);

    pty_send(sitting->pty, "lllllll");
    for (int kind = 0; kind < TILE_INKS; kind++) {
        play_wait_tint(sitting, (Cell){kind, 0}, (Ink)(INK_TILE + kind));
        play_wait_glyph(sitting, (Cell){kind, 0}, u"◆◎≡▲▼■×"[kind]);
    }
}

static void a_group_is_previewed_then_praised(void **state)
{
    Sitting *sitting = start_diamond(*state, GEMS);

    assert_int_equal(group_size(sitting, (Cell){4, 4}), 6);
    pty_wait_for(sitting->pty, "A lone gem would drain the meter");
    play_press(sitting->pty, "lllljjjj", "These 6 would add 80 to the meter");
    sitting->control.cursor = (Cell){4, 4};
    play_move(sitting, move_at(VERB_OWN, (Cell){4, 4}), BY_ARROWS);
    play_wait_ink(sitting->pty, "Awesome! +300", INK_GOOD);
    play_wait_board(sitting);
    play_wait_figure(sitting->pty, "meter", 80);
    play_wait_figure(sitting->pty, "score", 300);

    play_move(sitting, move_at(VERB_OWN, (Cell){0, 7}), BY_DIGITS);
    play_wait_ink(sitting->pty, "A lone gem", INK_BAD);
    play_wait_figure(sitting->pty, "meter", 50);
}

static void an_aim_that_is_cancelled_or_off_the_board_clears_nothing(void **state)
{
    Sitting *sitting = start_diamond(*state, GEMS);

    pty_send(sitting->pty, "90393" PTY_LEFT);
    play_move(sitting, move_at(VERB_OWN, (Cell){1, 1}), BY_DIGITS);
    assert_non_null(strstr(play_saved_text(sitting), "clear 2 2"));
}

static void a_full_meter_brings_the_next_level(void **state)
{
    Sitting *sitting = start_diamond(*state, "seed 1\nkinds 4");

    while (DIAMOND(&sitting->game.state)->level == 1)
        play_turn(sitting, BY_DIGITS);
    pty_wait_for(sitting->pty, "Level 1 complete");
    play_wait_figure(sitting->pty, "level", 2);
    play_wait_figure(sitting->pty, "meter", 0);
    play_wait_figure(sitting->pty, "score", sitting->game.state.score);
    play_wait_board(sitting);
}

static void cluster_previews_points_and_refuses_a_small_group(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("cluster", TILES), "");

    pty_wait_for(sitting->pty, "These 8 would score 56");
    play_press(sitting->pty, "llll", "Too few here");
    pty_send(sitting->pty, " ");
    play_wait_ink(sitting->pty, "A group needs three", INK_BAD);
    play_wait_figure(sitting->pty, "moves left", 8);
    play_wait_recorded(sitting);
}

static void cluster_counts_tiles_and_moves_and_undoes_both(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("cluster", TILES), "");

    play_move(sitting, move_at(VERB_OWN, (Cell){0, 0}), BY_CLICKS);
    play_wait_board(sitting);
    play_wait_figure(sitting->pty, "tiles", 8);
    play_wait_figure(sitting->pty, "moves left", 7);
    play_wait_figure(sitting->pty, "score", 56);
    play_move(sitting, (Move){.verb = VERB_UNDO}, BY_CLICKS);
    play_wait_board(sitting);
    play_wait_figure(sitting->pty, "tiles", 0);
    play_wait_figure(sitting->pty, "moves left", 8);
}

static void cluster_goes_up_a_level_at_100_tiles(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("cluster", "seed 1"), "");

    while (CLUSTER(&sitting->game.state)->level == 1)
        play_turn(sitting, BY_CLICKS);
    pty_wait_for(sitting->pty, "Level 1 complete");
    play_wait_figure(sitting->pty, "level", 2);
    play_wait_figure(sitting->pty, "moves left", 17);
    play_wait_board(sitting);
}

static void cluster_deals_again_when_no_group_is_left(void **state)
{
    Sitting *sitting = play_resume(
        *state,
        play_record("cluster", "seed 1\nsupply 123\n"
                               "board 4441234/2312341/1234123/2341234/1234123/2341234/1234123"),
        "");

    play_move(sitting, move_at(VERB_OWN, (Cell){0, 0}), BY_DIGITS);
    pty_wait_for(sitting->pty, "No group was left");
    play_wait_board(sitting);
}

/* The ground of the gap on a tile's left, or of the one beneath it. */
static int ground_beside(const Sitting *sitting, Cell cell, Direction side)
{
    PtyPoint at = play_point(sitting, cell);

    return pty_cell(sitting->pty, at.x - 2 * (side == LEFT), at.y + (side == DOWN)).background;
}

static void groups_are_shapes_and_the_cursors_one_glows(void **state)
{
    enum { RED = 203, BLUE = 69, PALE_RED = 210 };
    Sitting *sitting = play_resume(*state, play_record("cluster", TILES), "");
    PtyPoint cursor = play_point(sitting, (Cell){0, 0});

    assert_int_equal(pty_cell(sitting->pty, cursor.x, cursor.y).background, PALE_RED);
    assert_int_equal(ground_beside(sitting, (Cell){3, 0}, LEFT), PALE_RED);
    assert_int_equal(ground_beside(sitting, (Cell){3, 0}, DOWN), PALE_RED);
    assert_int_equal(ground_beside(sitting, (Cell){1, 3}, LEFT), RED);
    assert_int_equal(ground_beside(sitting, (Cell){5, 5}, DOWN), BLUE);
    /* Two kinds, and a pair that cannot be cleared. */
    assert_int_equal(ground_beside(sitting, (Cell){4, 0}, LEFT), PTY_DEFAULT_COLOR);
    assert_int_equal(ground_beside(sitting, (Cell){3, 6}, LEFT), PTY_DEFAULT_COLOR);
}

static void without_color_lines_join_a_group(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("cluster", TILES), "--theme mono --ascii");

    pty_wait_for(sitting->pty, "1  [(%)](%)-(%)-(%)  =   ^   o");
    pty_wait_for(sitting->pty, "3    = - = - =   o   %   =   ^");
}

static void a_clear_is_not_followed_by_a_warning(void **state)
{
    Sitting *sitting = start_diamond(*state, GEMS "\nsupply 7171717");

    /* A lone gem falls under the cursor. */
    play_move(sitting, move_at(VERB_OWN, (Cell){1, 1}), BY_ARROWS);
    play_wait_board(sitting);
    play_wait_line(sitting->pty, "^ +Cleared [0-9]: \\+[0-9]+ *$");
    assert_int_equal(group_size(sitting, (Cell){1, 1}), 1);
}

static void the_clock_runs_along_the_frame_and_grows_urgent(void **state)
{
    static const struct {
        const char *wait, *bar;
        Ink ink;
    } clocks[] = {
        {"30000 wait", "      ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀ ", INK_WATER},
        {"40000 wait", "      ▀▀▀▀▀▀▀▀▀▀▀▀ ", INK_ACCENT},
        {"50000 wait", "      ██████ ", INK_BAD},
        {"51000 wait", "      ▀▀▀▀▀▀ ", INK_BAD},
    };

    for (int i = 0; i < COUNT_OF(clocks); i++) {
        const char *lines = harness_format("seed 1\n%s", clocks[i].wait);
        Sitting *sitting = play_resume(*state, play_record("diamond", lines), "");
        PtyPoint at = pty_wait_for(sitting->pty, clocks[i].bar);

        assert_int_equal(pty_cell(sitting->pty, at.x + 6, at.y).foreground,
                         play_color(clocks[i].ink));
        play_quit(sitting);
    }
}

static void a_cluster_puzzle_counts_what_is_left_of_each_kind(void **state)
{
    sandbox_write(*state, "a.qdr",
                  "quadrille 2\nmode cluster\npuzzle small\n"
                  "board ......./......./......./......./......./..1..../222111.\n");

    Pty *pty = play_start(*state, "play a.qdr");
    play_wait_figure(pty, "tiles left", 7);
    pty_wait_for(pty, "◆  4   ◎  3");
    /* The board is cut to the heap, and keeps its numbers. */
    play_wait_line(pty, "^ +1 +2 +3 +4 +5 +6 *$");
    play_wait_line(pty, "^ +6 +· +· +◆ +· +· +·");
    assert_true(pty_find(pty, " 3     ·").x < 0);
    assert_true(pty_find(pty, "level").x < 0);
    play_press(pty, "57", "◆  1!  ◎  3");
    play_press(pty, "u17", "◆  4   ◎  0");
    play_press(pty, "57", "All clear");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(each_kind_of_gem_has_its_own_colour_and_shape),
        sandboxed_test(a_group_is_previewed_then_praised),
        sandboxed_test(an_aim_that_is_cancelled_or_off_the_board_clears_nothing),
        sandboxed_test(a_full_meter_brings_the_next_level),
        sandboxed_test(cluster_previews_points_and_refuses_a_small_group),
        sandboxed_test(cluster_counts_tiles_and_moves_and_undoes_both),
        sandboxed_test(cluster_goes_up_a_level_at_100_tiles),
        sandboxed_test(groups_are_shapes_and_the_cursors_one_glows),
        sandboxed_test(without_color_lines_join_a_group),
        sandboxed_test(a_clear_is_not_followed_by_a_warning),
        sandboxed_test(the_clock_runs_along_the_frame_and_grows_urgent),
        sandboxed_test(a_cluster_puzzle_counts_what_is_left_of_each_kind),
        sandboxed_test(cluster_deals_again_when_no_group_is_left),
    };

    return run_side_by_side(tests);
}
