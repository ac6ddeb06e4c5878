/* The games of recent days, made once and kept for all of an account's players. */
#ifndef STORE_DAY_CACHE_H
#define STORE_DAY_CACHE_H

#include "core/date.h"
#include "core/rules.h"
#include "store/store.h"

/* False if that day's game has yet to be made. `rules` may be any form of the game. */
bool day_cache_find(const Store *store, const Rules *rules, Day day, Setup *setup);

/* Makes it if need be, or waits for the process that is making it. */
Setup day_cache_get(const Store *store, const Rules *rules, Day day);

#endif
