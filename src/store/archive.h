/*
 * The folder games/, and keeping its caches true. A record moves in or out by one rename, which
 * needs no lock, so the caches may fall behind but a game is never lost.
 */
#ifndef STORE_ARCHIVE_H
#define STORE_ARCHIVE_H

#include "store/claim.h"
#include "store/summary.h"

Path archive_path(const Store *store, const char *name);

/* Moves the claimed record in, and gives `result` its name. False, with errno, if it cannot. */
bool archive_add(const Store *store, const Claim *claim, Result *result);

/* Finds the daily of `day`, if it was displaced and has not been finished since. */
bool archive_find_displaced(const Store *store, const Rules *rules, Day day, Result *daily);

/* Moves what archive_find_displaced found out again. */
bool archive_withdraw(const Store *store, const Result *daily, const Path *to);

/* The games of all modes, oldest first. See catalog_list for `checked`. */
void archive_list(const Store *store, const Rules *checked, Results *games);

/* Reads one small file, unless games/ has been changed by hand or a daily is from the future. */
void archive_summary(const Store *store, Day today, Summary *summary);

#endif
