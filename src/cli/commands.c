#include "cli/commands.h"

#include <stddef.h>
#include <strings.h>

const Command commands[COMMAND_COUNT] = {
    [COMMAND_PLAY] = {"play", OPERAND_FILE, false,
                      "play on from a record, leaving the file as it is"},
    [COMMAND_VERIFY] = {"verify", OPERAND_FILE, false, "check a record and print its result"},
    [COMMAND_REPLAY] = {"replay", OPERAND_FILE, false, "watch a record"},
    [COMMAND_SOLVE] = {"solve", OPERAND_MODE_OR_FILE, false,
                       "let the bot play, and print its record"},
    [COMMAND_SCORES] = {"scores", OPERAND_MODE, true, "print the best results"},
    [COMMAND_WATCH] = {"watch", OPERAND_PLAYER, true, "follow a game in progress on this host"},
    [COMMAND_HOST] = {"host", OPERAND_NONE, false, "serve a play account, as its forced command"},
};

const Command *command_named(const char *name)
{
    for (int i = 0; i < COMMAND_COUNT; i++)
        if (strcasecmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}
