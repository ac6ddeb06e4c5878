/*
 * Replays entries to see whether they match their names. The work is rationed, so that damage costs
 * only its player, and flooding the folder costs only the account that does it.
 */
#ifndef STORE_HOST_CHECKER_H
#define STORE_HOST_CHECKER_H

#include "store/host/entry.h"

typedef struct {
    uid_t owner;
    char player[PLAYER_NAME_MAX + 1];
    off_t bytes; /* replayed */
    int false_names;
} Spending;

/* Set `store` and zero the rest. Free `spending` afterwards. */
typedef struct {
    const Store *store;
    LIST_OF(Spending) spending;
} Checker;

/* Gives the record's true result if it is the one that the name states. */
bool checker_verify(Checker *checker, const Entry *entry, Result *result);

#endif
