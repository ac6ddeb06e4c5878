/* Keys and clicks as terminals and networks really deliver them. */

#include "terminal/link_play.h"

#define PIPES SAVED_GAME("pipes")

static const char *const TERMS[] = {"xterm-256color", "tmux-256color", "linux", "vt100"};

/* A report of a press and a release on the key bar's "discard", in each protocol. */
static const char *click_on_discard(Pty *pty, PtyProtocol protocol)
{
    const int x = pty_find(pty, " discard ").x + 2;
    const int y = pty_find(pty, " discard ").y + 1;

    assert_true(y > 0);
    if (protocol == PTY_SGR)
        return harness_format("\033[<0;%d;%dM\033[<0;%d;%dm", x, y, x, y);
    return harness_format("\033[M %c%c\033[M#%c%c", ' ' + x, ' ' + y, ' ' + x, ' ' + y);
}

static void both_encodings_work_whatever_term_says(void **state)
{
    for (int i = 0; i < COUNT_OF(TERMS); i++) {
        Pty *pty = link_launch(*state, &(Launch){.words = "pipes --new", .term = TERMS[i]});
        const char *clicks =
            harness_format("%s%s", click_on_discard(pty, PTY_SGR), click_on_discard(pty, PTY_X10));

        pty_send(pty, "\033[C\033[C\033[B\033[B\033[A\033[D ");
        pty_send(pty, "\033OC\033OC\033OB\033OB\033OA\033OD ");
        link_play(pty, clicks, *state, PIPES, "place 2 2, place 3 3, discard, discard");
    }
}

/* A link can split a key, but no terminal puts an answer in the middle of one. */
static void send_split(Pty *pty, const char *bytes, int gap)
{
    pty->is_mute = true;
    for (; *bytes; bytes++) {
        pty_send_bytes(pty, bytes, 1);
        link_pass_time(gap);
    }
}

static void sequences_may_be_split_anywhere(void **state)
{
    Pty *pty = link_start(*state, "pipes");
    const char *clicks =
        harness_format("%s%s", click_on_discard(pty, PTY_SGR), click_on_discard(pty, PTY_X10));

    send_split(pty, "\033[C\033OB ", 60);
    send_split(pty, clicks, 5);
    link_play(pty, "", *state, PIPES, "place 2 2, discard, discard");
}

/* The A of an up arrow would otherwise be the key for left. */
static void what_follows_a_long_gap_is_no_key(void **state)
{
    Pty *pty = link_start(*state, "pipes");

    pty_send(pty, "33");
    send_split(pty, "\033[A", 400);
    link_play(pty, " ", *state, PIPES, "place 3 2");
}

static void a_hundred_to_a_read_all_count(void **state)
{
    static const char *const arrows[] = {"\033[C\033[D", "\033OC\033OD"};

    for (PtyProtocol protocol = PTY_SGR; protocol <= PTY_X10; protocol++) {
        Pty *pty = link_start(*state, "pipes --new");
        const char *keys =
            harness_format("%s22%s ", link_repeat(click_on_discard(pty, protocol), 100),
                           link_repeat(arrows[protocol], 100));

        link_play(pty, keys, *state, PIPES,
                  harness_format("%splace 2 2", link_repeat("discard, ", 100)));
    }
}

static void a_press_acts_without_waiting_for_its_release(void **state)
{
    Pty *pty = link_start(*state, "pipes");

    pty_mouse(pty, PTY_PRESS, 0, pty_find(pty, "discard "));
    link_play(pty, "", *state, PIPES, "discard");
}

/* Had any of it acted as a key, the record would not hold this one move on the first cell. */
static void assert_ignored(const Sandbox *box, const char *bytes)
{
    Pty *pty = link_launch(box, &(Launch){.words = "pipes --new", .columns = 200, .rows = 100});

    pty_send(pty, bytes);
    link_play(pty, " ", box, PIPES, "place 1 1");
}

static void the_bytes_of_an_x10_report_are_no_keys(void **state)
{
    assert_ignored(*state, "\033[M q!\033[M#q!\033[M x!\033[M#x!\033[M \350!\033[M#\350!");
}

static void unknown_sequences_do_nothing(void **state)
{
    assert_ignored(*state, "\033[15~\033OP\033OS\033[[A\033[[D" /* function keys */
                           "\033[I\033[O"                       /* focus */
                           "\033[?62;22c\033[12;40R\033[?2004;1$y\033[2 q\033[3;1;1x"
                           "\033]11;rgb:dddd/dddd/dddd\a\033P>|xterm qx\033\\"
                           "\033[120;5u\033[99999999999999999999;1;2;3;4;5;6x"
                           "\033x\033q"             /* with Alt */
                           "\303\261\342\202\254"); /* beyond ASCII */
}

static void pasted_text_does_nothing(void **state)
{
    assert_ignored(*state, harness_format(PTY_PASTE("%s"),
                                          link_repeat("quick fox 44 \r\033[C\033[20x", 2000)));
}

static void ctrl_s_does_not_freeze_the_screen(void **state)
{
    Pty *pty = link_start(*state, "pipes");

    pty_send(pty, "\023x");
    link_wait_discards(pty, 1);
}

static size_t bytes_for(const char *keys)
{
    Pty *pty = link_start(sandbox_new(), "pipes --seed 1 --no-animation");

    pty_mark(pty);
    pty_send(pty, harness_format("%sx", keys));
    link_wait_discards(pty, 1);
    pty_send(pty, "q");
    pty_wait_exit(pty);
    return pty->byte_count;
}

/* A frame for each key would take twenty times as much. A busy machine may let a few through. */
static void a_burst_of_keys_gets_one_frame(void **state)
{
    (void)state;
    assert_in_range(bytes_for(link_repeat("lh", 400)), 1, 2 * bytes_for(""));
}

static void an_input_method_for_cjk_plays(void **state)
{
    Pty *pty = link_start(*state, "pipes --seed 1");

    link_play(pty, "ｘ２３\343\200\200", *state, SAVED_GAME("pipes"), "discard, place 2 3");
}

static void a_letter_that_does_nothing_gets_a_word_about_the_layout(void **state)
{
    Pty *pty = link_launch(*state, &(Launch){.words = "pipes --seed 1", .locale = "C"});

    pty_send(pty, "あ");
    link_wait_says(pty, "Latin layout");
    link_play(pty, "ч", *state, SAVED_GAME("pipes"), "discard");
    pty_wait_gone(pty, "Latin layout");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(both_encodings_work_whatever_term_says),
        sandboxed_test(sequences_may_be_split_anywhere),
        sandboxed_test(what_follows_a_long_gap_is_no_key),
        sandboxed_test(a_hundred_to_a_read_all_count),
        sandboxed_test(a_press_acts_without_waiting_for_its_release),
        sandboxed_test(the_bytes_of_an_x10_report_are_no_keys),
        sandboxed_test(unknown_sequences_do_nothing),
        sandboxed_test(pasted_text_does_nothing),
        sandboxed_test(ctrl_s_does_not_freeze_the_screen),
        sandboxed_test(a_burst_of_keys_gets_one_frame),
        sandboxed_test(an_input_method_for_cjk_plays),
        sandboxed_test(a_letter_that_does_nothing_gets_a_word_about_the_layout),
    };

    return run_side_by_side(tests);
}
