#include "cli/commands.h"

#include <stdio.h>
#include <strings.h>

#include "cli/output.h"
#include "cli/usage.h"

static const Command commands[] = {
    {"play", OPERAND_FILE, "play on from a record, leaving the file as it is", false, run_play},
    {"verify", OPERAND_FILE, "check a record and print its result", false, run_verify},
    {"replay", OPERAND_FILE, "watch a record", false, run_replay},
    {"solve", OPERAND_MODE_OR_FILE, "let the bot play, and print its record", false, run_solve},
    {"scores", OPERAND_MODE, "print the best results", true, run_scores},
    {"watch", OPERAND_PLAYER, "follow a game in progress on this host", true, run_watch},
    {"host", OPERAND_NONE, "serve a play account, as its forced command", false, run_host},
};

int command_count(void)
{
    return COUNT_OF(commands);
}

const Command *command_at(int index)
{
    return &commands[index];
}

const Command *command_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strcasecmp(commands[i].name, name) == 0)
            return &commands[i];
    return NULL;
}

int command_run(const Invocation *invocation)
{
    if (invocation->wants_help) {
        usage_print(invocation->command, invocation->rules);
        return output_finish();
    }
    if (invocation->wants_version) {
        puts("quadrille " QUADRILLE_VERSION);
        return output_finish();
    }
    if (invocation->command)
        return invocation->command->run(invocation);
    return invocation->rules ? run_mode(invocation) : run_menu(invocation);
}
