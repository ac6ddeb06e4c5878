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
    COMMAND_DAILY,
    COMMAND_SCORES,
    COMMAND_WATCH,
    COMMAND_RACE,
    COMMAND_HOST,
    COMMAND_ARCADE,
    COMMAND_COUNT
} CommandId;

typedef enum {
    ARCADE_SERVE,
    ARCADE_CONFIGURATION,
    ARCADE_PLAYERS,
    ARCADE_SCORES,
    ARCADE_ADDKEY,
    ARCADE_RENAME,
    ARCADE_RESERVE,
    ARCADE_STRIKE,
    ARCADE_BAN,
    ARCADE_UNBAN,
    ARCADE_REMOVE,
    ARCADE_CLOSE,
    ARCADE_OPEN,
    ARCADE_CHECK,
    ARCADE_MEND,
    ARCADE_COMMAND_COUNT
} ArcadeCommandId;

typedef enum {
    OPERAND_NONE,
    OPERAND_FILE,
    OPERAND_FILE_OR_CODE,
    OPERAND_MODE, /* may be left out */
    OPERAND_MODE_OR_FILE,
    OPERAND_PLAYER,  /* may be left out */
    OPERAND_DATE,    /* may be left out */
    OPERAND_COMMAND, /* one of arcade_commands, which then takes this one's place */
    OPERAND_NAME,
    OPERAND_TWO_NAMES,
    OPERAND_NAME_AND_FILE,
    OPERAND_NAME_AND_MODE, /* the mode may be left out */
    OPERAND_MESSAGE,       /* may be left out */
} Operand;

typedef struct {
    const char *name;
    Operand operand;
    bool is_for_visitors; /* a play account's visitors may ask for it */
    const char *summary;
} Command;

extern const Command commands[COMMAND_COUNT];
extern const Command arcade_commands[ARCADE_COMMAND_COUNT];

/* NULL if there is none. */
const Command *command_named(const char *name);
const Command *arcade_command_named(const char *name);

/* Whether it is one of arcade_commands. It may be NULL. */
bool command_is_under_arcade(const Command *command);

/* What comes before its name on a command line: "arcade " or "". */
const char *command_prefix(const Command *command);

#endif
