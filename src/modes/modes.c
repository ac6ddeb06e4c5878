#include "modes/modes.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"

#define DECLARE(name) extern const Rules name##_rules;
#define LIST(name) &name##_rules,
#define DECLARE_PUZZLE(name) extern const Rules name##_puzzle_rules;
#define LIST_PUZZLE(name) [MODE_NUMBER_##name] = &name##_puzzle_rules,
#define DECLARE_CLIMB(name) extern const Rules name##_climb_rules;
#define LIST_CLIMB(name) [MODE_NUMBER_##name] = &name##_climb_rules,
#define DECLARE_MINUTE(name) extern const Rules name##_minute_rules;
#define LIST_MINUTE(name) [MODE_NUMBER_##name] = &name##_minute_rules,

MODES(DECLARE)
PUZZLE_MODES(DECLARE_PUZZLE)
CLIMB_MODES(DECLARE_CLIMB)
MINUTE_MODES(DECLARE_MINUTE)
static const Rules *const forms[FORM_COUNT][MODE_COUNT] = {
    [FORM_ORDINARY] = {MODES(LIST)},
    [FORM_PUZZLE] = {PUZZLE_MODES(LIST_PUZZLE)},
    [FORM_CLIMB] = {CLIMB_MODES(LIST_CLIMB)},
    [FORM_MINUTE] = {MINUTE_MODES(LIST_MINUTE)},
};
static const Rules *const *const modes = forms[FORM_ORDINARY];

const Rules *mode_at(int index)
{
    return modes[index];
}

int mode_index(const Rules *rules)
{
    int index = 0;

    while (index < MODE_COUNT && strcmp(modes[index]->name, rules->name) != 0)
        index++;
    assert(index < MODE_COUNT);
    return index;
}

const Rules *mode_form(const Rules *rules, Form form)
{
    return forms[form][mode_index(rules)];
}

const Rules *mode_daily(const Rules *rules)
{
    return mode_form(rules, mode_form(rules, FORM_PUZZLE) ? FORM_PUZZLE : FORM_MINUTE);
}

const Rules *mode_revision(const Rules *rules, int revision)
{
    rules = mode_form(rules, rules->form);
    while (rules && rules_revision(rules) != revision)
        rules = rules->earlier;
    return rules;
}

const Rules *mode_next_ranked(const Rules *rules)
{
    int next = mode_index(rules) + 1;

    if (rules->earlier)
        return rules->earlier;
    if (rules->form == FORM_ORDINARY && mode_form(rules, FORM_CLIMB))
        return mode_form(rules, FORM_CLIMB);
    return next < MODE_COUNT ? modes[next] : NULL;
}

const Rules *mode_named(const char *name)
{
    for (int i = 0; i < MODE_COUNT; i++)
        if (strcasecmp(modes[i]->name, name) == 0 ||
            (modes[i]->long_name && strcasecmp(modes[i]->long_name, name) == 0))
            return modes[i];
    return NULL;
}

Label mode_names(void)
{
    Label names = {""};

    for (int i = 0; i < MODE_COUNT; i++)
        text_append(names.text, sizeof names.text, "%s%s", text_separator(i, MODE_COUNT),
                    modes[i]->name);
    return names;
}
