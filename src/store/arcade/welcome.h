/* The arcade's name and message of the day: the first line of a text file, and the rest of it. */
#ifndef STORE_ARCADE_WELCOME_H
#define STORE_ARCADE_WELCOME_H

#include "store/files.h"

enum { ARCADE_NAME_MAX = 36, ARCADE_MESSAGE_MAX = 140 };

/* Each is one line that is safe to show, and may be "". */
typedef struct {
    char name[ARCADE_NAME_MAX + 1], message[ARCADE_MESSAGE_MAX + 1];
    bool is_cut; /* one of them was too long */
} Welcome;

Path welcome_path(const Store *store);
Welcome welcome_read(const Store *store);

#endif
