/*
 * The results file, which is the truth for the games whose replays have been pruned. It only grows,
 * and needs no lock: the history counts a game once, however many lines and records have it.
 */
#ifndef STORE_HISTORY_RESULTS_FILE_H
#define STORE_HISTORY_RESULTS_FILE_H

#include "store/files.h"
#include "store/history/past_game.h"

Path results_file_path(const Store *store);

/* Appends the games that it lacks. True once all of `games` would outlast a power cut. */
bool results_file_add(const Store *store, const PastGames *games);

/* The number of its first damaged line, or 0. */
uint32_t results_file_find_damage(const Store *store);

#endif
