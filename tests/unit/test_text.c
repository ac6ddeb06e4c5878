/* Words, numbers, option values and dates. */
#include "core/calendar.h"
#include "playing.h"

#include "core/date.h"

TEST(formatting_cuts_what_does_not_fit_and_says_so)
{
    char text[6];

    assert_true(text_format(text, sizeof text, "%d", 123));
    assert_true(text_append(text, sizeof text, "%s", "45"));
    assert_false(text_append(text, sizeof text, "%s", "6"));
    assert_string_equal(text, "12345");
}

TEST(only_one_of_a_thing_is_singular)
{
    assert_string_equal(text_plural(0), "s");
    assert_string_equal(text_plural(1), "");
    assert_string_equal(text_plural(2), "s");
}

TEST(a_quoted_word_is_short_and_printable)
{
    assert_string_equal(text_quote("a\033[2J\x7F\xC3\xA9").text, "'a?[2J?\?\?'");
    assert_string_equal(text_quote("0123456789012345678901234567890123").text,
                        "'01234567890123456789012345678901...'");
}

TEST(defusing_keeps_letters_and_drops_controls)
{
    char letters[] = "caf\xC3\xA9 \xE2\x94\x80";
    char controls[] = "a\033b\nc\x7F-\x9B-\xC2\x9B";

    text_defuse(letters);
    text_defuse(controls);
    assert_string_equal(letters, "caf\xC3\xA9 \xE2\x94\x80");
    assert_string_equal(controls, "a?b?c?-?-??");
}

TEST(numbers_are_plain_digits_within_their_range)
{
    static const char *const refused[] = {"", "-1", "+1", " 1", "1 ", "1.0", "0x1", "1e1", "101"};
    uint64_t number = 5;

    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(text_to_number(refused[i], 100, &number));
    assert_false(text_to_number("9", 8, &number));
    assert_false(text_to_number("18446744073709551616", UINT64_MAX, &number));
    assert_int_equal(number, 5);
    assert_true(text_to_number("0100", 100, &number));
    assert_int_equal(number, 100);
    assert_true(text_to_number("18446744073709551615", UINT64_MAX, &number));
    assert_int_equal(number, UINT64_MAX);
}

TEST(splitting_counts_every_word_before_a_comment)
{
    char line[] = " one\ttwo  three#four five";
    char *words[2];

    assert_int_equal(text_split(line, words, COUNT_OF(words)), 3);
    assert_string_equal(words[0], "one");
    assert_string_equal(words[1], "two");
}

TEST(an_option_reads_what_it_writes_and_names_what_it_allows)
{
    const Option options[] = {
        {.name = "size", .kind = OPTION_NUMBER, .min = 4, .max = 8},
        {.name = "quiet", .kind = OPTION_SWITCH, .max = 1},
        direction_option,
    };
    const char *const allowed[] = {"a number from 4 to 8", "yes or no", "left, right, up or down"};

    for (int i = 0; i < COUNT_OF(options); i++) {
        const Option *option = &options[i];
        int read = -1;

        for (int value = option->min; value <= option->max; value++) {
            assert_true(option_parse(option, option_format(option, value).text, &read));
            assert_int_equal(read, value);
        }
        assert_false(option_parse(option, "3", &read));
        assert_false(option_parse(option, "9", &read));
        assert_int_equal(read, option->max);
        assert_string_equal(option_allowed(option).text, allowed[i]);
    }
    assert_int_equal(option_find(options, COUNT_OF(options), "Quiet"), 1);
    assert_int_equal(option_find(options, COUNT_OF(options), "qui"), -1);
}

TEST(a_day_begins_at_midnight_utc)
{
    const int64_t christmas = 1798156800;

    assert_int_equal(day_of(christmas - 1), 20261224);
    assert_int_equal(day_of(christmas), 20261225);
    assert_int_equal(day_of(christmas + SECONDS_A_DAY - 1), 20261225);
    assert_string_equal(day_format(20260105).text, "2026-01-05");
}

TEST(the_day_before_knows_months_and_leap_years)
{
    assert_int_equal(day_before(20261225), 20261224);
    assert_int_equal(day_before(20270101), 20261231);
    assert_int_equal(day_before(20270301), 20270228);
    assert_int_equal(day_before(20280301), 20280229);
}

TEST(a_date_is_a_real_moment_in_one_form)
{
    static const char *const refused[] = {
        "2026-12-25",           "2026-02-31T00:00:00Z",  "1969-12-31T23:59:59Z",
        "2026-12-25T24:00:00Z", "2026-12-25T18:30:00Z0", "2026-1-5T18:30:00Z",
    };
    int64_t seconds;

    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(date_parse(refused[i], &seconds));
    assert_true(date_parse("2026-12-25t18:30:00z", &seconds));
    assert_int_equal(seconds, 1798223400);
    assert_string_equal(date_format(seconds).text, "2026-12-25T18:30:00Z");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formatting_cuts_what_does_not_fit_and_says_so),
        cmocka_unit_test(only_one_of_a_thing_is_singular),
        cmocka_unit_test(a_quoted_word_is_short_and_printable),
        cmocka_unit_test(defusing_keeps_letters_and_drops_controls),
        cmocka_unit_test(numbers_are_plain_digits_within_their_range),
        cmocka_unit_test(splitting_counts_every_word_before_a_comment),
        cmocka_unit_test(an_option_reads_what_it_writes_and_names_what_it_allows),
        cmocka_unit_test(a_day_begins_at_midnight_utc),
        cmocka_unit_test(the_day_before_knows_months_and_leap_years),
        cmocka_unit_test(a_date_is_a_real_moment_in_one_form),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
