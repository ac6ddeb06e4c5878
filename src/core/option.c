#include "core/option.h"

#include <strings.h>

#include "core/text.h"

int option_find(const Option options[], int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp(options[i].name, name) == 0)
            return i;
    return -1;
}

bool option_parse(const Option *option, const char *word, int *value)
{
    if (option->kind == OPTION_NUMBER) {
        uint64_t number;

        if (!text_to_number(word, (uint64_t)option->max, &number) || (int)number < option->min)
            return false;
        *value = (int)number;
        return true;
    }
    for (int choice = 0; choice <= option->max; choice++) {
        if (strcasecmp(option_format(option, choice).text, word) == 0) {
            *value = choice;
            return true;
        }
    }
    return false;
}

OptionText option_format(const Option *option, int value)
{
    OptionText out = {""};

    if (option->kind == OPTION_NUMBER)
        text_format(out.text, sizeof out.text, "%d", value);
    else if (option->kind == OPTION_SWITCH)
        text_format(out.text, sizeof out.text, "%s", value ? "yes" : "no");
    else
        text_format(out.text, sizeof out.text, "%s", option->choices[value]);
    return out;
}

OptionText option_allowed(const Option *option)
{
    OptionText out = {"yes or no"};

    if (option->kind == OPTION_NUMBER) {
        text_format(out.text, sizeof out.text, "a number from %d to %d", option->min, option->max);
    } else if (option->kind == OPTION_CHOICE) {
        out.text[0] = '\0';
        for (int choice = 0; choice <= option->max; choice++)
            text_append(out.text, sizeof out.text, "%s%s", text_separator(choice, option->max + 1),
                        option->choices[choice]);
    }
    return out;
}
