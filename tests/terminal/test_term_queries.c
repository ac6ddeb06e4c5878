/* What is asked of the terminal, and what becomes of its answers. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "terminal/link_play.h"

#define QUERY "\033[6n"

enum { LONG_ROUND_TRIP = 300 };

static int count_queries(const Pty *pty)
{
    int count = 0;

    for (const char *at = pty->bytes; (at = strstr(at, QUERY)); at++)
        count++;
    return count;
}

static void a_mute_terminal_plays_and_is_soon_left_alone(void **state)
{
    for (int game = 0; game < OPENING_COUNT; game++) {
        const Opening *opening = &link_openings[game];
        Pty *pty = pty_start(*state, opening->words);

        pty->is_mute = true;
        pty_wait_for(pty, KEY_BAR);
        link_play(pty, opening->keys, *state, opening->path, opening->moves);
        assert_in_range(count_queries(pty), 1, 2);
        link_repaint(pty);
        link_repaint(pty);
        assert_int_equal(count_queries(pty), 0);
    }
}

static void wide_glyphs_give_way_to_ascii(void **state)
{
    const char *plain =
        harness_format("%s", pty_text(link_start(sandbox_new(), "cluster --seed 1 --ascii")));
    Pty *pty = pty_start(*state, "cluster --seed 1");

    emulator_widen(pty->emulator);
    link_wait_screen(pty, plain);
}

/* vt100 has no second screen to hide it on. */
static void the_question_of_width_leaves_no_mark(void **state)
{
    Pty *pty = pty_launch(*state, &(Launch){.words = "pipes", .term = "vt100"});
    Emulator *replay = emulator_new(pty->columns, pty->rows);

    pty_wait_for(pty, KEY_BAR);

    const char *asked = strstr(pty->bytes, QUERY);
    const char *cleared = asked ? strstr(asked, "\033[H\033[J") : NULL;
    assert_true(cleared && cleared < strstr(pty->bytes, KEY_BAR));
    emulator_feed(replay, pty->bytes, (size_t)(cleared - pty->bytes));
    assert_string_equal(emulator_text(replay) + strspn(emulator_text(replay), " \n"), "");
}

static void an_answer_is_not_a_key(void **state)
{
    Pty *pty = link_start(*state, "pipes --seed 1");

    pty_send(pty, "u");
    link_wait_says(pty, "nothing to undo");
    pty_send(pty, "\033[2;3R");
    link_repaint(pty);
    assert_true(link_says(pty, "nothing to undo"));
    link_play(pty, "2\033[4;4R3 ", *state, SAVED_GAME("pipes"), "place 2 3");
}

static void answers_do_not_keep_a_seat(void **state)
{
    Pty *pty = pty_start(*state, "host --idle-timeout 1");
    const double deadline = harness_now() + PATIENCE_MS;

    pty_wait_for(pty, KEY_BAR);
    while (pty_modes(pty).alternate_screen && harness_now() < deadline) {
        pty_send(pty, "\033[1;1R");
        link_pass_time(50);
    }
    assert_true(harness_now() < deadline);
}

/* It returns while the first answers are still on their way. */
static Pty *start_from_shell(const Sandbox *box, int bytes_a_second)
{
    Pty *pty = link_shell(box);

    emulator_set_background(pty->emulator, "rgb:0000/0000/0000");
    pty->round_trip = LONG_ROUND_TRIP;
    pty->bytes_a_second = bytes_a_second;
    pty_send(pty, "sh -c 'echo $$ >pid; exec \"$QUADRILLE\" cluster --seed 1'\r");
    pty_wait_for_bytes(pty, QUERY);
    return pty;
}

static bool is_clear(Pty *pty, const void *unused)
{
    (void)unused;
    return pty->output.size == 0 && pty->answers.size == 0;
}

static bool is_back_at_shell(Pty *pty, const void *unused)
{
    return !pty_modes(pty).alternate_screen && (pty_termios(pty).c_lflag & ICANON) &&
           is_clear(pty, unused);
}

static void assert_nothing_is_left(Pty *pty)
{
    pty_wait_until(pty, is_back_at_shell, NULL, "the game to leave");
    pty_send(pty, "echo cle''an\r");
    pty_wait_for(pty, "clean");
    assert_null(strstr(pty_text(pty), "^["));
    assert_null(strstr(pty_text(pty), "not found"));
}

static void no_way_out_leaves_an_answer_for_the_shell(void **state)
{
    static const char *const keys[] = {"q", PTY_CTRL_C, PTY_CTRL_Z};

    for (int i = 0; i < COUNT_OF(keys); i++) {
        Pty *pty = start_from_shell(sandbox_new(), i == 1 ? 2400 : 0);

        pty_send(pty, keys[i]);
        assert_nothing_is_left(pty);
    }

    Pty *pty = start_from_shell(*state, 0);
    kill((pid_t)strtol(sandbox_read(*state, "pid"), NULL, 10), SIGTERM);
    assert_nothing_is_left(pty);

    pty = start_from_shell(*state, 0);
    link_start(*state, "cluster --seed 1");
    assert_nothing_is_left(pty);
}

static void answers_that_never_come_do_not_keep_it_from_leaving(void **state)
{
    Pty *pty = link_start(*state, "cluster --seed 1");

    pty->is_mute = true;
    link_repaint(pty);
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

/* Bytes are counted, not time: the same moves cost a slow link what they do with no animation. */
static size_t bytes_for_a_move(const char *words, int bytes_a_second)
{
    const Sandbox *box = sandbox_new();
    Pty *pty = pty_start(box, words);

    pty->bytes_a_second = bytes_a_second;
    pty_wait_for(pty, KEY_BAR);
    pty_wait_until(pty, is_clear, NULL, "the link to clear");
    pty_mark(pty);
    link_play(pty, "13", box, SAVED_GAME("cluster"), "clear 1 3");
    link_pass_time(600);
    pty_wait_until(pty, is_clear, NULL, "the link to clear");
    return pty->byte_count;
}

static void a_slow_link_gets_no_animation(void **state)
{
    const size_t plain = bytes_for_a_move("cluster --seed 1 --no-animation", 0);

    (void)state;
    assert_in_range(bytes_for_a_move("cluster --seed 1", 2400), plain / 2, plain + 100);
}

static void f3_with_a_modifier_is_no_answer(void **state)
{
    Pty *pty = pty_start(*state, "pipes --seed 1");

    pty->is_mute = true;
    pty_wait_for(pty, KEY_BAR);
    link_repaint(pty); /* so that the second query, which follows the first frame, is past */
    pty_send(pty, "\033[1;5R\033[1;4R");
    link_repaint(pty);
    assert_true(pty_shows(pty, "╭"));
    assert_int_equal(count_queries(pty), 0);
}

/* The second answer then comes from whichever column its query was made in. */
static void a_lost_first_answer_does_not_bring_ascii(void **state)
{
    Pty *pty = pty_start(*state, "pipes --seed 1");

    pty->is_mute = true;
    pty_wait_for(pty, KEY_BAR);
    pty_send(pty, "\033[2;4R");
    pty->is_mute = false;
    link_repaint(pty);
    assert_true(pty_shows(pty, "╭"));
}

static void a_lost_answer_pauses_nothing(void **state)
{
    sandbox_stop_clock(*state);

    Pty *pty = link_start(*state, "diamond --seed 1");

    link_repaint(pty);
    pty_wait_until(pty, is_clear, NULL, "the link to clear");
    pty_mark(pty);
    pty->is_mute = true;
    pty_send(pty, " ");
    pty_wait_for_bytes(pty, QUERY);
    pty->is_mute = false;
    pty_mark(pty);
    sandbox_advance_clock(*state, 500);
    pty_wait_for_bytes(pty, QUERY);
    pty_wait_until(pty, is_clear, NULL, "the link to clear");
    link_advance(pty, *state, 1500);
    assert_false(link_says(pty, "Paused"));
    link_play(pty, "14", *state, SAVED_GAME("diamond"), "clear 1 4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_mute_terminal_plays_and_is_soon_left_alone),
        sandboxed_test(wide_glyphs_give_way_to_ascii),
        sandboxed_test(the_question_of_width_leaves_no_mark),
        sandboxed_test(an_answer_is_not_a_key),
        sandboxed_test(answers_do_not_keep_a_seat),
        sandboxed_test(no_way_out_leaves_an_answer_for_the_shell),
        sandboxed_test(answers_that_never_come_do_not_keep_it_from_leaving),
        sandboxed_test(a_slow_link_gets_no_animation),
        sandboxed_test(f3_with_a_modifier_is_no_answer),
        sandboxed_test(a_lost_first_answer_does_not_bring_ascii),
        sandboxed_test(a_lost_answer_pauses_nothing),
    };

    return run_side_by_side(tests);
}
