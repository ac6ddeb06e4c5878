/* How a key that the arcade does not know comes by an account. */
#ifndef STORE_ARCADE_SIGNUP_H
#define STORE_ARCADE_SIGNUP_H

#include "store/arcade/accounts.h"

typedef enum {
    SIGNUP_DONE,
    SIGNUP_BAD_NAME,
    SIGNUP_TAKEN,
    SIGNUP_TOO_FAST,
    SIGNUP_FULL,
    SIGNUP_BAD_CODE,
    SIGNUP_TOO_MANY_TRIES,
    SIGNUP_TOO_MANY_KEYS,
    SIGNUP_NO_DISK,
    SIGNUP_FAILED,
} SignupResult;

typedef struct {
    PublicKey key;
    int max_accounts, max_an_hour;
    int refusals; /* on this connection */
    Name name;    /* the key's, after SIGNUP_DONE */
} Newcomer;

/* If the key has meanwhile got an account on another connection, both give that one. */
SignupResult signup_by_name(const Store *store, Newcomer *newcomer, const char *name);
SignupResult signup_by_code(const Store *store, Newcomer *newcomer, const char *code);

/* A sentence for the newcomer. */
const char *signup_explain(SignupResult result);

#endif
