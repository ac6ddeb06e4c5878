#include "cli/flags.h"

#include <assert.h>

#include "core/model.h"
#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/puzzles.h"
#include "ui/settings/settings.h"

const Option host_limits[LIMIT_COUNT] = {
    [LIMIT_MAX_PLAYERS] = {"max-players", OPTION_NUMBER, 1, 10000, 100, "players at once", NULL},
    [LIMIT_IDLE_TIMEOUT] = {"idle-timeout", OPTION_NUMBER, 0, 86400, 900,
                            "idle seconds allowed; 0 is no limit", NULL},
};

static const Option puzzle_option = {
    "puzzle", OPTION_NUMBER, 1, LADDER_LENGTH, 1, "that puzzle of the ladder", NULL,
};

static Flag *add(Flags *flags, FlagKind kind, const char *name, const char *placeholder,
                 const char *help)
{
    assert(flags->count < FLAGS_MAX);

    Flag *flag = &flags->items[flags->count++];
    *flag = (Flag){.kind = kind, .placeholder = placeholder, .help = help};
    text_format(flag->name, sizeof flag->name, "%s", name);
    return flag;
}

static void add_options(Flags *flags, FlagKind kind, const Option options[], int count)
{
    static const char *const placeholders[] = {
        [OPTION_NUMBER] = "N", [OPTION_SWITCH] = NULL, [OPTION_CHOICE] = "NAME"};

    for (int i = 0; i < count; i++) {
        const Option *option = &options[i];
        Flag *flag = add(flags, kind, option->name, placeholders[option->kind], option->help);

        flag->option = option;
        flag->index = i;
        /* A flag must be able to override the config file either way. */
        if (kind == FLAG_SETTING && option->kind == OPTION_SWITCH) {
            Flag *negated = add(flags, kind, "", NULL, NULL);

            *negated = *flag;
            negated->is_negated = true;
            negated->help = "the opposite";
            text_format(negated->name, sizeof negated->name, "no-%s", option->name);
        }
    }
}

void flags_list(Flags *flags, const Command *command, const Rules *rules)
{
    bool plays = rules && !command;
    bool deals = plays || (rules && command->operand == OPERAND_MODE_OR_FILE);

    flags->count = 0;
    if (deals) {
        add_options(flags, FLAG_RULE, rules->options, rules->option_count);
        add(flags, FLAG_SEED, "seed", "N", "deal the game of this seed");
        add(flags, FLAG_DAILY, "daily", NULL, "today's puzzle, the same for everyone");
    }
    if (deals && mode_form(rules, FORM_PUZZLE))
        add_options(flags, FLAG_PUZZLE, &puzzle_option, 1);
    if (deals && mode_form(rules, FORM_CLIMB))
        add(flags, FLAG_CLIMB, "climb", NULL, "ever harder levels, with a boon after each");
    if (command == &commands[COMMAND_SOLVE])
        add_options(flags, FLAG_SKILL, &skill_option, 1);
    if (plays || command == &commands[COMMAND_PLAY])
        add(flags, FLAG_NEW, "new", NULL, "start afresh rather than resume");
    if (plays)
        add(flags, FLAG_LESSON, "lesson", NULL, "learn the game in a minute");
    if (command == &commands[COMMAND_HOST]) {
        add(flags, FLAG_PLAYER, "player", "NAME", "whose key this is; without it, a guest");
        add_options(flags, FLAG_HOST_LIMIT, host_limits, LIMIT_COUNT);
    }
    add_options(flags, FLAG_SETTING, setting_options, SETTING_COUNT);
    add(flags, FLAG_HELP, "help", NULL, "print this help");
    add(flags, FLAG_VERSION, "version", NULL, "print the version");
}
