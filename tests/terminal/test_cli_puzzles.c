/* solve, given a puzzle. */
#include <string.h>

#include "harness/fixture.h"
#include "modes/modes.h"

#define HEAD "quadrille 3\nmode cluster\nseed 0\npuzzle stray\n"
#define BOARD "board ......./......./......./......./......./..1..../222111.\n"
#define SOLVED HEAD "par 2\n" BOARD "1000 clear 1 7\n2000 clear 3 7\n"

static void assert_solves(const Sandbox *box, const char *record, const char *out, const char *err)
{
    Capture run = capture_launch(box, &(Launch){.words = "solve -", .input = record});

    assert_string_equal(run.err, err);
    assert_string_equal(run.out, out);
    assert_int_equal(run.status, *out ? 0 : 1);
}

static void a_shortest_solution_comes_with_its_par(void **state)
{
    assert_solves(*state, HEAD BOARD, SOLVED, "");
    assert_solves(*state, HEAD "par 7\n" BOARD, SOLVED, "quadrille: par is 2, not 7\n");
    assert_solves(*state, SOLVED, SOLVED, "");
}

static void it_goes_on_from_where_the_record_stands(void **state)
{
    assert_solves(*state, HEAD BOARD "50 clear 2 7\n", HEAD BOARD "50 clear 2 7\n1050 clear 3 7\n",
                  "");
}

static void a_lost_game_is_solved_from_the_start(void **state)
{
    static const char note[] =
        "quadrille: the record's moves lead to a dead end; solving from the start\n";

    assert_solves(*state, HEAD BOARD "50 clear 5 7\n", SOLVED, note);
    assert_solves(*state, HEAD BOARD "50 clear 5 7\n60 clear 1 7\n", SOLVED, note);
}

static void a_failure_is_one_line_and_no_record(void **state)
{
    assert_solves(*state, HEAD "board ......./......./......./......./......./1....../122211.\n",
                  "", "quadrille: this puzzle has no solution\n");
    assert_solves(*state, HEAD BOARD "3600000000 wait\n", "",
                  "quadrille: no room for the solution: a game cannot last over 1,000 hours\n");
}

static void a_ladders_puzzle_is_solved_in_par(void **state)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (!mode_form(mode_at(mode), FORM_PUZZLE))
            continue;

        Capture run =
            capture_run(*state, harness_format("solve %s --puzzle 1", mode_at(mode)->name));
        assert_string_equal(run.err, "");
        run = capture_launch(*state, &(Launch){.words = "verify -", .input = run.out});
        assert_non_null(strstr(run.out, "puzzle ladder-1\n"));
        assert_non_null(strstr(run.out, "perfect yes\n"));
    }
}

static void a_bot_that_cannot_finish_says_so(void **state)
{
    static const char script[] = "{ printf 'quadrille 1\\nmode pipes\\nseed 1\\n'; "
                                 "yes '0 wait' | head -n 1000000; } | \"$QUADRILLE\" solve -";
    Capture run = capture_launch(*state, &(Launch){.program = "sh", .args = LIST("-c", script)});

    assert_string_equal(
        run.err, "quadrille: the bot cannot finish this game: it is stuck after move 1000000\n");
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_shortest_solution_comes_with_its_par),
        sandboxed_test(it_goes_on_from_where_the_record_stands),
        sandboxed_test(a_lost_game_is_solved_from_the_start),
        sandboxed_test(a_failure_is_one_line_and_no_record),
        sandboxed_test(a_ladders_puzzle_is_solved_in_par),
        sandboxed_test(a_bot_that_cannot_finish_says_so),
    };

    return run_side_by_side(tests);
}
