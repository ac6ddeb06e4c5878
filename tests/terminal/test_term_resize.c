/* Any size of window, at any moment. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "terminal/link_play.h"

static const PtyPoint SIZES[] = {{1, 1},   {500, 200}, {2, 200},  {500, 1}, {39, 20},
                                 {40, 15}, {40, 16},   {200, 50}, {7, 3},   {79, 23}};

static void resizing_during_an_animation_does_no_harm(void **state)
{
    for (int game = 0; game < OPENING_COUNT; game++) {
        const Opening *opening = &link_openings[game];
        Pty *pty = link_start(*state, opening->words);

        link_play(pty, opening->keys, *state, opening->path, opening->moves);
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            const PtyPoint size = SIZES[(i + 2 * game) % COUNT_OF(SIZES)];

            pty_mark(pty);
            pty_resize(pty, size.x, size.y);
            pty_wait_for_bytes(pty, "\033[2J");
        }
        pty_resize(pty, 80, 24);
        link_repaint(pty);
        link_wait_says(pty, "seed 1");
        pty_send(pty, "q");
        assert_int_equal(pty_wait_exit(pty), 0);
        assert_string_equal(link_moves(*state, opening->path), opening->moves);
    }
}

static void a_storm_of_resizes_leaves_the_screen_as_it_was(void **state)
{
    Pty *pty = link_start(*state, "get47 --seed 1");
    const char *screen = harness_format("%s", pty_text(pty));

    for (int i = 0; i < 3 * COUNT_OF(SIZES); i++) {
        pty_resize(pty, SIZES[i % COUNT_OF(SIZES)].x, SIZES[i % COUNT_OF(SIZES)].y);
        pty_pump(pty, i % 3);
    }
    pty_resize(pty, 80, 24);
    link_wait_screen(pty, screen);
}

static void too_small_names_the_size_and_takes_no_moves(void **state)
{
    Pty *pty = pty_launch(*state, &(Launch){.words = "pipes", .columns = 39, .rows = 20});

    pty_wait_for(pty, "40x16");
    pty_send(pty, "x q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_string_equal(link_moves(*state, SAVED_GAME("pipes")), "");
}

static void it_can_start_in_a_single_cell(void **state)
{
    Pty *pty = pty_launch(*state, &(Launch){.words = "pipes", .columns = 1, .rows = 1});

    pty_wait_for_bytes(pty, "\033[2J");
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, KEY_BAR);
}

/* On such a terminal curses fills the last cell by inserting the mark before it again. */
static void a_single_column_is_sent_only_what_was_drawn(void **state)
{
    Launch launch = {.words = "pipes", .term = "screen", .columns = 1, .rows = 1};
    Pty *pty = pty_launch(*state, &launch);

    pty_wait_for_bytes(pty, "@N"); /* the end of the insertion, and the start of "Need" */
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, KEY_BAR);
}

static void every_game_plays_in_a_small_window_and_in_a_huge_one(void **state)
{
    static const Opening largest_board = {"pipes --size 8 --seed 1", "88 ", SAVED_GAME("pipes"),
                                          "place 8 8"};
    const Launch launches[] = {{.columns = 40, .rows = 20}, {.columns = 500, .rows = 200}};

    (void)state;
    for (int i = 0; i < COUNT_OF(launches); i++) {
        for (int game = 0; game <= OPENING_COUNT; game++) {
            Pty *pty = link_play_opening(
                game < OPENING_COUNT ? &link_openings[game] : &largest_board, launches[i]);

            assert_true(link_says(pty, "seed"));
            pty_hang_up(pty);
        }
    }
}

static void exported_lines_and_columns_do_not_pin_the_size(void **state)
{
    Pty *pty =
        link_launch(*state, &(Launch){.words = "pipes", .env = LIST("LINES=5", "COLUMNS=10")});

    pty_resize(pty, 33, 11);
    pty_wait_for(pty, "33x11");
}

/* ssh -tt reports this when it has no terminal of its own. */
static void a_size_of_nothing_is_taken_for_the_usual_one(void **state)
{
    const char *script = "stty rows 0 cols 0; exec \"$QUADRILLE\" pipes";
    Pty *pty = link_launch(*state, &(Launch){.program = "sh", .args = LIST("-c", script)});

    link_play(pty, " ", *state, SAVED_GAME("pipes"), "place 1 1");
}

/* A figure that Linux keeps for the process. Elsewhere the test is skipped. */
static long process_figure(const Pty *pty, const char *file, const char *name)
{
    FILE *figures = fopen(harness_format("/proc/%d/%s", (int)pty->child->pid, file), "r");
    char line[256];
    long figure = -1;

    while (figures && fgets(line, sizeof line, figures))
        if (strncmp(line, name, strlen(name)) == 0)
            figure = strtol(line + strlen(name), NULL, 10);
    if (figures)
        fclose(figures);
    if (figure < 0)
        skip();
    return figure;
}

/* Only the program is told the size, so the screen is not worth reading. */
static long memory_in_window(int side)
{
    const Sandbox *box = sandbox_new();
    const char *script =
        harness_format("stty rows %d cols %d; exec \"$QUADRILLE\" pipes", side, side);
    Pty *pty = pty_launch(box, &(Launch){.program = "sh", .args = LIST("-c", script)});

    pty_wait_for_bytes(pty, KEY_BAR);
    pty_mark(pty);
    pty_send(pty, PTY_CTRL_Z);
    pty_wait_for_bytes(pty, KEY_BAR);
    return process_figure(pty, "status", "VmHWM:");
}

/* The usual window stands for what the program, or a sanitizer, takes anyway. */
static void no_window_takes_much_memory(void **state)
{
    const long usual = memory_in_window(50);

    (void)state;
    assert_in_range(memory_in_window(3000), usual, usual + 28 * 1024L);
}

/* Each write can become a packet. This frame moves the cursor some forty times. */
static void a_repaint_takes_a_few_writes(void **state)
{
    Pty *pty = link_start(*state, "pipes --seed 1");
    const long before = process_figure(pty, "io", "syscw:");

    pty_mark(pty);
    pty_send(pty, PTY_CTRL_L);
    pty_wait_for_bytes(pty, KEY_BAR);
    assert_in_range(process_figure(pty, "io", "syscw:") - before, 0, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(resizing_during_an_animation_does_no_harm),
        sandboxed_test(a_storm_of_resizes_leaves_the_screen_as_it_was),
        sandboxed_test(too_small_names_the_size_and_takes_no_moves),
        sandboxed_test(it_can_start_in_a_single_cell),
        sandboxed_test(a_single_column_is_sent_only_what_was_drawn),
        sandboxed_test(every_game_plays_in_a_small_window_and_in_a_huge_one),
        sandboxed_test(exported_lines_and_columns_do_not_pin_the_size),
        sandboxed_test(a_size_of_nothing_is_taken_for_the_usual_one),
        sandboxed_test(no_window_takes_much_memory),
        sandboxed_test(a_repaint_takes_a_few_writes),
    };

    return run_side_by_side(tests);
}
