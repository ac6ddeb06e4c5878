#include "cli/commands.h"

#include <stdio.h>
#include <strings.h>

#include "cli/output.h"
#include "cli/usage.h"

static const Command commands[] = {
    {"play", OPERAND_FILE, false, "play on from a record, leaving the file as it is", run_play},
    {"verify", OPERAND_FILE, false, "check a record and print its result", run_verify},
    {"replay", OPERAND_FILE, false, "watch a record", run_replay},
    {"solve", OPERAND_MODE_OR_FILE, false, "let the bot play, and print its record", run_solve},
    {"scores", OPERAND_MODE, true, "print the best results", run_scores},
    {"watch", OPERAND_PLAYER, true, "follow a game in progress on this host", run_watch},
    {"host", OPERAND_NONE, false, "serve a play account, as its forced command", run_host},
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
