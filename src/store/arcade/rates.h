/* How often something may happen, from each address and in the whole arcade. */
#ifndef STORE_ARCADE_RATES_H
#define STORE_ARCADE_RATES_H

#include "store/store.h"

/* Addresses are hashed into this many groups, which bounds both the files and the sum of rates. */
enum { ADDRESS_GROUPS = 1024 };

/* The group of the visitor's address. */
uint32_t rate_address_group(void);

/* A quarter of what all may have, or enough for a household if that is more. */
int rate_for_one_address(int for_all);

typedef struct {
    const char *event; /* names the files that hold the counts */
    int seconds;       /* in a period */
    int for_each, for_all;
} Rate;

/*
 * Counts one more event if both limits allow it. A refusal leaves errno 0, unless the count could
 * not be written. The caller holds the lock to change.
 */
bool rate_allows(const Store *store, Rate rate);

#endif
