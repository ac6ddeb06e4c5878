#include "cli/usage.h"

#include <stdio.h>

#include "core/text.h"
#include "modes/modes.h"

static const char *const operands[] = {
    [OPERAND_NONE] = "",
    [OPERAND_FILE] = " FILE",
    [OPERAND_MODE] = " [GAME]",
    [OPERAND_MODE_OR_FILE] = " GAME|FILE",
    [OPERAND_PLAYER] = " [PLAYER]",
};

static void print_row(const char *first, const char *second, const char *help)
{
    Label name;

    text_format(name.text, sizeof name.text, "%s%s", first, second);
    printf("  %-19s%s\n", name.text, help);
}

static void print_flag(const Flag *flag, bool has_negation)
{
    const Option *option = flag->option;
    char help[160];
    Label name;

    text_format(name.text, sizeof name.text, "%s%s %s", has_negation ? "[no-]" : "", flag->name,
                flag->placeholder ? flag->placeholder : "");
    text_format(help, sizeof help, "%s", flag->help);
    if (option && option->kind == OPTION_NUMBER)
        text_append(help, sizeof help, " (%d..%d, default %d)", option->min, option->max,
                    option->initial);
    else if (option && option->kind == OPTION_CHOICE)
        text_append(help, sizeof help, ": %s", option_allowed(option).text);
    print_row("--", name.text, help);
}

static void print_overview(void)
{
    puts("usage: quadrille [GAME|COMMAND] [OPTION...]\n"
         "Tile games for the terminal. With no game or command, it opens the menu.\n\nGames:");
    for (int i = 0; i < MODE_COUNT; i++)
        print_row(mode_at(i)->name, "", mode_at(i)->summary);
    puts("\nCommands:");
    for (int i = 0; i < COMMAND_COUNT; i++)
        print_row(commands[i].name, operands[commands[i].operand], commands[i].summary);
}

void usage_print(const Command *command, const Rules *rules)
{
    Flags flags;

    if (command)
        printf("usage: quadrille %s%s [OPTION...]\n  %s\n", command->name,
               operands[command->operand], command->summary);
    else if (rules)
        printf(
            "usage: quadrille %s [OPTION...]\n%s.\nIt resumes an unfinished game, unless --new or "
            "other options are given.\n",
            rules->name, rules->summary);
    else
        print_overview();

    puts("\nOptions:");
    flags_list(&flags, command, rules);
    for (int i = 0; i < flags.count; i++)
        if (!flags.items[i].is_negated)
            print_flag(&flags.items[i], i + 1 < flags.count && flags.items[i + 1].is_negated);
    if (!rules && (!command || command->operand == OPERAND_MODE_OR_FILE))
        printf("\nFor a game's own options, try quadrille %s%sGAME --help.",
               command ? command->name : "", command ? " " : "");
    puts("\nThe manual is quadrille(6).");
}
