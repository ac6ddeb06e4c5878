/* The subcommands. Modes are subcommands too, but come from their own table. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <stdbool.h>

enum { EXIT_USAGE = 2 };

typedef enum {
    COMMAND_PLAY,
    COMMAND_VERIFY,
    COMMAND_REPLAY,
    COMMAND_SOLVE,
    COMMAND_SCORES,
    COMMAND_WATCH,
    COMMAND_HOST,
    COMMAND_COUNT
} CommandId;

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
} Command;

extern const Command commands[COMMAND_COUNT];

/* NULL if there is none. */
const Command *command_named(const char *name);

#endif
