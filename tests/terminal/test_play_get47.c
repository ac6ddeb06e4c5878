#include "modes/get47/rules.h"
#include "terminal/play_hand.h"

/* Swapping 3 1 right makes three sevens across, and 6 7 right makes three threes down. */
#define BOARD "seed 1\nboard 7727456/3456712/5641234/7717756/2375643/4562123/6412435\nsupply 121"

static Sitting *sit(const Sandbox *box, const char *lines)
{
    return play_resume(box, play_record("get47", lines), "");
}

static void each_tile_shows_its_digit_on_its_colour(void **state)
{
    Sitting *sitting = sit(*state, BOARD);

    FOR_EACH_CELL (cell, &sitting->game.state.board) {
        Tile digit = board_at(&sitting->game.state.board, cell);

        play_wait_glyph(sitting, cell, (Glyph)('0' + digit));
        if (!cell_equal(cell, sitting->control.cursor))
            play_wait_tint(sitting, cell, (Ink)(INK_TILE + digit - 1));
    }
}

static void a_held_tile_shows_what_its_swaps_would_make(void **state)
{
    Sitting *sitting = sit(*state, BOARD);

    play_press(sitting->pty, "31 ", "→ +21");
    play_wait_tint(sitting, (Cell){3, 0}, INK_GOOD);
    pty_send(sitting->pty, PTY_ESCAPE);
    pty_wait_gone(sitting->pty, "+21");
    play_press(sitting->pty, "67 ", "→ -9");
    play_wait_tint(sitting, (Cell){6, 6}, INK_BAD);
    play_press(sitting->pty, " 71 ", "No swap");
}

static void a_second_click_puts_the_tile_down(void **state)
{
    Sitting *sitting = sit(*state, BOARD);

    pty_click(sitting->pty, play_point(sitting, (Cell){2, 0}));
    pty_wait_for(sitting->pty, "+21");
    pty_click(sitting->pty, play_point(sitting, (Cell){2, 0}));
    pty_wait_gone(sitting->pty, "+21");
    play_wait_recorded(sitting);
}

static void across_adds_and_down_subtracts(void **state)
{
    Sitting *sitting = sit(*state, BOARD);

    play_move(sitting, get47_swap((Cell){2, 0}, RIGHT), BY_ARROWS);
    pty_wait_for(sitting->pty, "+21 across");
    play_wait_board(sitting);
    play_wait_line(sitting->pty, "need +\\+26");
    play_move(sitting, get47_swap((Cell){5, 6}, RIGHT), BY_DRAGS);
    pty_wait_for(sitting->pty, "-9 down");
    play_wait_board(sitting);
    play_wait_figure(sitting->pty, "moves", 2);
}

static void a_swap_without_a_run_bounces_and_is_not_counted(void **state)
{
    Sitting *sitting = sit(*state, BOARD);

    pty_send(sitting->pty, " " PTY_DOWN);
    play_wait_ink(sitting->pty, "That swap makes no run", INK_BAD);
    play_wait_board(sitting);
    play_press(sitting->pty, " " PTY_LEFT, "no tile on that side");
    play_wait_board(sitting);
    play_wait_recorded(sitting);
    play_wait_figure(sitting->pty, "moves", 0);
}

static void a_stuck_board_says_so_and_a_deal_costs_a_move(void **state)
{
    Sitting *sitting =
        sit(*state, "seed 1\nboard 1234567/3456712/5671234/7123456/2345671/4567123/6712345");

    pty_wait_for(sitting->pty, "No swap is left");
    play_move(sitting, (Move){.verb = GET47_DEAL}, BY_CLICKS);
    play_wait_board(sitting);
    play_wait_figure(sitting->pty, "moves", 1);
    play_move(sitting, (Move){.verb = VERB_UNDO}, BY_ARROWS);
    play_wait_board(sitting);
    pty_wait_for(sitting->pty, "No swap is left");
}

static void another_target_is_shown_and_won(void **state)
{
    Sitting *sitting = sit(*state, BOARD "\ntarget 21");

    play_wait_line(sitting->pty, "need +\\+21");
    play_move(sitting, get47_swap((Cell){2, 0}, RIGHT), BY_CLICKS);
    play_wait_prose(sitting->pty, "won 1 move 21");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(each_tile_shows_its_digit_on_its_colour),
        sandboxed_test(a_held_tile_shows_what_its_swaps_would_make),
        sandboxed_test(a_second_click_puts_the_tile_down),
        sandboxed_test(across_adds_and_down_subtracts),
        sandboxed_test(a_swap_without_a_run_bounces_and_is_not_counted),
        sandboxed_test(a_stuck_board_says_so_and_a_deal_costs_a_move),
        sandboxed_test(another_target_is_shown_and_won),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
