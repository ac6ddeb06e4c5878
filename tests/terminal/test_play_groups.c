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
    play_wait_figure(sitting->pty, "moves", 8);
    play_wait_recorded(sitting);
}

static void cluster_counts_tiles_and_moves_and_undoes_both(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("cluster", TILES), "");

    play_move(sitting, move_at(VERB_OWN, (Cell){0, 0}), BY_CLICKS);
    play_wait_board(sitting);
    play_wait_figure(sitting->pty, "tiles", 8);
    play_wait_figure(sitting->pty, "moves", 7);
    play_wait_figure(sitting->pty, "score", 56);
    play_move(sitting, (Move){.verb = VERB_UNDO}, BY_CLICKS);
    play_wait_board(sitting);
    play_wait_figure(sitting->pty, "tiles", 0);
    play_wait_figure(sitting->pty, "moves", 8);
}

static void cluster_goes_up_a_level_at_100_tiles(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("cluster", "seed 1"), "");

    while (CLUSTER(&sitting->game.state)->level == 1)
        play_turn(sitting, BY_CLICKS);
    pty_wait_for(sitting->pty, "Level 1 complete");
    play_wait_figure(sitting->pty, "level", 2);
    play_wait_figure(sitting->pty, "moves", 17);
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
        sandboxed_test(cluster_deals_again_when_no_group_is_left),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
