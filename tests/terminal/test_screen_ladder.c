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

static void the_map_opens_on_the_next_puzzle_and_the_start_of_every_chapter(void **state)
{
    file_solution(*state, 1);
    file_solution(*state, 2);
    for (int i = 0; i < 2; i++) {
        Pty *pty = open_map(*state, i ? (WindowSize){40, 16} : USUAL_WINDOW);

        play_wait_line(pty, "1 +●●● .*2 +●●● .*3 +○○○");
        play_press(pty, " ", "puzzle 3");
        play_press(pty, "qllll", "in this chapter opens");
        play_press(pty, " h ", "puzzle 6");
        play_press(pty, "q" PTY_END "hhhhhhhhhhhh ", "puzzle 51");
        play_press(pty, "q", "51 ○○○");
        assert_int_equal(remove(sandbox_path(*state, SLOT)), 0);
    }
}

static void the_index_and_the_cards_can_be_clicked(void **state)
{
    Pty *pty = open_map(*state, USUAL_WINDOW);

    play_click_on(pty, "Reunion");
    play_click_on(pty, "42 ○○○");
    pty_wait_for(pty, "puzzle 42");
}

static void a_tip_in_sword_steers_the_piece_so_that_one_key_follows_it(void **state)
{
    Pty *pty = play_start(*state, "sword --puzzle 35");

    pty_wait_for(pty, "launch");
    play_see_move(pty);
    pty_wait_for(pty, "Tip: launch");
    pty_send(pty, " ");
    play_wait_line(pty, "moves +1 ");
}

static void a_nudge_costs_gold_and_the_move_costs_silver(void **state)
{
    Pty *pty = open_map(*state, USUAL_WINDOW);

    play_press(pty, " ", "puzzle 1");
    play_press(pty, "t", "give up gold");
    play_press(pty, "t", "t again shows the move, for bronze");
    pty_wait_for(pty, "marked tiles");
    assert_string_equal(link_moves(*state, SLOT), "hint");
    play_press(pty, "lt", "Press t again to see the move");
    play_press(pty, "3637", "silver medal");
    play_press(pty, "n", "puzzle 2");
    play_see_move(pty);
    play_press(pty, " tt tt ", "bronze medal");
    play_press(pty, "q", "2 of 60 solved");
    play_wait_line(pty, "1 +●●○ .*2 +●○○");
    play_press(pty, "h", "For gold, solve it again in par, with no tip.");
    play_press(pty, "?", "Gold is a win in par");
}

static void a_newcomer_is_told_the_puzzles_goal_and_not_the_games(void **state)
{
    Pty *pty = play_menu(*state, "", USUAL_WINDOW);

    play_menu_go_to(pty, "cluster");
    play_press(pty, PTY_RIGHT "  ", "new here?");
    pty_wait_for(pty, "Clear the whole board");
}

static void a_medal_that_is_held_is_not_asked_about(void **state)
{
    file_solution(*state, 1);

    Pty *pty = play_start(*state, "cluster --puzzle 1");
    play_wait_figure(pty, "moves", 0);
    play_press(pty, "t", "marked tiles");
    play_press(pty, "lt", "Tip");
}

static void neither_a_restart_nor_another_try_forgets_a_tip(void **state)
{
    const Launch launches[] = {
        {.words = "cluster --puzzle 1 --no-animation"},
        {.words = "host --no-animation", .env = LIST("SSH_ORIGINAL_COMMAND=cluster --puzzle 1")},
    };

    for (int i = 0; i < COUNT_OF(launches); i++) {
        Pty *pty = play_launch_as(*state, &launches[i]);

        play_wait_figure(pty, "moves", 0);
        play_see_move(pty);
        play_press(pty, " r3637", "bronze medal");
        play_press(pty, "r", "Your tip counts");
        play_press(pty, "3637", "bronze medal");
    }

    Pty *pty = play_launch_as(*state, launches);
    pty_wait_for(pty, "Your tip counts");
    pty_send(pty, "36");
    play_wait_figure(pty, "moves", 1);
    pty_hang_up(pty);
    pty = play_launch_as(*state, launches);
    play_wait_figure(pty, "moves", 1);
    play_press(pty, "37", "bronze medal");
}

static void the_next_of_an_unsolved_puzzle_is_the_one_after_it(void **state)
{
    Pty *pty = play_start(*state, "pipes --puzzle 32");

    pty_wait_for(pty, "puzzle 32");
    play_press(pty, "n", "puzzle 33");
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
    play_see_move(pty);
    pty_send(pty, " ");
    play_wait_figure(pty, "moves", 1);
    play_press(pty, "n", "puzzle 41");
    play_wait_figure(play_start(*state, "cluster --puzzle 40"), "moves", 1);
    play_wait_figure(play_start(*state, "cluster --puzzle 40 --new"), "moves", 0);
    assert_false(sandbox_has(*state, SAVED_GAME("cluster")));
}

static void a_fresh_puzzle_has_the_chosen_grade_and_waits(void **state)
{
    Pty *pty = open_map(*state, USUAL_WINDOW);

    play_press(pty, "jjjllll ", "new: Patience");
    play_see_move(pty);
    pty_send(pty, " ");
    play_wait_figure(pty, "moves", 1);
    link_assert_contains(sandbox_read(*state, SLOT), "\nboard ");
    play_press(pty, "q", "1 to continue");
    play_press(pty, PTY_HOME " ", "puzzle 1");
    pty_send(pty, "qjjjllll ");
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
        sandboxed_test(the_map_opens_on_the_next_puzzle_and_the_start_of_every_chapter),
        sandboxed_test(the_index_and_the_cards_can_be_clicked),
        sandboxed_test(a_nudge_costs_gold_and_the_move_costs_silver),
        sandboxed_test(a_tip_in_sword_steers_the_piece_so_that_one_key_follows_it),
        sandboxed_test(a_newcomer_is_told_the_puzzles_goal_and_not_the_games),
        sandboxed_test(a_medal_that_is_held_is_not_asked_about),
        sandboxed_test(neither_a_restart_nor_another_try_forgets_a_tip),
        sandboxed_test(the_next_of_an_unsolved_puzzle_is_the_one_after_it),
        sandboxed_test(a_dead_end_says_why_and_a_restart_undoes_all),
        sandboxed_test(each_puzzle_resumes_where_it_was_left),
        sandboxed_test(a_fresh_puzzle_has_the_chosen_grade_and_waits),
        sandboxed_test(a_visitor_can_open_any_puzzle),
    };

    return run_side_by_side(tests);
}
