/* The map of a game's puzzles, and playing from it. */
#include <stdio.h>

#include "terminal/link_play.h"
#include "terminal/play_look.h"

#define SLOT SANDBOX_STATE "/current/cluster-puzzle.qdr"

static void file_solution(const Sandbox *box, int number)
{
    sandbox_write(box, harness_format(SANDBOX_STATE "/games/%d.qdr", number),
                  capture_run(box, harness_format("solve cluster --puzzle %d", number)).out);
}

static Pty *open_map(const Sandbox *box, WindowSize size)
{
    Pty *pty = play_menu(box, "--no-animation", size);

    sandbox_write(box, SANDBOX_STATE "/lessons/cluster", "");
    play_menu_go_to(pty, "cluster");
    play_press(pty, PTY_RIGHT " ", "cluster puzzles");
    return pty;
}

static void the_map_opens_on_the_next_puzzle_and_a_few_after_it(void **state)
{
    file_solution(*state, 1);
    file_solution(*state, 2);
    for (int i = 0; i < 2; i++) {
        Pty *pty = open_map(*state, i ? SMALLEST_WINDOW : USUAL_WINDOW);

        pty_wait_for(pty, "Puzzle 3, par");
        play_press(pty, "h", "perfect");
        play_press(pty, "lllll", "not open yet");
        play_press(pty, " ", "opens another");
        play_press(pty, "h ", "puzzle 6");
        play_press(pty, "q", "Puzzle 6, par");
        assert_int_equal(remove(sandbox_path(*state, SLOT)), 0);
    }
}

static void tips_solve_a_puzzle_and_the_next_follows(void **state)
{
    Pty *pty = open_map(*state, USUAL_WINDOW);

    play_press(pty, " ", "puzzle 1");
    play_press(pty, "tt t ", "Solved");
    play_press(pty, "n", "puzzle 2");
    play_press(pty, "q", "1 of 60 solved");
    play_press(pty, "h", "solved with a tip");
}

static void a_dead_end_says_why_and_a_restart_undoes_all(void **state)
{
    sandbox_write(*state, "a.qdr",
                  "quadrille 2\nmode cluster\npuzzle stray\n"
                  "board ......./......./......./......./......./..1..../222111.\n0 clear 5 7\n");

    Pty *pty = play_start(*state, "play a.qdr --no-animation");
    pty_wait_for(pty, "stray");
    play_press(pty, "17", "Dead end: ");
    pty_hang_up(pty);
    pty = play_start(*state, "play a.qdr");
    pty_wait_for(pty, "Dead end: ");
    pty_send(pty, "r");
    play_wait_figure(pty, "moves", 0);
    pty_wait_gone(pty, "Dead end");
}

static void each_puzzle_resumes_where_it_was_left(void **state)
{
    Pty *pty = play_start(*state, "cluster --puzzle 40 --no-animation");

    play_wait_figure(pty, "moves", 0);
    pty_send(pty, "tt ");
    play_wait_figure(pty, "moves", 1);
    play_press(pty, "n", "puzzle 1 ");
    play_wait_figure(play_start(*state, "cluster --puzzle 40"), "moves", 1);
    play_wait_figure(play_start(*state, "cluster --puzzle 40 --new"), "moves", 0);
    assert_false(sandbox_has(*state, SAVED_GAME("cluster")));
}

static void a_fresh_puzzle_has_the_chosen_grade_and_waits(void **state)
{
    Pty *pty = open_map(*state, USUAL_WINDOW);

    play_press(pty, "jh ", "new: Patience");
    pty_send(pty, "tt ");
    play_wait_figure(pty, "moves", 1);
    link_assert_contains(sandbox_read(*state, SLOT), "\nboard ");
    play_press(pty, "q", "resume");
    play_press(pty, "kl ", "puzzle 1");
    pty_send(pty, "qjh ");
    play_wait_figure(pty, "moves", 1);
}

static void a_visitor_can_open_any_puzzle(void **state)
{
    const Launch guest = {.words = "host", .env = LIST("SSH_ORIGINAL_COMMAND=sword --puzzle 60")};

    pty_wait_for(play_launch_as(*state, &guest), "puzzle 60");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_map_opens_on_the_next_puzzle_and_a_few_after_it),
        sandboxed_test(tips_solve_a_puzzle_and_the_next_follows),
        sandboxed_test(a_dead_end_says_why_and_a_restart_undoes_all),
        sandboxed_test(each_puzzle_resumes_where_it_was_left),
        sandboxed_test(a_fresh_puzzle_has_the_chosen_grade_and_waits),
        sandboxed_test(a_visitor_can_open_any_puzzle),
    };

    return run_side_by_side(tests);
}
