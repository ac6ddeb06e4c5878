/* The arcade's name and message of the day: the first line of a text file, and the rest of it. */
#ifndef STORE_ARCADE_WELCOME_H
#define STORE_ARCADE_WELCOME_H

#include "store/store.h"

enum { ARCADE_NAME_SIZE = 64, ARCADE_MESSAGE_SIZE = 240 };

/* Each is one line that is safe to show, and may be "". */
typedef struct {
    char name[ARCADE_NAME_SIZE], message[ARCADE_MESSAGE_SIZE];
} Welcome;

Welcome welcome_read(const Store *store);

#endif
