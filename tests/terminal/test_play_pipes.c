#include <string.h>

#include "modes/pipes/rules.h"
#include "terminal/play_hand.h"

/* An upright pipe, which fits nowhere, and then the two that finish the board. */
#define TWO_GAPS "seed 1\nboard 1114/6117/5114/11..\nsupply 217"

static Sitting *sit(const Sandbox *box, const char *lines)
{
    return play_resume(box, play_record("pipes", lines), "--no-animation");
}

static void the_pipe_in_hand_follows_the_cursor(void **state)
{
    Sitting *sitting = sit(*state, "seed 1\nsupply 3111");

    play_wait_glyph(sitting, (Cell){0, 0}, u'╬');
    pty_send(sitting->pty, "ld" PTY_DOWN "jk");
    sitting->control.cursor = (Cell){2, 1};
    play_wait_glyph(sitting, (Cell){2, 1}, u'╬');
    play_wait_board(sitting);
    pty_send(sitting->pty, "44");
    sitting->control.cursor = (Cell){3, 3};
    play_wait_board(sitting);
    play_quit(sitting);
    assert_null(strstr(play_saved_text(sitting), "place"));
}

static void a_pipe_joined_to_the_source_changes_its_colour(void **state)
{
    Sitting *sitting = sit(*state, "seed 1\nsupply 1111");

    play_move(sitting, move_at(PIPES_PLACE, (Cell){1, 0}), BY_CLICKS);
    play_wait_tint(sitting, (Cell){1, 0}, INK_METAL);
    play_wait_line(sitting->pty, "joined +0 of 16");
    play_move(sitting, move_at(PIPES_PLACE, (Cell){0, 0}), BY_CLICKS);
    play_wait_line(sitting->pty, "joined +2 of 16");
    play_wait_tint(sitting, (Cell){1, 0}, INK_STEEL);
}

static void a_full_cell_is_refused(void **state)
{
    Sitting *sitting = sit(*state, TWO_GAPS);

    pty_send(sitting->pty, " ");
    play_wait_ink(sitting->pty, "That cell already has a pipe", INK_BAD);
    play_wait_recorded(sitting);
}

static void a_shut_source_is_pointed_out(void **state)
{
    Sitting *sitting = sit(*state, "seed 1\nsupply 2");

    play_press(sitting->pty, " ", "shuts the water out");
}

static void a_discard_is_counted_and_can_be_undone(void **state)
{
    Sitting *sitting = sit(*state, TWO_GAPS);

    for (Hand hand = BY_DIGITS; hand <= BY_CLICKS; hand++) {
        play_move(sitting, (Move){.verb = PIPES_DISCARD}, hand);
        play_wait_figure(sitting->pty, "discards", 1);
        play_move(sitting, (Move){.verb = VERB_UNDO}, hand);
        play_wait_figure(sitting->pty, "discards", 0);
    }
    play_press(sitting->pty, "u", "nothing to undo");
}

static void a_pipe_is_dragged_from_the_queue(void **state)
{
    Sitting *sitting = sit(*state, "seed 1");
    PtyPoint handle = pty_wait_for(sitting->pty, "now");

    pty_drag(sitting->pty, handle, (PtyPoint){handle.x + 1, handle.y}); /* dropped off the board */
    pty_drag(sitting->pty, handle, play_point(sitting, (Cell){1, 2}));
    play_wait_saved(sitting, "place 2 3");
    assert_int_equal(sitting->game.moves, 1);
}

static void the_water_reaches_every_pipe_before_the_result(void **state)
{
    Sitting *sitting = play_resume(
        *state, play_record("pipes", "seed 1\nboard aaaa/8333/8333/999.\nsupply 29"), "");

    play_move(sitting, (Move){.verb = PIPES_DISCARD}, BY_ARROWS);
    play_move(sitting, move_at(PIPES_PLACE, (Cell){3, 3}), BY_ARROWS);
    play_wait_prose(sitting->pty, "won 1570 16 of 16");
    play_wait_board(sitting);
    FOR_EACH_CELL (cell, &sitting->game.state.board)
        play_wait_tint(sitting, cell, INK_WATER);
}

static void a_dry_board_scores_nothing(void **state)
{
    Sitting *sitting = sit(*state, "seed 1\nboard 2111/1111/1111/111.");

    pty_send(sitting->pty, "44 ");
    play_wait_prose(sitting->pty, "over 0 of 16");
}

static void the_largest_board_is_played_in_the_smallest_window(void **state)
{
    Pty *pty = play_launch(*state, "pipes --size 8 --seed 1 --no-animation", SMALLEST_WINDOW);
    Sitting *sitting = play_join(*state, pty, "pipes", "size 8");

    play_wait_board(sitting);
    for (int i = 0; i < 8; i++)
        play_move(sitting, move_at(PIPES_PLACE, (Cell){i, 7 - i}), BY_CLICKS);
    play_wait_board(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_pipe_in_hand_follows_the_cursor),
        sandboxed_test(a_pipe_joined_to_the_source_changes_its_colour),
        sandboxed_test(a_full_cell_is_refused),
        sandboxed_test(a_shut_source_is_pointed_out),
        sandboxed_test(a_discard_is_counted_and_can_be_undone),
        sandboxed_test(a_pipe_is_dragged_from_the_queue),
        sandboxed_test(the_water_reaches_every_pipe_before_the_result),
        sandboxed_test(a_dry_board_scores_nothing),
        sandboxed_test(the_largest_board_is_played_in_the_smallest_window),
    };

    return run_side_by_side(tests);
}
