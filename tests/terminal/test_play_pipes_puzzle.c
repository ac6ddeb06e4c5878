#include "terminal/play_sitting.h"

#define HEAD "quadrille 2\nmode pipes\npuzzle test\n"
/* The tray is └ ┘ ┬ ┴ in its own order, and they go to 1 2, 4 2, 1 1 and 3 2. */
#define FOUR_GAPS HEAD "par 4\nboard .1a4/.1../xxxx/xxxx\nsupply 579a\n"

static Pty *start(const Sandbox *box, const char *record, WindowSize size)
{
    sandbox_write(box, "puzzle.qdr", record);

    Pty *pty = play_launch(box, "play puzzle.qdr --no-animation", size);
    pty_wait_for(pty, "lay/lift");
    return pty;
}

static PtyPoint point_of(Pty *pty, int column, int row)
{
    Sitting *sitting = play_imagine(NULL, FOUR_GAPS);

    sitting->pty = pty;
    return play_point(sitting, (Cell){column - 1, row - 1});
}

static void a_pipe_that_does_not_fit_can_be_taken_from_the_tray_and_leaks(void **state)
{
    Pty *pty = start(*state, FOUR_GAPS, SMALLEST_WINDOW);

    pty_click(pty, pty_wait_for(pty, "╝  "));
    pty_click(pty, point_of(pty, 1, 2));
    play_wait_ink(pty, "The pipe at 1 2 leaks", INK_BAD);
    pty_wait_for(pty, "!");
    play_press(pty, " 21 ", "That pipe is fixed");
    assert_int_equal(pty_find(pty, "!").x, -1);
    pty_drag(pty, pty_wait_for(pty, "╩  "), point_of(pty, 4, 2));
    pty_wait_for(pty, "leaks");
}

static void pipe_is_drawn_with_the_mouse_and_with_keys(void **state)
{
    Pty *pty = start(*state, FOUR_GAPS, SMALLEST_WINDOW);

    pty_drag(pty, point_of(pty, 4, 2), point_of(pty, 3, 2));
    play_press(pty, "11f", "Drawing");
    play_press(pty, "j", "watch the replay");
}

static void marks_are_there_when_the_puzzle_is_continued(void **state)
{
    Pty *pty = start(*state, FOUR_GAPS, SMALLEST_WINDOW);

    play_press(pty, "32m", "Mark which side?");
    play_press(pty, "l", "×");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty = start(*state, FOUR_GAPS, SMALLEST_WINDOW);
    pty_wait_for(pty, "×");
    pty_send(pty, "u");
    pty_wait_gone(pty, "×");
}

static void a_tip_gives_its_reason_and_the_pipe(void **state)
{
    Pty *pty = start(*state, FOUR_GAPS, SMALLEST_WINDOW);

    pty_click(pty, pty_wait_for(pty, "╝  "));
    play_press(pty, " tt", "once.");
    play_press(pty, "t", "Tip, 1 1: lift this wrong pipe");
    play_press(pty, " tt", "Tip, 1 2: no other shape fits");
    play_press(pty, " tt tt tt ", "watch the replay");
}

static void a_wrong_pipe_that_is_lifted_costs_no_medal_and_par_is_not_shown(void **state)
{
    Pty *pty = start(*state, FOUR_GAPS, USUAL_WINDOW);

    assert_false(pty_shows(pty, "par"));
    pty_send(pty, "x  ");
    play_press(pty, "12 11 42 h ", "gold");
    assert_false(pty_shows(pty, "move"));
}

static void the_whole_tray_is_in_view_beside_the_largest_board(void **state)
{
    static const char every_kind[] = HEAD
        "size 8\nboard ......../......../......../xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx\n"
        "supply 11111111111123456789aabb\n";
    Pty *pty = start(*state, every_kind, SMALLEST_WINDOW);

    pty_wait_for(pty, "═12║  ╔  ╗  ╚  ╝  ╠  ╣2 ╦2 ╩  ╬");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_pipe_that_does_not_fit_can_be_taken_from_the_tray_and_leaks),
        sandboxed_test(pipe_is_drawn_with_the_mouse_and_with_keys),
        sandboxed_test(marks_are_there_when_the_puzzle_is_continued),
        sandboxed_test(a_tip_gives_its_reason_and_the_pipe),
        sandboxed_test(a_wrong_pipe_that_is_lifted_costs_no_medal_and_par_is_not_shown),
        sandboxed_test(the_whole_tray_is_in_view_beside_the_largest_board),
    };

    return run_side_by_side(tests);
}
