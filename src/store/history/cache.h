/*
 * index/results, which holds what each record in games/ came to, so that it is replayed only once.
 * A damaged line is treated as a missing one.
 */
#ifndef STORE_HISTORY_CACHE_H
#define STORE_HISTORY_CACHE_H

#include "store/files.h"
#include "store/history/past_game.h"

Path cache_path(const Store *store);

/* Replaces the cache in one step, so it needs no lock. A failure only costs time later. */
void cache_write(const Store *store, const PastGames *games);

#endif
