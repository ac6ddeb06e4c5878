/* The long options of each command. Parsing, --help and the shell completions all read these. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "cli/commands.h"
#include "core/rules.h"

#define ARCADE_DIR "/var/lib/quadrille-arcade"
#define ARCADE_ADDRESS "127.0.0.1"
#define ARCADE_USER "quadrille"

enum { FLAGS_MAX = 32, ARCADE_PORT = 2222, LISTEN_MAX = 8 };

typedef enum {
    FLAG_RULE,
    FLAG_NEW,
    FLAG_SEED,
    FLAG_DAILY,
    FLAG_PUZZLE,
    FLAG_CLIMB,
    FLAG_RANK,
    FLAG_SKILL,
    FLAG_LESSON,
    FLAG_CARD,
    FLAG_PLAYER,
    FLAG_BY_KEY,
    FLAG_HOST_LIMIT,
    FLAG_PORT,
    FLAG_LISTEN,
    FLAG_SHARE,
    FLAG_HTML,
    FLAG_TEXT,
    FLAG_SETTING,
    FLAG_HELP,
    FLAG_VERSION,
} FlagKind;

typedef enum {
    LIMIT_MAX_PLAYERS,
    LIMIT_IDLE_TIMEOUT,
    LIMIT_MAX_ACCOUNTS,
    LIMIT_MAX_SIGNUPS,
    LIMIT_MAX_DISK,
    LIMIT_COUNT
} HostLimit;

typedef enum { TEXT_DIR, TEXT_ADDRESS, TEXT_USER, TEXT_SSHD, TEXT_ROOM, TEXT_COUNT } TextFlag;

typedef struct {
    char name[24];
    const char *placeholder; /* NULL for a switch */
    const char *help;
    const Option *option; /* NULL unless it sets one */
    FlagKind kind;
    int index;       /* of `option` in its table, or a TextFlag */
    bool is_negated; /* the no- form of a switch */
} Flag;

typedef struct {
    int count;
    Flag items[FLAGS_MAX];
} Flags;

extern const Option host_limits[LIMIT_COUNT];

/* Either may be NULL: both for the menu, `command` for a game. */
void flags_list(Flags *flags, const Command *command, const Rules *rules);

/* Whether `word` is "--NAME" or "--NAME=VALUE". An abbreviation could be broken by a new option. */
bool flag_is_spelt(const Flag *flag, const char *word);

#endif
