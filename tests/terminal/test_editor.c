/* Making a puzzle in each game, by keys and by mouse, and keeping the draft. */
#include <signal.h>

#include "terminal/link_play.h"
#include "terminal/play_look.h"

#define DRAFTS SANDBOX_STATE "/drafts/*"

static Pty *open_map(const Sandbox *box, const char *flags, const char *game)
{
    Pty *pty = play_menu(box, harness_format("%s --no-animation", flags), USUAL_WINDOW);

    play_menu_go_to(pty, game);
    play_press(pty, PTY_RIGHT " ", "make your own");
    return pty;
}

static Pty *open_blank(const Sandbox *box, const char *game)
{
    Pty *pty = open_map(box, "", game);

    play_press(pty, "n", "erase");
    return pty;
}

static void a_heap_is_painted_tried_and_sent(void **state)
{
    Pty *pty = open_blank(*state, "cluster");

    play_press(pty, "1l1", "Add 1 more ◆");
    play_press(pty, "l2l1", "Add 2 more ◎");
    play_press(pty, "xh1k2h2h2", "It can be won");
    play_wait_line(pty, "par +2");
    play_press(pty, "u", "cannot be won");
    play_press(pty, "yc", "Copied: quadrille play cluster-");
    play_press(pty, "t", "restart");
    play_press(pty, "17", "Cleared 3");
    play_press(pty, "q", "erase");
    assert_int_equal(sandbox_list(*state, SANDBOX_STATE "/current/*").count, 0);
    play_press(pty, "t", "restart");
    play_press(pty, "17", "back to the editor");
    play_press(pty, "n", "erase");
}

static void get47_offers_a_target_which_can_be_typed(void **state)
{
    Pty *pty = open_blank(*state, "get47");

    play_press(pty, "4l4l2l4", "A target of 12 would work");
    play_press(pty, "o12 ", "It can be won");
    play_click_on(pty, "→");
    pty_wait_for(pty, "cannot be won");
}

static void a_network_is_dragged_and_a_click_fixes_a_pipe(void **state)
{
    Pty *pty = open_blank(*state, "pipes");
    PtyPoint water = pty_wait_for(pty, "≈≈");
    PtyPoint second = {water.x + 16, water.y}; /* cells are 10 by 4 */
    PtyPoint corners[] = {{second.x - 10, second.y}, second,
                          {second.x + 10, second.y}, second,
                          {second.x, second.y + 4},  {second.x - 10, second.y + 4}};
    pty_mouse(pty, PTY_PRESS, 0, corners[0]);
    for (int i = 1; i < COUNT_OF(corners); i++)
        pty_mouse(pty, PTY_MOTION, 0, corners[i]);
    pty_wait_for(pty, "loose end at 1 2");
    pty_mouse(pty, PTY_RELEASE, 0, corners[0]);
    play_wait_line(pty, "in the tray +4");
    pty_click(pty, second);
    play_wait_line(pty, "in the tray +3");
    play_press(pty, "x", "loose end at 2 2");
    play_press(pty, "u34flkhjf", "does not reach 3 3");
    play_press(pty, "44x33x", "only one");
}

static void sword_takes_foes_and_more_pieces_than_it_shows(void **state)
{
    Pty *pty = open_blank(*state, "sword");

    play_press(pty, "kkk1", "It can be won");
    play_press(pty, "kkkkxxx", "Add pieces");
    play_press(pty, "x", "Add some pieces");
    play_press(pty, "1l2l3l4l5l7", "It can be won");
    play_press(pty, "t", "launch");
}

static void a_draft_outlives_a_kill_and_goes_only_when_asked_twice(void **state)
{
    Pty *pty = pty_start(*state, "--no-animation");

    play_wait_menu(pty);
    play_menu_go_to(pty, "cluster");
    play_press(pty, PTY_RIGHT " ", "make your own");
    play_press(pty, "n3l3l3", "It can be won");
    pty_signal(pty, SIGKILL);
    pty_wait_exit(pty);
    pty = open_map(*state, "", "cluster");
    play_press(pty, PTY_END, "draft 1");
    play_press(pty, " ", "It can be won");
    play_press(pty, "qx", "again to delete");
    assert_int_equal(sandbox_list(*state, DRAFTS).count, 1);
    pty_send(pty, "x");
    pty_wait_gone(pty, "draft 1");
    assert_int_equal(sandbox_list(*state, DRAFTS).count, 0);
}

static void a_draft_begins_from_a_puzzle_or_a_code_and_is_kept_once_changed(void **state)
{
    Pty *pty = open_map(*state, "", "cluster");

    play_press(pty, "e", "It can be won");
    play_press(pty, PTY_PASTE("cluster-1a82vcj0ynfg"), "into a new cluster puzzle");
    play_press(pty, "qn1x", "type 1 to 4");
    play_press(pty, "q", "make your own");
    assert_int_equal(sandbox_list(*state, DRAFTS).count, 0);
    play_press(pty, "n" PTY_PASTE("cluster-1a82vcj0ynfg"), "play cluster-1a82vcj0ynfg");
    play_press(pty, "q", "draft 1");
}

static void an_unsolved_network_is_not_given_away_by_one_key(void **state)
{
    Pty *pty = open_map(*state, "", "pipes");

    play_press(pty, "e", "again to see its solution");
    play_press(pty, "e", "It can be won");
}

static void a_guest_is_asked_before_a_draft_is_lost(void **state)
{
    Pty *pty = open_map(*state, "host", "cluster");

    play_press(pty, "n1", "not saved");
    play_press(pty, "q", "again to lose this draft");
    play_press(pty, "q", "make your own");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_heap_is_painted_tried_and_sent),
        sandboxed_test(get47_offers_a_target_which_can_be_typed),
        sandboxed_test(a_network_is_dragged_and_a_click_fixes_a_pipe),
        sandboxed_test(sword_takes_foes_and_more_pieces_than_it_shows),
        sandboxed_test(a_draft_outlives_a_kill_and_goes_only_when_asked_twice),
        sandboxed_test(a_draft_begins_from_a_puzzle_or_a_code_and_is_kept_once_changed),
        sandboxed_test(an_unsolved_network_is_not_given_away_by_one_key),
        sandboxed_test(a_guest_is_asked_before_a_draft_is_lost),
    };

    return run_side_by_side(tests);
}
