#include "cli/invocation.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/date.h"
#include "core/text.h"
#include "modes/modes.h"
#include "puzzle/ladder.h"
#include "store/lobby/room.h"

/* What getopt_long returns for a word that is no option, and for the first of ours. */
enum { GOT_WORD = 1, GOT_FIRST_FLAG = 256 };

static bool PRINTF_LIKE(2, 3) set_error(Invocation *invocation, const char *format, ...)
{
    va_list list;

    va_start(list, format);
    vsnprintf(invocation->error, sizeof invocation->error, format, list);
    va_end(list);
    return false;
}

static bool refuse_subcommand(Invocation *invocation, const char *word)
{
    set_error(invocation, "%s is not a game or a command; try ", text_quote(word).text);
    for (int i = 0, count = MODE_COUNT + COMMAND_COUNT; i < count; i++)
        text_append(invocation->error, sizeof invocation->error, "%s%s", text_separator(i, count),
                    i < MODE_COUNT ? mode_at(i)->name : commands[i - MODE_COUNT].name);
    return false;
}

/* The first game that would take the option, had it been named; or NULL. */
static const Rules *game_that_takes(const Invocation *invocation, const char *word)
{
    Flags flags;

    for (int mode = 0; mode < MODE_COUNT && !invocation->rules && !invocation->operand; mode++) {
        flags_list(&flags, invocation->command, mode_at(mode));
        for (int i = 0; i < flags.count; i++)
            if (flag_is_spelt(&flags.items[i], word))
                return mode_at(mode);
    }
    return NULL;
}

static bool refuse_flag(Invocation *invocation, const Flags *flags, const char *word)
{
    const Rules *game = game_that_takes(invocation, word);

    if (game)
        return set_error(invocation, "%s goes after the name of a game, such as %s",
                         text_quote(word).text, game->name);
    set_error(invocation, "unknown option %s; allowed here:", text_quote(word).text);
    for (int i = 0; i < flags->count; i++) {
        bool has_negation = i + 1 < flags->count && flags->items[i + 1].is_negated;

        if (!flags->items[i].is_negated)
            text_append(invocation->error, sizeof invocation->error, " --%s%s",
                        has_negation ? "[no-]" : "", flags->items[i].name);
    }
    return false;
}

static bool refuse_arcade_command(Invocation *invocation)
{
    for (int i = 0; i < ARCADE_COMMAND_COUNT; i++)
        text_append(invocation->error, sizeof invocation->error, "%s%s",
                    text_separator(i, ARCADE_COMMAND_COUNT), arcade_commands[i].name);
    return false;
}

static bool take_arcade_command(Invocation *invocation, const char *word)
{
    if (arcade_command_named(word)) {
        invocation->command = arcade_command_named(word);
        return true;
    }
    set_error(invocation, "%s is not an arcade command; try ", text_quote(word).text);
    return refuse_arcade_command(invocation);
}

static bool refuse_game(Invocation *invocation, const char *word)
{
    return set_error(invocation, "%s is not a game; try %s", text_quote(word).text,
                     mode_names().text);
}

static bool takes_two_words(const Command *command)
{
    return command->operand == OPERAND_TWO_NAMES || command->operand == OPERAND_NAME_AND_FILE ||
           command->operand == OPERAND_NAME_AND_MODE;
}

static bool take_word(Invocation *invocation, const char *word)
{
    const Command *command = invocation->command;

    if (!command && !invocation->rules) {
        invocation->command = command_named(word);
        invocation->rules = mode_named(word);
        return invocation->command || invocation->rules || refuse_subcommand(invocation, word);
    }
    if (command && command->operand == OPERAND_COMMAND)
        return take_arcade_command(invocation, word);
    if (command && takes_two_words(command) && invocation->operand && !invocation->second_operand) {
        invocation->second_operand = word;
        return command->operand != OPERAND_NAME_AND_MODE || mode_named(word) ||
               refuse_game(invocation, word);
    }
    if (!command || command->operand == OPERAND_NONE || invocation->rules || invocation->operand)
        return set_error(invocation, "%s is one word too many; see quadrille %s%s --help",
                         text_quote(word).text, command_prefix(command),
                         command ? command->name : invocation->rules->name);
    if (command->operand == OPERAND_MODE || command->operand == OPERAND_MODE_OR_FILE)
        invocation->rules = mode_named(word);
    if (!invocation->rules && command->operand == OPERAND_MODE)
        return refuse_game(invocation, word);
    if (!invocation->rules)
        invocation->operand = word;
    return true;
}

static bool take_value(Invocation *invocation, const Flag *flag, const char *word, int values[])
{
    if (!flag->placeholder) {
        values[flag->index] = !flag->is_negated;
        return true;
    }
    return option_parse(flag->option, word, &values[flag->index]) ||
           set_error(invocation, "--%s must be %s, not %s", flag->name,
                     option_allowed(flag->option).text, text_quote(word).text);
}

static bool take_player(Invocation *invocation, const char *name)
{
    invocation->player = name;
    return store_is_player_name(name) ||
           set_error(invocation, "--player must be 1 to %d of a-z, 0-9, _ and -, not %s",
                     PLAYER_NAME_MAX, text_quote(name).text);
}

static bool take_flag(Invocation *invocation, const Flag *flag, const char *word)
{
    switch (flag->kind) {
    case FLAG_RULE:
        return take_value(invocation, flag, word, invocation->options);
    case FLAG_SETTING:
        return take_value(invocation, flag, word, invocation->settings);
    case FLAG_HOST_LIMIT:
        return take_value(invocation, flag, word, invocation->limits);
    case FLAG_PUZZLE:
        return take_value(invocation, flag, word, &invocation->puzzle);
    case FLAG_RANK:
        invocation->wants_climb = true;
        return take_value(invocation, flag, word, &invocation->rank);
    case FLAG_SKILL:
        return take_value(invocation, flag, word, &invocation->skill);
    case FLAG_PORT:
        return take_value(invocation, flag, word, &invocation->port);
    case FLAG_LISTEN:
        if (invocation->listen_count == LISTEN_MAX)
            return set_error(invocation, "--listen can be given at most %d times", LISTEN_MAX);
        invocation->listen[invocation->listen_count++] = word;
        return true;
    case FLAG_TEXT:
        invocation->texts[flag->index] = word;
        return *word || set_error(invocation, "--%s needs a value", flag->name);
    case FLAG_PLAYER:
        return take_player(invocation, word);
    case FLAG_SEED:
        invocation->has_seed = true;
        return text_to_number(word, UINT64_MAX, &invocation->seed) ||
               set_error(invocation, "--seed must be a number from 0 to %" PRIu64 ", not %s",
                         UINT64_MAX, text_quote(word).text);
    default:
        invocation->wants_new |= flag->kind == FLAG_NEW;
        invocation->wants_daily |= flag->kind == FLAG_DAILY;
        invocation->wants_card |= flag->kind == FLAG_CARD;
        invocation->wants_share |= flag->kind == FLAG_SHARE;
        invocation->wants_html |= flag->kind == FLAG_HTML;
        invocation->wants_climb |= flag->kind == FLAG_CLIMB;
        invocation->wants_lesson |= flag->kind == FLAG_LESSON;
        invocation->is_by_key |= flag->kind == FLAG_BY_KEY;
        invocation->wants_help |= flag->kind == FLAG_HELP;
        invocation->wants_version |= flag->kind == FLAG_VERSION;
        return true;
    }
}

/* Which flags there are depends on the words before them, so the table is made for each call. */
static int next_option(int argc, char *argv[], const Flags *flags)
{
    struct option table[FLAGS_MAX + 1] = {{0}};

    for (int i = 0; i < flags->count; i++)
        table[i] = (struct option){flags->items[i].name,
                                   flags->items[i].placeholder ? required_argument : no_argument,
                                   NULL, GOT_FIRST_FLAG + i};
    return getopt_long(argc, argv, "-:h", table, NULL);
}

static bool take_option(Invocation *invocation, const Flags *flags, int got, const char *word)
{
    int number = got == ':' || got == '?' ? optopt : got;

    if (got == GOT_WORD)
        return take_word(invocation, optarg);
    if (got == 'h')
        return take_flag(invocation, &(Flag){.kind = FLAG_HELP}, NULL);
    if (number < GOT_FIRST_FLAG || !flag_is_spelt(&flags->items[number - GOT_FIRST_FLAG], word))
        return refuse_flag(invocation, flags, word);

    const Flag *flag = &flags->items[number - GOT_FIRST_FLAG];
    if (got == '?')
        return set_error(invocation, "--%s takes no value", flag->name);
    if (got == ':')
        return set_error(invocation, "--%s needs %s", flag->name,
                         flag->option ? option_allowed(flag->option).text : "a value");
    return take_flag(invocation, flag, optarg);
}

/* Flags are read as the ordinary game's, since --climb may come last. A climb keeps some. */
static bool turn_to_climb(Invocation *invocation)
{
    const Rules *game = invocation->rules;
    const Rules *climb = mode_form(game, FORM_CLIMB);
    int kept[OPTIONS_MAX];

    if (invocation->wants_daily || invocation->puzzle)
        return set_error(invocation, "--climb and --%s are two ways to play; choose one",
                         invocation->puzzle ? "puzzle" : "daily");
    for (int i = 0; i < OPTIONS_MAX; i++)
        kept[i] = UNSET;
    for (int i = 0; i < game->option_count; i++) {
        int place = option_find(climb->options, climb->option_count, game->options[i].name);

        if (place >= 0)
            kept[place] = invocation->options[i];
        else if (invocation->options[i] != UNSET)
            return set_error(invocation, "%s's climb has no --%s; leave one of the two out",
                             game->name, game->options[i].name);
    }
    memcpy(invocation->options, kept, sizeof kept);
    invocation->rules = climb;
    return true;
}

static bool lacks(Invocation *invocation, const char *what, const char *choices)
{
    return set_error(invocation, "%s needs %s%s", invocation->command->name, what, choices);
}

/* With no game, `race` opens the lobby. */
static bool check_words(Invocation *invocation)
{
    const Command *command = invocation->command;
    bool has_one = invocation->operand || invocation->rules;

    switch (command->operand) {
    case OPERAND_COMMAND:
        set_error(invocation, "arcade needs a command: ");
        return refuse_arcade_command(invocation);
    case OPERAND_NAME_AND_FILE:
        return invocation->second_operand ||
               lacks(invocation, "a NAME and a public key's FILE", "");
    case OPERAND_TWO_NAMES:
        return invocation->second_operand || lacks(invocation, "the OLD name and the NEW", "");
    case OPERAND_NAME:
    case OPERAND_NAME_AND_MODE:
        return has_one || lacks(invocation, "a player's NAME", "");
    case OPERAND_FILE:
        return has_one || lacks(invocation, "a FILE", "");
    case OPERAND_FILE_OR_CODE:
        return has_one || lacks(invocation, "a FILE or a puzzle's CODE", "");
    case OPERAND_MODE_OR_FILE:
        return has_one || (command == &commands[COMMAND_RACE] && invocation->skill == UNSET) ||
               lacks(invocation,
                     command == &commands[COMMAND_RACE] ? "a game for --bot: "
                                                        : "a FILE or a game: ",
                     mode_names().text);
    default:
        return true;
    }
}

static bool check_whole(Invocation *invocation)
{
    const Command *command = invocation->command;

    if (invocation->wants_help || invocation->wants_version)
        return true;
    if (invocation->is_by_key && invocation->player)
        return set_error(invocation, "--by-key and --player both say who it is; choose one");
    if (invocation->wants_climb)
        return turn_to_climb(invocation);
    if (invocation->wants_daily && (invocation->has_seed || invocation_has_options(invocation)))
        return set_error(invocation, "--daily is the same game for everyone; leave out --seed and "
                                     "the game's options");
    if (invocation->puzzle &&
        (invocation->wants_daily || invocation->has_seed || invocation_has_options(invocation)))
        return set_error(invocation,
                         "--puzzle is a whole game in itself; leave out --daily, --seed "
                         "and the game's options");
    if (command == &commands[COMMAND_DAILY] && invocation->operand &&
        !day_parse(invocation->operand))
        return set_error(invocation, "DATE must look like 2026-12-25, not %s",
                         text_quote(invocation->operand).text);
    if (command == &commands[COMMAND_RACE] && invocation->operand && invocation->skill != UNSET)
        return set_error(invocation, "--bot races a game, and %s is not one; try %s",
                         text_quote(invocation->operand).text, mode_names().text);
    if (invocation->texts[TEXT_ROOM] && (invocation->operand || invocation->skill != UNSET))
        return set_error(invocation, "--room races other people at a game; leave out %s",
                         invocation->operand ? "the file" : "--bot");
    if (invocation->texts[TEXT_ROOM] && !room_is_name(invocation->texts[TEXT_ROOM]))
        return set_error(invocation, "--room must be 1 to %d letters, digits, _ or -, not %s",
                         ROOM_NAME_MAX, text_quote(invocation->texts[TEXT_ROOM]).text);
    return !command || check_words(invocation);
}

bool invocation_parse(Invocation *invocation, int argc, char *argv[])
{
    Flags flags;

    *invocation = (Invocation){.skill = UNSET};
    for (int i = 0; i < OPTIONS_MAX; i++)
        invocation->options[i] = UNSET;
    for (int i = 0; i < SETTING_COUNT; i++)
        invocation->settings[i] = UNSET;
    for (int i = 0; i < LIMIT_COUNT; i++)
        invocation->limits[i] = host_limits[i].initial;

    optind = 0; /* starts getopt afresh: a visitor's words are a second command line */
    for (;;) {
        int at = max_int(optind, 1);

        flags_list(&flags, invocation->command, invocation->rules);

        int got = next_option(argc, argv, &flags);
        if (got == -1)
            break;
        if (!take_option(invocation, &flags, got, argv[at]))
            return false;
    }
    for (int i = optind; i < argc; i++) /* after "--" */
        if (!take_word(invocation, argv[i]))
            return false;
    return check_whole(invocation);
}

bool invocation_has_options(const Invocation *invocation)
{
    for (int i = 0; i < OPTIONS_MAX; i++)
        if (invocation->options[i] != UNSET)
            return true;
    return invocation->rank > 0;
}

void invocation_apply(const Invocation *invocation, Setup *setup)
{
    if (invocation->puzzle)
        ladder_puzzle(invocation->rules, invocation->puzzle, setup);
    for (int i = 0; i < OPTIONS_MAX; i++)
        if (invocation->options[i] != UNSET)
            setup->options[i] = invocation->options[i];
    if (invocation->rank > 0)
        setup->rank = invocation->rank;
    if (invocation->has_seed) {
        setup->seed = invocation->seed;
        setup->origin = ORIGIN_CHOSEN;
    }
}
