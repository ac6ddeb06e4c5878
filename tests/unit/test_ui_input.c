#include <string.h>

#include "ui/input/input.h"
#include "unit/playing.h"

static Decoder decoder;
static Instant now;
static char heard[2 * PASTE_MAX];

static void hear(const Input *input)
{
    static const char *const gestures[] = {[INPUT_PRESS] = "press",
                                           [INPUT_DRAG] = "drag",
                                           [INPUT_RELEASE] = "release",
                                           [INPUT_ANSWER] = "answer"};

    text_append(heard, sizeof heard, "%s", *heard ? " " : "");
    if (input->kind == INPUT_KEY)
        text_append(heard, sizeof heard, "%s%s", input->is_shifted ? "shift-" : "",
                    key_word(input->key).text);
    else if (input->kind == INPUT_PASTE)
        text_append(heard, sizeof heard, "<%s>", input->text);
    else if (input->kind == INPUT_BACKGROUND)
        text_append(heard, sizeof heard, "#%02x%02x%02x", input->color.red, input->color.green,
                    input->color.blue);
    else if (input->kind == INPUT_WHEEL)
        text_append(heard, sizeof heard, "wheel-%s", action_info(input->action)->help);
    else if (input->kind == INPUT_REPAINT)
        text_append(heard, sizeof heard, "repaint");
    else
        text_append(heard, sizeof heard, "%s:%d,%d", gestures[input->kind], input->x, input->y);
}

/* What a silence of `gap`, and then `bytes`, come to. */
static const char *after(Instant gap, const char *bytes)
{
    Input inputs[2];

    *heard = '\0';
    now += gap;
    while (decoder_expire(&decoder, now, inputs))
        hear(inputs);
    for (; *bytes; bytes++)
        for (int i = 0, count = decoder_feed(&decoder, (unsigned char)*bytes, now, inputs);
             i < count; i++)
            hear(&inputs[i]);
    return heard;
}

static const char *decode(const char *bytes)
{
    decoder = (Decoder){0};
    return after(0, bytes);
}

TEST(plain_keys_ignore_case)
{
    assert_string_equal(decode("aQ?7 \t"), "a q ? 7 space tab");
    assert_string_equal(decode("\b\177\014"), "backspace backspace repaint");
    assert_string_equal(decode("ÉéŁłŽÇ×ЙЁЇҐΛΣς\001"), "é é ł ł ž ç × й ё ї ґ λ σ ς");
}

TEST(any_line_ending_is_one_enter)
{
    assert_string_equal(decode("\rx\nx\r\nx\r\r"), "enter x enter x enter x enter enter");
    assert_string_equal(decode("\033OM"), "enter");
}

TEST(arrows_come_in_both_encodings_and_with_modifiers)
{
    assert_string_equal(decode("\033[A\033[B\033[C\033[D"), "up down right left");
    assert_string_equal(decode("\033OA\033OB\033OC\033OD"), "up down right left");
    assert_string_equal(decode("\033[1;5A\033O5B"), "up down");
    assert_string_equal(decode("\033[1;2A\033O2B\033[c\033[1;6D\033[D"),
                        "shift-up shift-down shift-right shift-left left");
}

TEST(editing_keys_come_as_each_terminal_sends_them)
{
    assert_string_equal(decode("\033[H\033OH\033[1~\033[7~"), "home home home home");
    assert_string_equal(decode("\033[F\033OF\033[4~\033[8~"), "end end end end");
    assert_string_equal(decode("\033[3~\033[5~\033[6~"), "delete pageup pagedown");
}

TEST(the_mouse_comes_in_both_protocols)
{
    static const char drag[] = "press:2,3 drag:3,3 release:3,3 wheel-up wheel-down";

    assert_string_equal(decode("\033[<0;3;4M\033[<32;4;4M\033[<0;4;4m\033[<64;1;1M\033[<65;1;1M"),
                        drag);
    assert_string_equal(decode("\033[M #$\033[M@$$\033[M#$$\033[M`!!\033[Ma!!"), drag);
    assert_string_equal(decode("\033[<0;500;200M\033[M \377\200"), "press:499,199 press:222,95");
}

TEST(what_is_unknown_does_nothing_and_costs_no_key)
{
    static const char *const unknown[] = {"\033[15~",
                                          "\033OP",
                                          "\033[[A",
                                          "\033[2$",
                                          "\033[?62;4c",
                                          "\033[12R",
                                          "\033[?12;40R",
                                          "\033[1;2;3R",
                                          "\033[I",
                                          "\033[?1;2$y",
                                          "\033[99999999999999999999~",
                                          "\033[1;2;3;4;5;6;7;8;9z",
                                          "\033]10;rgb:0/0/0\a",
                                          "\033]11;?\033\\",
                                          "\033]11;rgb:0/0\a",
                                          "\033]11;rgb:0//0\a",
                                          "\033]11;rgb:12345/0/0\a",
                                          "\033]11;rgb\a",
                                          "\033P>|quit\033\\",
                                          "\033.",
                                          "\033\033[C",
                                          "\033\033OC",
                                          "\033\033[3~",
                                          "\033\033[[A",
                                          "\033q",
                                          "\033[<2;1;1M",
                                          "\033[<35;1;1M",
                                          "\033[<0;0;0M",
                                          "\033[<0;1M",
                                          "\033[<128;1;1M",
                                          "\033[<66;1;1M"};

    for (int i = 0; i < COUNT_OF(unknown); i++) {
        assert_string_equal(decode(unknown[i]), "");
        assert_string_equal(after(0, "x"), "x");
    }
}

TEST(a_paste_is_one_input_of_printable_text)
{
    assert_string_equal(decode("a\033[200~q\033[A\033[20\033\033[201~b"), "a <q [A [20> b");
    assert_string_equal(decode("\033[200~\r\n Ab-1\tд\177あ\r\n\033[201~"), "<Ab-1 ? ?>");
    assert_string_equal(decode("\033[200~\033[201~"), "<>");
}

TEST(a_paste_that_is_too_long_is_empty)
{
    for (int length = PASTE_MAX; length <= PASTE_MAX + 1; length++) {
        decode("\033[200~");
        for (int i = 0; i < length; i++)
            assert_string_equal(after(0, "x"), "");
        assert_int_equal(strlen(after(0, "\033[201~")),
                         strlen("<>") + (length == PASTE_MAX ? PASTE_MAX : 0));
    }
}

TEST(a_sequence_may_be_split_anywhere)
{
    static const char report[] = "\033[<0;12;7M";

    decode("");
    for (size_t i = 0; i + 1 < strlen(report); i++)
        assert_string_equal(after(200, (char[]){report[i], '\0'}), "");
    assert_string_equal(after(200, "M"), "press:11,6");
}

TEST(escape_waits_a_moment_and_no_longer)
{
    assert_string_equal(decode("\033"), "");
    assert_int_equal(decoder_deadline(&decoder), now + 250);
    assert_string_equal(after(249, ""), "");
    assert_string_equal(after(1, ""), "escape");
    assert_int_equal(decoder_deadline(&decoder), NEVER);
    assert_string_equal(after(1, "x"), "x");

    assert_string_equal(decode("\033"), "");
    assert_string_equal(after(50, "\033"), "escape");
    assert_string_equal(after(50, "q"), "escape q");

    assert_string_equal(decode("\033\033\033"), "escape");
    assert_string_equal(after(250, ""), "escape escape");
}

TEST(escdelay_sets_the_wait_if_it_is_a_number)
{
    static const struct {
        const char *value;
        Instant wait;
    } cases[] = {{"10", 10},  {"1000", 1000}, {"0", 1},    {"60000", 5000},
                 {NULL, 250}, {"", 250},      {"-5", 250}, {"10ms", 250}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        decoder_init(&decoder, cases[i].value);
        assert_string_equal(after(0, "\033[A\033"), "up");
        assert_int_equal(decoder_deadline(&decoder), now + cases[i].wait);
    }
}

TEST(alt_with_any_character_costs_no_later_key)
{
    for (int key = '!'; key <= '~'; key++) {
        assert_string_equal(decode((char[]){'\033', (char)key, '\0'}), "");
        assert_string_equal(after(1000, "l"), "l");
    }
}

TEST(an_answer_is_no_key_whatever_it_follows)
{
    static const char *const unended[] = {"", "\033X", "\033[", "\033O", "\033[M", "\033.", "\320"};

    for (int i = 0; i < COUNT_OF(unended); i++) {
        decode(unended[i]);
        assert_string_equal(after(0, "\033[12;40Rx"), "answer:39,11 x");
    }
    assert_string_equal(decode("\033[1;1R\033[0;0R"), "answer:0,0 answer:0,0");
}

TEST(an_escape_key_survives_the_report_behind_it)
{
    assert_string_equal(decode("\033\033[2;3R"), "escape answer:2,1");
    assert_string_equal(decode("\033\033[M #$"), "escape press:2,3");
    decode("\033");
    assert_string_equal(after(100, "\033[2;3R"), "escape answer:2,1");
}

TEST(an_expected_answer_may_be_split_by_long_gaps)
{
    decoder_init(&decoder, "10");
    decoder.expects_answer_until = NEVER;
    assert_string_equal(after(0, "\033"), "");
    assert_string_equal(after(4000, "["), "");
    for (const char *rest = "12;40"; *rest; rest++)
        assert_string_equal(after(60000, (char[]){*rest, '\0'}), "");
    assert_string_equal(after(60000, "R"), "answer:39,11");
}

TEST(a_late_tail_is_never_taken_for_letters)
{
    decode("\033");
    assert_string_equal(after(60000, "[D"), "escape left");
    decode("\033");
    assert_string_equal(after(1000, "OD"), "escape left");
}

TEST(a_capital_o_long_after_escape_is_a_key)
{
    decode("\033");
    assert_string_equal(after(60000, "OD"), "escape o d");
}

TEST(what_is_left_unended_is_given_up)
{
    static const char *const unended[] = {"\033[",  "\033[<0;1", "\033O",       "\033[M ",
                                          "\033[[", "\033]0;",   "\033[200~abc"};

    for (int i = 0; i < COUNT_OF(unended); i++) {
        decode(unended[i]);
        assert_string_equal(after(6000, "q"), "q");
    }
    assert_string_equal(decode("\033[1\033[B"), "down");
}

TEST(a_character_may_be_split_anywhere)
{
    assert_string_equal(decode("д→あ🙂"), "д → あ 🙂");
    assert_string_equal(decode("\360"), "");
    assert_string_equal(after(1000, "\237"), "");
    assert_string_equal(after(1000, "\231\202"), "🙂");
}

TEST(broken_text_does_nothing_and_costs_no_key)
{
    static const char *const broken[] = {
        "\320",         "\264",         "\351",     "\342\206",         "\301\261",
        "\340\201\261", "\355\240\200", "\302\233", "\364\220\200\200", "\377\200\200\200\200\200",
        "\033д"};

    for (int i = 0; i < COUNT_OF(broken); i++) {
        assert_string_equal(decode(broken[i]), "");
        assert_string_equal(after(0, "xд"), "x д");
    }
    assert_string_equal(decode("д\264x\264"), "д x");
}

TEST(a_semicolon_is_greek_only_after_a_greek_letter)
{
    assert_string_equal(decode(";λ4\033[A;;l;"), "; λ 4 up \u037E \u037E l ;");
}

TEST(full_width_forms_are_ascii)
{
    assert_string_equal(decode("ｘＸ\343\200\200３！？～｟"), "x x space 3 ! ? ~ ｟");
}

TEST(the_background_comes_with_any_ending_and_any_number_of_digits)
{
    assert_string_equal(decode("\033]11;rgb:1414/1616/1a1a\ax"), "#14161a x");
    assert_string_equal(decode("\033]11;rgb:FF/f6/e3\033\\x"), "#fff6e3 x");
    assert_string_equal(decode("\033]11;rgba:f/888/0000/cccc\033\033[3;3Rx"),
                        "#ff8800 answer:2,2 x");
    assert_string_equal(decode("\033\033]11;rgb:0/0/0\a"), "escape #000000");
}

TEST(the_background_may_be_split_anywhere)
{
    static const char *const answers[] = {"\033]11;rgb:ab/cd/ef\a", "\033]11;rgb:ab/cd/ef\033\\"};

    for (int i = 0; i < 2 * COUNT_OF(answers); i++) {
        bool is_expected = i % 2;
        char all[sizeof heard] = "";

        decode("");
        decoder.expects_answer_until = is_expected ? NEVER : 0;
        for (const char *at = answers[i / 2]; *at; at++)
            text_append(all, sizeof all, "%s",
                        after(*at == ']' && !is_expected ? 200 : 4000, (char[]){*at, '\0'}));
        assert_string_equal(all, "#abcdef");
        assert_string_equal(after(0, "x"), "x");
    }
    decode("\033");
    assert_string_equal(after(60000, "]11;rgb:0/0/0\a"), "escape #000000");
}

TEST(escape_waits_for_an_answer_only_while_one_may_come)
{
    decode("");
    decoder.expects_answer_until = now + 1000;
    assert_string_equal(after(0, "\033"), "");
    assert_string_equal(after(999, ""), "");
    assert_string_equal(after(1, ""), "escape");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_keys_ignore_case),
        cmocka_unit_test(any_line_ending_is_one_enter),
        cmocka_unit_test(arrows_come_in_both_encodings_and_with_modifiers),
        cmocka_unit_test(editing_keys_come_as_each_terminal_sends_them),
        cmocka_unit_test(the_mouse_comes_in_both_protocols),
        cmocka_unit_test(what_is_unknown_does_nothing_and_costs_no_key),
        cmocka_unit_test(a_paste_is_one_input_of_printable_text),
        cmocka_unit_test(a_paste_that_is_too_long_is_empty),
        cmocka_unit_test(a_sequence_may_be_split_anywhere),
        cmocka_unit_test(escape_waits_a_moment_and_no_longer),
        cmocka_unit_test(escdelay_sets_the_wait_if_it_is_a_number),
        cmocka_unit_test(alt_with_any_character_costs_no_later_key),
        cmocka_unit_test(an_answer_is_no_key_whatever_it_follows),
        cmocka_unit_test(an_escape_key_survives_the_report_behind_it),
        cmocka_unit_test(an_expected_answer_may_be_split_by_long_gaps),
        cmocka_unit_test(a_late_tail_is_never_taken_for_letters),
        cmocka_unit_test(a_capital_o_long_after_escape_is_a_key),
        cmocka_unit_test(what_is_left_unended_is_given_up),
        cmocka_unit_test(a_character_may_be_split_anywhere),
        cmocka_unit_test(broken_text_does_nothing_and_costs_no_key),
        cmocka_unit_test(a_semicolon_is_greek_only_after_a_greek_letter),
        cmocka_unit_test(full_width_forms_are_ascii),
        cmocka_unit_test(the_background_comes_with_any_ending_and_any_number_of_digits),
        cmocka_unit_test(the_background_may_be_split_anywhere),
        cmocka_unit_test(escape_waits_for_an_answer_only_while_one_may_come),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
