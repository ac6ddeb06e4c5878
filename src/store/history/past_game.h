/*
 * A past game, and the line of text that holds its result. quadrille-record(5) gives the format.
 * Lines in the results file are kept for ever, so a key never changes its meaning. A new member of
 * Result gets a new key, and must be zero in the games that were stored without it.
 */
#ifndef STORE_HISTORY_PAST_GAME_H
#define STORE_HISTORY_PAST_GAME_H

#include <stdio.h>

#include "store/result.h"

typedef struct {
    Result result;          /* has NULL `rules` if the record is damaged or from a newer release */
    char *name;             /* of its record in games/ */
    const char *rivals;     /* as a race's record has them, or NULL; too long for every Result */
    int64_t filed;          /* when it joined the past games */
    int64_t size, modified; /* by which a change to the record is noticed */
    bool has_replay;        /* the record is still there */
    bool is_in_results;     /* the results file has it, so it needs no record */
} PastGame;

typedef LIST_OF(PastGame) PastGames;

/* The cache's lines have a checksum that only the same release accepts. */
typedef enum { PAST_RESULTS, PAST_CACHE } PastFile;

typedef enum {
    PAST_LINE_READ,
    PAST_LINE_SKIPPED, /* blank, or from a newer release */
    PAST_LINE_DAMAGED,
    PAST_LINE_END,
} PastLine;

/* NULL if there is no such regular file. */
FILE *past_game_open_file(const char *path);

/* Reads one line, and adds its game if it gives PAST_LINE_READ. */
PastLine past_game_read(FILE *file, PastFile kind, PastGames *games);

void past_game_write(FILE *file, PastFile kind, const PastGame *game);

/* Adds the game, with copies of its texts. */
void past_games_add(PastGames *games, PastGame game);

void past_games_free(PastGames *games);

#endif
