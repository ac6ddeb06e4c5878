#include "cli/usage.h"

#include <stdio.h>

#include "core/text.h"
#include "modes/modes.h"

static const char *const operands[] = {
    [OPERAND_NONE] = "",
    [OPERAND_FILE] = " FILE",
    [OPERAND_FILE_OR_CODE] = " CODE|FILE",
    [OPERAND_MODE] = " [GAME]",
    [OPERAND_MODE_OR_FILE] = " GAME|FILE",
    [OPERAND_PLAYER] = " [PLAYER]",
    [OPERAND_DATE] = " [DATE]",
    [OPERAND_COMMAND] = " COMMAND",
    [OPERAND_NAME] = " NAME",
    [OPERAND_TWO_NAMES] = " OLD NEW",
    [OPERAND_NAME_AND_FILE] = " NAME FILE",
    [OPERAND_NAME_AND_MODE] = " NAME [GAME]",
    [OPERAND_MESSAGE] = " [MESSAGE]",
};

static void print_row(const char *first, const char *second, const char *help)
{
    Label name = label_of("%s%s", first, second);
    printf("  %-19s%s\n", name.text, help);
}

static void print_flag(const Flag *flag, bool has_negation)
{
    const Option *option = flag->option;
    char help[160];

    Label name = label_of("%s%s %s", has_negation ? "[no-]" : "", flag->name,
                          flag->placeholder ? flag->placeholder : "");
    text_format(help, sizeof help, "%s", flag->help);
    if (option && option->kind == OPTION_NUMBER)
        text_append(help, sizeof help, " (%d..%d, default %d)", option->min, option->max,
                    option->initial);
    else if (option && option->kind == OPTION_CHOICE)
        text_append(help, sizeof help, ": %s", option_allowed(option).text);
    print_row("--", name.text, help);
}

static void print_games(void)
{
    puts("\nGames:");
    for (int i = 0; i < MODE_COUNT; i++)
        print_row(mode_at(i)->name, "", mode_at(i)->summary);
}

static void print_commands(const Command table[], int count, bool is_for_visitor)
{
    puts("\nCommands:");
    for (int i = 0; i < count; i++)
        if (is_for_visitor && table[i].operand == OPERAND_FILE_OR_CODE)
            print_row(table[i].name, " CODE", "play a puzzle from its code");
        else if (is_for_visitor && &table[i] == &commands[COMMAND_RACE])
            print_row(table[i].name, operands[OPERAND_MODE], "race others or a bot");
        else if (!is_for_visitor || table[i].is_for_visitors)
            print_row(table[i].name, operands[table[i].operand], table[i].summary);
}

static void print_flags(const Command *command, const Rules *rules, bool only_settings)
{
    Flags flags;

    puts("\nOptions:");
    flags_list(&flags, command, rules);
    for (int i = 0; i < flags.count; i++)
        if (!flags.items[i].is_negated && (!only_settings || flags.items[i].kind == FLAG_SETTING))
            print_flag(&flags.items[i], i + 1 < flags.count && flags.items[i + 1].is_negated);
}

void usage_print_for_visitor(void)
{
    puts("usage: ssh -t HOST [GAME|COMMAND]\n"
         "With neither, you get the menu. Put -- before an option that comes first.");
    print_games();
    print_commands(commands, COMMAND_COUNT, true);
    print_flags(NULL, NULL, true);
    puts("\nFor a game's own options, try help GAME.");
}

static void print_overview(void)
{
    puts("usage: quadrille [GAME|COMMAND] [OPTION...]\n"
         "Tile games for the terminal. With no game or command, it opens the menu.");
    print_games();
    print_commands(commands, COMMAND_COUNT, false);
}

void usage_print(const Command *command, const Rules *rules)
{
    bool is_arcade = command == &commands[COMMAND_ARCADE] || command_is_under_arcade(command);

    if (command)
        printf("usage: quadrille %s%s%s [OPTION...]\n  %s\n", command_prefix(command),
               command->name, operands[command->operand], command->summary);
    else if (rules)
        printf(
            "usage: quadrille %s [OPTION...]\n%s.\nIt resumes an unfinished game, unless --new or "
            "other options are given.\n",
            rules->name, rules->summary);
    else
        print_overview();
    if (command == &commands[COMMAND_ARCADE])
        print_commands(arcade_commands, ARCADE_COMMAND_COUNT, false);
    print_flags(command, rules, false);
    if (!rules && (!command || command == &commands[COMMAND_SOLVE]))
        printf("\nFor a game's own options, try quadrille %s%sGAME --help.",
               command ? command->name : "", command ? " " : "");
    printf("\nThe manual is %s.\n", is_arcade ? "quadrille-arcade(7)" : "quadrille(6)");
}
