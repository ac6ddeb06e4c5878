/*
 * index/results, which holds what each record in games/ came to, so that it is replayed only once.
 * Each line starts with a checksum, and a damaged line is treated as a missing one.
 */
#ifndef STORE_HISTORY_CACHE_H
#define STORE_HISTORY_CACHE_H

#include <stdio.h>

#include "store/result.h"
#include "store/store.h"

/* A file in games/. */
typedef struct {
    Result result; /* has NULL `rules` if the file is damaged or from a newer release */
    char *name;
    int64_t filed;          /* when it joined the past games */
    int64_t size, modified; /* by which a change to the file is noticed */
    bool is_present;        /* it has been seen in the folder; not part of the cache */
} PastGame;

typedef LIST_OF(PastGame) PastGames;

/* NULL if there is no cache. */
FILE *cache_open(const Store *store);

/* Reads a line, and adds its game unless the line is damaged. False at the end of the file. */
bool cache_read_line(FILE *cache, PastGames *games);

/* Replaces the cache in one step, so it needs no lock. A failure only costs time later. */
void cache_write(const Store *store, const PastGames *games);

#endif
