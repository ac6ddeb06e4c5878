#include "cli/commands.h"

#include <stddef.h>
#include <strings.h>

const Command commands[COMMAND_COUNT] = {
    [COMMAND_PLAY] = {"play", OPERAND_FILE_OR_CODE, true,
                      "play a puzzle from its code, or play on from a record"},
    [COMMAND_VERIFY] = {"verify", OPERAND_FILE, false, "check a record and print its result"},
    [COMMAND_REPLAY] = {"replay", OPERAND_FILE, false, "watch a record"},
    [COMMAND_SOLVE] = {"solve", OPERAND_MODE_OR_FILE, false,
                       "let the bot play, and print its record"},
    [COMMAND_DAILY] = {"daily", OPERAND_DATE, true, "four puzzles and a minute, the same for all"},
    [COMMAND_SCORES] = {"scores", OPERAND_MODE, true, "print the best results"},
    [COMMAND_WATCH] = {"watch", OPERAND_PLAYER, true, "follow a game in progress on this host"},
    [COMMAND_RACE] = {"race", OPERAND_MODE_OR_FILE, true, "race others, a bot or a record's ghost"},
    [COMMAND_HOST] = {"host", OPERAND_NONE, false, "serve a play account, as its forced command"},
    [COMMAND_ARCADE] = {"arcade", OPERAND_COMMAND, false, "run an arcade that anyone can ssh to"},
};

const Command arcade_commands[ARCADE_COMMAND_COUNT] = {
    [ARCADE_SERVE] = {"serve", OPERAND_NONE, false, "open it, making whatever is missing"},
    [ARCADE_CONFIGURATION] = {"config", OPERAND_NONE, false, "print what serve gives to sshd"},
    [ARCADE_PLAYERS] = {"players", OPERAND_NONE, false, "list the players, and who is on now"},
    [ARCADE_SCORES] = {"scores", OPERAND_NONE, false, "print the tables, as rows or as a web page"},
    [ARCADE_ADDKEY] = {"addkey", OPERAND_NAME_AND_FILE, false,
                       "give a player a key, or invite one"},
    [ARCADE_RENAME] = {"rename", OPERAND_TWO_NAMES, false, "give a player another name"},
    [ARCADE_RESERVE] = {"reserve", OPERAND_NAME, false, "let nobody sign up under a name"},
    [ARCADE_STRIKE] = {"strike", OPERAND_NAME_AND_MODE, false, "take scores down for good"},
    [ARCADE_BAN] = {"ban", OPERAND_NAME, false, "keep a player out, and off the tables"},
    [ARCADE_UNBAN] = {"unban", OPERAND_NAME, false, "undo a ban, a removal or a reserved name"},
    [ARCADE_REMOVE] = {"remove", OPERAND_NAME, false, "ban a player, and later erase their games"},
    [ARCADE_CLOSE] = {"close", OPERAND_MESSAGE, false, "send everyone home for maintenance"},
    [ARCADE_OPEN] = {"open", OPERAND_NONE, false, "let them in again"},
    [ARCADE_CHECK] = {"check", OPERAND_NONE, false, "try a login, and name what is damaged"},
    [ARCADE_MEND] = {"mend", OPERAND_NONE, false, "rebuild the key index and stale scores"},
};

static const Command *find(const Command table[], int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp(table[i].name, name) == 0)
            return &table[i];
    return NULL;
}

const Command *command_named(const char *name)
{
    return find(commands, COMMAND_COUNT, name);
}

const Command *arcade_command_named(const char *name)
{
    return find(arcade_commands, ARCADE_COMMAND_COUNT, name);
}

bool command_is_under_arcade(const Command *command)
{
    return command && arcade_command_named(command->name) == command;
}

const char *command_prefix(const Command *command)
{
    return command_is_under_arcade(command) ? "arcade " : "";
}
