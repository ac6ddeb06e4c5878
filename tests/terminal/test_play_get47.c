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
    play_wait_glyph(sitting, (Cell){3, 0}, '+');
    pty_send(sitting->pty, PTY_ESCAPE);
    pty_wait_gone(sitting->pty, "+21");
    play_press(sitting->pty, "67 ", "→ -9");
    play_wait_glyph(sitting, (Cell){6, 6}, '-');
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
    play_wait_prose(sitting->pty, "1 move landed on 21");
}

static void the_long_runs_are_listed_when_they_are_wanted(void **state)
{
    Sitting *sitting = sit(*state, BOARD);

    play_wait_line(sitting->pty, "need +\\+47");
    assert_true(pty_find(sitting->pty, "longer run").x < 0);
    play_press(sitting->pty, "t", "+47 takes one longer run");
    play_wait_line(sitting->pty, "four +2s 5s +1s 4s 7s ");
    play_wait_line(sitting->pty, "five +1s 4s 7s +2s 5s ");
    play_quit(sitting);

    sitting = sit(*state, BOARD "\ntarget 17\n0 swap 3 1 right");
    pty_wait_for(sitting->pty, "-4 takes one longer run");
    play_wait_line(sitting->pty, "four +2s 5s +1s 4s 7s ");
    play_quit(sitting);

    sitting = sit(*state, BOARD "\ntarget 22\n0 swap 3 1 right");
    play_wait_line(sitting->pty, "four +1s 4s 7s +2s 5s ");
    play_wait_line(sitting->pty, "five +2s 5s +1s 4s 7s ");
    play_quit(sitting);

    sitting = sit(*state, BOARD "\ntarget 24\n0 swap 3 1 right");
    play_wait_line(sitting->pty, "need +\\+3");
    assert_true(pty_find(sitting->pty, "longer run").x < 0);
}

static void the_smallest_screen_has_the_rule_and_the_next_digits(void **state)
{
    play_save(*state, play_record("get47", BOARD "4567123\ntarget 22\n0 swap 3 1 right"));

    Pty *pty = play_launch(*state, "get47", SMALLEST_WINDOW);
    pty_wait_for(pty, "score 21/22  need +1  moves 1");
    pty_wait_for(pty, "next 4 5 6 7 1 2 3  takes a longer run");
}

static void the_digits_shown_are_those_that_drop(void **state)
{
    Pty *pty = play_start(*state, "get47 --seed 3");

    pty_wait_for(pty, " 1   7   3   1   5   5   1");
    play_press(pty, "43 ", "→ into columns 5 5 5");
    play_press(pty, "l", " 1   5   5   1   4   2   2");
    play_wait_line(pty, "1    3   6   6   3   3   6   1");
    play_wait_line(pty, "2    1   6   1   3   7   3   2");
    play_wait_line(pty, "3    5   3   5   5   1   6   1");
}

static void a_won_board_shows_no_run_and_no_need(void **state)
{
    Sitting *sitting = sit(*state, "seed 1\ntarget 21\nsupply 666\n"
                                   "board 7727456/3456712/5641234/7717756/2375643/4562123/6412435");

    play_move(sitting, get47_swap((Cell){2, 0}, RIGHT), BY_DIGITS);
    pty_wait_for(sitting->pty, "Exactly 21");
    play_wait_line(sitting->pty, "1    ·   ·   ·   2   4   5   6");
}

static void a_puzzle_has_no_deal_and_no_next_digits(void **state)
{
    sandbox_write(*state, "a.qdr",
                  "quadrille 2\nmode get47\npuzzle small\ntarget 15\n"
                  "board ......./......./......./......./......./......./5525.12\n");

    Pty *pty = play_start(*state, "play a.qdr");
    play_wait_line(pty, "need +\\+15");
    assert_true(pty_find(pty, "deal").x < 0 && pty_find(pty, "next to drop").x < 0);
    /* Neither does anything: an empty cell cannot be held. */
    pty_send(pty, "x57 ");
    play_press(pty, "h ", "← +15");
    play_press(pty, "h", "Exactly 15");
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
        sandboxed_test(the_long_runs_are_listed_when_they_are_wanted),
        sandboxed_test(the_smallest_screen_has_the_rule_and_the_next_digits),
        sandboxed_test(the_digits_shown_are_those_that_drop),
        sandboxed_test(a_won_board_shows_no_run_and_no_need),
        sandboxed_test(a_puzzle_has_no_deal_and_no_next_digits),
        sandboxed_test(another_target_is_shown_and_won),
    };

    return run_side_by_side(tests);
}
