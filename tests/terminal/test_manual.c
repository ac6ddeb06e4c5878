/* quadrille(6) names everything that the program's own tables offer. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/flags.h"
#include "harness/fixture.h"
#include "modes/modes.h"
#include "ui/settings/settings.h"

enum { MANUAL_SIZE = 64 * 1024 };

static char manual[MANUAL_SIZE];

/* Leaves out mdoc's \&, which only guards punctuation. */
static int read_manual(void **state)
{
    FILE *file = fopen("man/quadrille.6", "r");
    size_t length = 0;

    (void)state;
    if (!file)
        return -1;
    for (int byte; length < sizeof manual - 1 && (byte = getc(file)) != EOF;) {
        if (byte == '&' && length > 0 && manual[length - 1] == '\\')
            length--;
        else
            manual[length++] = (char)byte;
    }
    manual[length] = '\0';
    return fclose(file);
}

/* Where `words` stand with white space on both sides, or NULL. */
static const char *find(const char *text, const char *words)
{
    for (const char *at = text; (at = strstr(at, words)); at++)
        if (at > text && isspace((unsigned char)at[-1]) &&
            isspace((unsigned char)at[strlen(words)]))
            return at;
    return NULL;
}

static const char *expect(const char *text, const char *words)
{
    const char *at = find(text, words);

    if (!at)
        harness_fail("man/quadrille.6 lacks \"%s\"", words);
    return at;
}

/* From `heading` up to the next `end`. */
static const char *part(const char *text, const char *heading, const char *end)
{
    const char *start = expect(text, heading);
    const char *stop = strstr(start, end);

    assert_non_null(stop);
    return harness_format(" %.*s\n", (int)(stop - start), start);
}

static void expect_flags(const Command *command, const Rules *rules)
{
    Flags flags;

    flags_list(&flags, command, rules);
    for (int i = 0; i < flags.count; i++)
        expect(manual, harness_format("-%s", flags.items[i].name));
}

static void every_command_has_an_entry(void **state)
{
    (void)state;
    for (int i = 0; i < COMMAND_COUNT; i++) {
        expect(part(manual, ".Sh SYNOPSIS", "\n.Sh"), commands[i].name);
        expect(manual, harness_format(".It Cm %s", commands[i].name));
        expect_flags(&commands[i], NULL);
    }
}

static void every_game_has_its_spellings_and_options(void **state)
{
    (void)state;
    for (int i = 0; i < MODE_COUNT; i++) {
        const Rules *rules = mode_at(i);
        const char *section = part(manual, harness_format(".Ss %s", rules->name), "\n.S");

        if (rules->long_name)
            expect(section, rules->long_name);
        expect_flags(NULL, rules);
        for (const Option *option = rules->options; option < rules->options + rules->option_count;
             option++) {
            const char *entry = expect(section, harness_format(".It Fl -%s", option->name));

            if (option->kind == OPTION_NUMBER)
                assert_non_null(
                    strstr(entry, harness_format("%d to %d; the default is %d", option->min,
                                                 option->max, option->initial)));
        }
    }
}

static void every_setting_has_an_entry_with_its_choices(void **state)
{
    const char *section = part(manual, ".Sh SETTINGS", "\n.Sh");

    (void)state;
    for (const Option *option = setting_options; option < setting_options + SETTING_COUNT;
         option++) {
        const char *entry = part(section, harness_format(".It Fl -%s", option->name), "\n");

        for (int value = option->min; option->kind == OPTION_CHOICE && value <= option->max;
             value++)
            expect(entry, option_format(option, value).text);
    }
}

static void every_action_is_listed_with_its_keys(void **state)
{
    Keymap keys;

    (void)state;
    keymap_reset(&keys);
    for (Action action = 0; action < ACTION_COUNT; action++)
        expect(manual, harness_format(".It Ic %s Ta Cm %s Ta", action_info(action)->name,
                                      keymap_words(&keys, action).text));
}

static void every_key_that_has_a_name_is_listed(void **state)
{
    const char *section = part(manual, ".Sh SETTINGS", "\n.Sh");

    (void)state;
    for (Key key = 0; key <= DELETE_KEY; key = key == UINT8_MAX ? LEFT_KEY : key + 1) {
        KeyText word = key_word(key);

        if (word.text[0] >= 'a' && word.text[0] <= 'z' && word.text[1] && key_can_be_bound(key))
            expect(section, word.text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(every_command_has_an_entry),
        sandboxed_test(every_game_has_its_spellings_and_options),
        sandboxed_test(every_setting_has_an_entry_with_its_choices),
        sandboxed_test(every_action_is_listed_with_its_keys),
        sandboxed_test(every_key_that_has_a_name_is_listed),
    };

    return cmocka_run_group_tests(tests, read_manual, NULL);
}
