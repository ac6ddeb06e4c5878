#include "cli/flags.h"

#include <assert.h>
#include <string.h>

#include "core/model.h"
#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/puzzles.h"
#include "ui/settings/settings.h"

const Option host_limits[LIMIT_COUNT] = {
    [LIMIT_MAX_PLAYERS] = {"max-players", OPTION_NUMBER, 1, 10000, 100, "players at once", NULL},
    [LIMIT_IDLE_TIMEOUT] = {"idle-timeout", OPTION_NUMBER, 0, 86400, 900,
                            "idle seconds allowed; 0 is no limit", NULL},
    [LIMIT_MAX_ACCOUNTS] = {"max-accounts", OPTION_NUMBER, 0, 100000, 10000, "players in all",
                            NULL},
    [LIMIT_MAX_SIGNUPS] = {"max-signups", OPTION_NUMBER, 1, 100000, 120, "sign-ups an hour", NULL},
    [LIMIT_MAX_DISK] = {"max-disk", OPTION_NUMBER, 1, 1000000, 4096, "MiB for all players", NULL},
};

static const Option port_option = {
    "port", OPTION_NUMBER, 1, UINT16_MAX, ARCADE_PORT, "the port to listen on", NULL,
};

static const Option bot_option = {
    "bot", OPTION_CHOICE, 0, SKILL_COUNT - 1, 0, "race a model player", skill_names,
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

static void add_arcade_flags(Flags *flags, const Command *command)
{
    if (command != &arcade_commands[ARCADE_SERVE] &&
        command != &arcade_commands[ARCADE_CONFIGURATION]) {
        add(flags, FLAG_TEXT, "dir", "DIR", "the arcade's folder")->index = TEXT_DIR;
        if (command == &arcade_commands[ARCADE_SCORES])
            add(flags, FLAG_HTML, "html", NULL, "print one web page");
        return;
    }
    add(flags, FLAG_LISTEN, "listen", "ADDRESS",
        "one or more, or all (default " ARCADE_ADDRESS ")");
    add_options(flags, FLAG_PORT, &port_option, 1);
    add(flags, FLAG_TEXT, "address", "HOST", "its public name, with :PORT if that differs")->index =
        TEXT_ADDRESS;
    add(flags, FLAG_SHARE, "share", NULL, "play together with this machine's users");
    add(flags, FLAG_TEXT, "dir", "DIR", "its folder (default " ARCADE_DIR ")")->index = TEXT_DIR;
    add(flags, FLAG_TEXT, "user", "NAME", "its account (default " ARCADE_USER ")")->index =
        TEXT_USER;
    add(flags, FLAG_TEXT, "sshd", "PROGRAM", "another sshd than the system's")->index = TEXT_SSHD;
    add_options(flags, FLAG_HOST_LIMIT, host_limits, LIMIT_COUNT);
}

void flags_list(Flags *flags, const Command *command, const Rules *rules)
{
    bool plays = rules && !command;
    bool deals = plays || (rules && command == &commands[COMMAND_SOLVE]);

    flags->count = 0;
    if (deals) {
        add_options(flags, FLAG_RULE, rules->options, rules->option_count);
        add(flags, FLAG_SEED, "seed", "N", "deal the game of this seed");
        add(flags, FLAG_DAILY, "daily", NULL, "today's puzzle, the same for everyone");
    }
    if (deals && mode_form(rules, FORM_PUZZLE))
        add_options(flags, FLAG_PUZZLE, &puzzle_option, 1);
    if (deals && mode_form(rules, FORM_CLIMB))
        add(flags, FLAG_CLIMB, "climb", NULL, "twelve levels, with boons and bosses");
    if (deals && mode_form(rules, FORM_CLIMB))
        add_options(flags, FLAG_RANK, &rank_option, 1);
    if (command == &commands[COMMAND_SOLVE])
        add_options(flags, FLAG_SKILL, &skill_option, 1);
    if (command == &commands[COMMAND_RACE]) {
        add_options(flags, FLAG_SKILL, &bot_option, 1);
        add(flags, FLAG_TEXT, "room", "NAME", "race only those who give this name")->index =
            TEXT_ROOM;
    }
    if (plays || command == &commands[COMMAND_PLAY])
        add(flags, FLAG_NEW, "new", NULL, "start afresh rather than resume");
    if (plays)
        add(flags, FLAG_LESSON, "lesson", NULL, "learn the game in a minute");
    if (command == &commands[COMMAND_DAILY])
        add(flags, FLAG_CARD, "card", NULL, "print the day's results, to share");
    if (command == &commands[COMMAND_HOST]) {
        add(flags, FLAG_PLAYER, "player", "NAME", "whose key this is; without it, a guest");
        add(flags, FLAG_BY_KEY, "by-key", NULL, "know players by key, and let them sign up");
        add(flags, FLAG_TEXT, "dir", "DIR", "the folder that arcade serve has made")->index =
            TEXT_DIR;
        add_options(flags, FLAG_HOST_LIMIT, host_limits, LIMIT_COUNT);
    }
    if (command == &commands[COMMAND_ARCADE] || command_is_under_arcade(command))
        add_arcade_flags(flags, command);
    else
        add_options(flags, FLAG_SETTING, setting_options, SETTING_COUNT);
    add(flags, FLAG_HELP, "help", NULL, "print this help");
    add(flags, FLAG_VERSION, "version", NULL, "print the version");
}

bool flag_is_spelt(const Flag *flag, const char *word)
{
    size_t length = strlen(flag->name);

    return strcspn(word, "=") == 2 + length && strncmp(word, "--", 2) == 0 &&
           strncmp(word + 2, flag->name, length) == 0;
}
