/* The codes by which a player adds a key: shown to a key that is theirs, typed by the new one. */
#ifndef STORE_ARCADE_CODES_H
#define STORE_ARCADE_CODES_H

#include "store/arcade/accounts.h"

/* 50 bits. With all the tries of every address spent on it, under one in 10^9 is guessed. */
enum { CODE_LENGTH = 10, CODE_MINUTES = 10, CODE_TRIES_A_MINUTE = 20 };

typedef struct {
    char text[CODE_LENGTH + sizeof "-"];
} Code;

/* Makes a code for the store's player, in place of any that they had. */
bool code_issue(const Store *store, Code *code);

bool code_is_waiting(const Store *store, const char *name);

/* For the rest, the caller holds the lock to change. */

/* Uses the code up, and says whose it was. Case, spaces and hyphens do not matter. */
bool code_redeem(const Store *store, const char *typed, Name *name);

void code_withdraw(const Store *store, const char *name);

#endif
