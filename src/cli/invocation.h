/* A command line, understood. */
#ifndef CLI_INVOCATION_H
#define CLI_INVOCATION_H

#include "cli/flags.h"
#include "store/arcade/signup.h"
#include "store/store.h"
#include "ui/settings/settings.h"

enum { UNSET = -1, USAGE_ERROR_SIZE = 400 };

typedef struct {
    const Command *command; /* NULL for the menu or a game */
    const Rules *rules;     /* in its ordinary form or its climb, or NULL */
    const char *operand;    /* a file or a player, or NULL */
    const char *second_operand;
    bool wants_help, wants_version, wants_new, wants_daily, wants_lesson, wants_climb, has_seed;
    bool wants_card, wants_share, wants_html;
    uint64_t seed;
    int puzzle; /* its number in the ladder, or 0 */
    int rank;   /* or 0 */
    int skill;  /* these three are UNSET where no flag gave them */
    int options[OPTIONS_MAX];
    int settings[SETTING_COUNT];
    bool is_hosted;     /* it is run for a play account's visitor */
    const char *player; /* that visitor's name; NULL for a guest */
    bool is_by_key;     /* their key says who they are */
    Newcomer *newcomer; /* they have yet to sign up; or NULL */
    int limits[LIMIT_COUNT];
    const char *listen[LISTEN_MAX];
    int listen_count;
    int port;                      /* or 0 */
    const char *texts[TEXT_COUNT]; /* NULL where no flag gave them */
    char error[USAGE_ERROR_SIZE];
} Invocation;

/* False, with a error that is safe to print, on wrong usage. It points into `argv`. */
bool invocation_parse(Invocation *invocation, int argc, char *argv[]);

/* Whether it gives a rank, or any option of the rules. */
bool invocation_has_options(const Invocation *invocation);

/* Puts its options and its seed, or else its puzzle, where it has them, into `setup`. */
void invocation_apply(const Invocation *invocation, Setup *setup);

#endif
