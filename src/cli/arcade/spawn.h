/* Runs the system's programs, with no shell. */
#ifndef CLI_ARCADE_SPAWN_H
#define CLI_ARCADE_SPAWN_H

#include "cli/arcade/identity.h"
#include "store/store.h"

#define SYSTEM_PATH "/usr/sbin:/usr/bin:/sbin:/bin:/usr/local/sbin:/usr/local/bin"
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    char text[PATH_SIZE];
} Said;

/* Puts the program in this process's place, or says why not and exits. */
_Noreturn void spawn_replace(const char *const words[]);

/*
 * Runs it to its end, and returns whether it worked. `as` may be NULL. `said` gets the start of
 * both its outputs as one line; with NULL they go where this process's do.
 */
bool spawn(const char *const words[], const Identity *as, Said *said);

#endif
