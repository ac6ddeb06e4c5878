/* What an arcade says of itself: its name, its message of the day and the way in. */
#ifndef STORE_ARCADE_WELCOME_H
#define STORE_ARCADE_WELCOME_H

#include "store/files.h"

enum { ARCADE_NAME_MAX = 36, ARCADE_MESSAGE_MAX = 140 };

/* Each is one line that is safe to show, and may be "". The screen needs the spare room. */
typedef struct {
    char name[2 * ARCADE_NAME_MAX + 1], message[2 * ARCADE_MESSAGE_MAX + 1];
    bool is_cut; /* one of them was too long */
} Welcome;

typedef struct {
    char text[PATH_SIZE];
} SshLine;

/*
 * "ssh -t -p 2222 quadrille@example.org WORDS", for visitors to pass on; `words` may be "". The
 * line is "" unless the operator has given the arcade a public address.
 */
SshLine welcome_ssh_line(const char *words);

/* The name is the first line of this file, and the message is the rest of it. */
Path welcome_path(const Store *store);
Welcome welcome_read(const Store *store);

#endif
