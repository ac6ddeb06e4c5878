#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/files.h"
#include "ui/draw/theme.h"
#include "ui/settings/config.h"
#include "unit/playing.h"

static Settings settings;
static char errors[1000];

static void note_fault(const Error *error, void *unused)
{
    (void)unused;
    text_append(errors, sizeof errors, "%u: %s\n", (unsigned)error->line, error->cause);
}

static void forget(void)
{
    *errors = '\0';
    settings_reset(&settings);
}

/* Both return the errors. */
static const char *parse(const char *text)
{
    forget();
    config_parse(text, strlen(text), &settings, note_fault, NULL);
    return errors;
}

static const char *load(const char *path)
{
    forget();
    config_load(path, &settings, note_fault, NULL);
    return errors;
}

static void assert_bound(Action action, const char *words)
{
    KeyText list = keymap_words(&settings.keys, action);

    assert_string_equal(list.text, words);
}

static void assert_rewrites(const char *text, const char *expected)
{
    char written[200] = "";
    FILE *out = fmemopen(written, sizeof written, "w");

    config_rewrite(out, text, strlen(text), "mouse", "no");
    fclose(out);
    assert_string_equal(written, expected);
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char *const files[] = {
        "theme = mono\nmouse = no\nkey-undo = y tab\n",
        "\xEF\xBB\xBFtheme = mono\r\n\r\nmouse = no\r\nkey-undo = y tab",
        "theme=mono\rmouse=no\rkey-undo=y tab\r",
        "# mine\n\tTHEME\t=\tMono # = dark\n  No-Mouse = YES\nKey-Undo = Y Tab#\n",
        "theme = \"mono\"\nmouse = 'no'\nkey-undo = \"y\" 'tab'\n",
        "theme\xC2\xA0=\xC2\xA0mono\nmouse = no\xC2\xA0\nkey-undo = y\xC2\xA0tab\n",
        "theme = colorblind\nkey-undo = h\ntheme = mono\nmouse = no\nkey-undo = y tab\n",
    };

    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_string_equal(parse(files[i]), "");
        assert_int_equal(settings.values[SETTING_THEME], THEME_MONO);
        assert_int_equal(settings.values[SETTING_MOUSE], 0);
        assert_int_equal(settings.values[SETTING_ANIMATION], 1);
        assert_bound(ACTION_UNDO, "y tab");
        assert_bound(ACTION_LEFT, "left h a");
    }
}

TEST(punctuation_can_be_bound)
{
    assert_string_equal(parse("key-undo = \" ' = ;"), "");
    assert_bound(ACTION_UNDO, "\" ' = ;");
}

TEST(a_bad_line_is_reported_and_the_rest_applies)
{
    static const char *const cases[][2] = {
        {"theme mono", "a line must be NAME = VALUE"},
        {"theme =", "a line must be NAME = VALUE"},
        {"= mono", "a line must be NAME = VALUE"},
        {"theme = pink", "theme must be default, colorblind or mono, not 'pink'"},
        {"mouse = \033[2J", "mouse must be yes or no, not '?[2J'"},
        {"mouse = no way", "mouse takes one value"},
        {"colour = no", "there is no setting 'colour'; quadrille(6) lists them"},
        {"no-theme = mono", "there is no setting 'no-theme'; quadrille(6) lists them"},
        {"key-undo = y 55", "'55' is not a key that can be bound; try one character, or space"},
        {"key-undo = \351", "a key here is in another encoding; save the file as UTF-8"},
        {"key-undo = c f g i y", "an action has 4 keys at most"},
        {"key-undo = y q", "taking 'q' leaves key-quit with no key; give it another"},
    };
    char text[200];
    char expected[200];

    for (int i = 0; i < COUNT_OF(cases); i++) {
        text_format(text, sizeof text, "ascii = yes\r\n\r\n%s\r\nbell = yes\r\n", cases[i][0]);
        text_format(expected, sizeof expected, "3: %s\n", cases[i][1]);
        assert_string_equal(parse(text), expected);
        assert_true(settings.values[SETTING_ASCII] && settings.values[SETTING_BELL]);
        assert_int_equal(settings.values[SETTING_THEME], THEME_DEFAULT);
        assert_bound(ACTION_UNDO, "u");
        assert_bound(ACTION_QUIT, "q");
    }
}

TEST(two_lines_can_swap_two_keys)
{
    assert_string_equal(parse("key-undo = q\nkey-quit = u\n"), "");
    assert_bound(ACTION_UNDO, "q");
    assert_bound(ACTION_QUIT, "u");
}

TEST(the_later_line_wins_a_key_unless_it_is_the_last)
{
    assert_string_equal(parse("key-quit = y g\nkey-undo = y\n"), "");
    assert_bound(ACTION_QUIT, "g");
    assert_string_equal(parse("key-quit = y\nkey-undo = y\n"),
                        "2: taking 'y' leaves key-quit with no key; give it another\n");
    assert_bound(ACTION_QUIT, "y");
}

TEST(a_line_that_relied_on_a_bad_one_is_reported_too)
{
    assert_string_equal(parse("key-tip = u\nkey-undo = q\nkey-new = y\n"),
                        "2: taking 'q' leaves key-quit with no key; give it another\n"
                        "1: taking 'u' leaves key-undo with no key; give it another\n");
    assert_bound(ACTION_TIP, "t");
    assert_bound(ACTION_NEW, "y");
}

TEST(limits_and_other_encodings_are_named)
{
    char line[CONFIG_LINE_MAX + 2] = "";

    memset(line, '#', CONFIG_LINE_MAX);
    assert_string_equal(parse(line), "");
    line[CONFIG_LINE_MAX] = '#';
    assert_string_equal(parse(line), "1: a line cannot be over 1000 bytes\n");

    forget();
    config_parse("\xFF\xFEm\0o\0", 6, &settings, note_fault, NULL);
    assert_string_equal(errors, "1: this is not plain text; save the file as UTF-8\n");
    assert_non_null(strstr(load("/dev/zero"), strerror(EFBIG)));
}

TEST(saving_changes_one_value_and_keeps_the_rest)
{
    assert_rewrites("", "mouse = no\n");
    assert_rewrites("# mouse = yes\nbad line", "# mouse = yes\nbad line\nmouse = no\n");
    assert_rewrites("Mouse=yes \t# why\r\nbell = yes\r\n", "mouse = no \t# why\r\nbell = yes\r\n");
    assert_rewrites("no-mouse = no\nmouse = maybe\n", "mouse = no\nmouse = no\n");
}

TEST(a_file_is_made_by_the_first_change)
{
    char folder[] = "/tmp/quadrille-config-XXXXXX";

    assert_non_null(mkdtemp(folder));

    Path path = path_in(folder, "config");
    assert_string_equal(load(path.text), "");
    assert_true(config_save(path.text, "bell", "yes"));
    assert_true(config_save(path.text, "key-undo", "y"));
    assert_string_equal(load(path.text), "");
    assert_int_equal(settings.values[SETTING_BELL], 1);
    assert_bound(ACTION_UNDO, "y");

    assert_non_null(strstr(load(folder), strerror(EISDIR)));
    assert_false(config_save(folder, "bell", "yes"));
    assert_int_equal(unlink(path.text), 0);
    assert_int_equal(rmdir(folder), 0);
}

TEST(any_one_character_can_be_bound)
{
    assert_string_equal(parse("key-quit = q Й\nkey-undo = 5 [ hash nbsp\nkey-tip = \"あ\" 🙂"),
                        "");
    assert_bound(ACTION_QUIT, "q й");
    assert_bound(ACTION_UNDO, "5 [ hash nbsp");
    assert_bound(ACTION_TIP, "あ 🙂");
    assert_string_equal(parse("key-quit = й\nkey-undo = й\n"),
                        "2: taking 'U+0439' leaves key-quit with no key; give it another\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(punctuation_can_be_bound),
        cmocka_unit_test(a_bad_line_is_reported_and_the_rest_applies),
        cmocka_unit_test(two_lines_can_swap_two_keys),
        cmocka_unit_test(the_later_line_wins_a_key_unless_it_is_the_last),
        cmocka_unit_test(a_line_that_relied_on_a_bad_one_is_reported_too),
        cmocka_unit_test(limits_and_other_encodings_are_named),
        cmocka_unit_test(saving_changes_one_value_and_keeps_the_rest),
        cmocka_unit_test(a_file_is_made_by_the_first_change),
        cmocka_unit_test(any_one_character_can_be_bound),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
