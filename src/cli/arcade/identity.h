/* Root's way into files that another account controls: it becomes that account first. */
#ifndef CLI_ARCADE_IDENTITY_H
#define CLI_ARCADE_IDENTITY_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    uid_t user;
    gid_t group;
} Identity;

/* Gives up root's powers permanently. Failure sets errno. */
bool identity_become(Identity identity);

/*
 * Whose `path` is: the last on the way there, other than root, to own a step; or else root. It
 * stops at that owner's link, which could lead anywhere.
 */
Identity identity_of_path(const char *path);

#endif
