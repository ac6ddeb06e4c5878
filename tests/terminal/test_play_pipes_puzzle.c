#include "terminal/play_sitting.h"

#define HEAD "quadrille 2\nmode pipes\npuzzle test\n"
/* The tray is ┬ ┴ └ ┘ in its own order, and they go to 1 1, 3 2, 1 2 and 4 2. */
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

static void keys_step_through_the_tray_both_ways(void **state)
{
    Pty *pty = start(*state, FOUR_GAPS, SMALLEST_WINDOW);

    pty_wait_for(pty, "[╦]");
    play_press(pty, "x", "[╚]");
    play_press(pty, "zz", "[╝]");
    /* When a kind runs out, the next comes into the hand. */
    play_press(pty, "42 ", "[╦]");
    play_press(pty, "11 j 32 ", "watch the replay");
}

static void a_leak_is_shown_until_its_pipe_is_lifted(void **state)
{
    Pty *pty = start(*state, FOUR_GAPS, SMALLEST_WINDOW);

    pty_send(pty, "z12 ");
    play_wait_ink(pty, "The pipe at 1 2 leaks", INK_BAD);
    pty_wait_for(pty, "!");
    play_press(pty, " 21 ", "That pipe is fixed");
    assert_int_equal(pty_find(pty, "!").x, -1);
    pty_wait_for(pty, "╩ [╝]");
}

static void pipes_are_clicked_and_dragged(void **state)
{
    Pty *pty = start(*state, FOUR_GAPS, SMALLEST_WINDOW);

    pty_click(pty, pty_wait_for(pty, " ╝ "));
    pty_wait_for(pty, "[╝]");
    pty_click(pty, point_of(pty, 1, 2));
    pty_wait_for(pty, "leaks");
    pty_drag(pty, point_of(pty, 1, 2), point_of(pty, 4, 2));
    pty_wait_for(pty, "3 moves");
    pty_drag(pty, pty_wait_for(pty, " ╩ "), point_of(pty, 3, 2));
    pty_wait_for(pty, "4 moves");
    pty_click(pty, point_of(pty, 3, 2));
    pty_wait_for(pty, "╚ [╩]");
    play_press(pty, " 11 12 ", "watch the replay");
}

static void a_tip_gives_its_reason_and_the_pipe(void **state)
{
    Pty *pty = start(*state, FOUR_GAPS, SMALLEST_WINDOW);

    play_press(pty, "x tt", "Tip, 1 1: lift this wrong pipe");
    play_press(pty, " t", "Tip, 1 2: no other shape fits");
    play_press(pty, " t t t ", "watch the replay");
}

static void the_whole_tray_is_in_view_beside_the_largest_board(void **state)
{
    static const char every_kind[] = HEAD
        "size 8\nboard ......../......../......../xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx\n"
        "supply 11111111111123456789aabb\n";
    Pty *pty = start(*state, every_kind, SMALLEST_WINDOW);

    pty_wait_for(pty, "[╔] ╦  ╗  ═  ╠  ╬  ╣  ║  ╚  ╩  ╝");
    pty_wait_for(pty, "    2     12       2            ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(keys_step_through_the_tray_both_ways),
        sandboxed_test(a_leak_is_shown_until_its_pipe_is_lifted),
        sandboxed_test(pipes_are_clicked_and_dragged),
        sandboxed_test(a_tip_gives_its_reason_and_the_pipe),
        sandboxed_test(the_whole_tray_is_in_view_beside_the_largest_board),
    };

    return run_side_by_side(tests);
}
