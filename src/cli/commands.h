/* The subcommands. Modes are subcommands too, but come from their own table. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <stdbool.h>

enum { EXIT_USAGE = 2 };

typedef struct Invocation Invocation;

typedef enum {
    OPERAND_NONE,
    OPERAND_FILE,
    OPERAND_MODE, /* may be left out */
    OPERAND_MODE_OR_FILE,
    OPERAND_PLAYER, /* may be left out */
} Operand;

typedef struct {
    const char *name;
    Operand operand;
    bool is_for_visitors; /* a play account's visitors may ask for it */
    const char *summary;
    int (*run)(const Invocation *invocation);
} Command;

int command_count(void);
const Command *command_at(int index);

/* NULL if there is none. */
const Command *command_named(const char *name);

/* Does what the command line asks, and returns the exit status. */
int command_run(const Invocation *invocation);

/* Each returns the exit status. */
int run_menu(const Invocation *invocation);
int run_mode(const Invocation *invocation);
int run_play(const Invocation *invocation);
int run_verify(const Invocation *invocation);
int run_replay(const Invocation *invocation);
int run_solve(const Invocation *invocation);
int run_scores(const Invocation *invocation);
int run_watch(const Invocation *invocation);
int run_host(const Invocation *invocation);

#endif
