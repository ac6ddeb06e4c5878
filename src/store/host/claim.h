/*
 * A table is a folder PERIOD/NAME in each account's own, with a file @PLAYER for each entry:
 *
 *     best/pipes              best/pipes.size=6       best/pipes-climb-2, for revision 2
 *     20261225/pipes          that day's daily
 *     202612/medals           that month's standings
 *     best/streak             each player's streak;   shelf.h has the tables of players' puzzles
 *
 * An entry's first line claims a place, as "# KEY... MEDAL". The record that proves it follows. In
 * the standings none does, since the player's dailies are the proof; nor does one follow a streak.
 */
#ifndef STORE_HOST_CLAIM_H
#define STORE_HOST_CLAIM_H

#include "store/host/shared.h"

#define BEST_PERIOD "best"
#define MADE_PERIOD "made"
#define SOLVED_PERIOD "solved"
#define MEDALS_TABLE "/medals"
#define STREAK_TABLE BEST_PERIOD "/streak"

typedef struct {
    char text[160];
} TableName;

/* It has no padding, because an index holds it as it is. */
typedef struct {
    RankKey key;
    char player[24]; /* "" unless the account is a play account */
    uint32_t medal;
    uint32_t source; /* for a reader's use: see reading.h */
} Claim;

typedef LIST_OF(Claim) Claims;

/* With `day` 0, the table of the best games. `options` may be NULL for the defaults. */
TableName table_of_games(const Rules *rules, const int options[OPTIONS_MAX], Day day);

/* `month` is YYYYMM. */
TableName table_of_medals(uint32_t month);

/* `place` is from 1, or 0 for the stem of them all. */
TableName table_of_makers(const Rules *rules, int place);
TableName table_of_solvers(const Rules *rules, uint64_t fingerprint);

/* The parts of a key there. The time is negated, so that the newest comes first. */
enum { MADE_TIME, MADE_FINGERPRINT, MADE_SOLVES };

static inline uint64_t made_fingerprint(const Claim *claim)
{
    return (uint64_t)claim->key.parts[MADE_FINGERPRINT];
}

/* Whether `table` is `stem` with any options. */
bool table_is_under(const char *table, const char *stem);

/* Whether it is of that game, in any form and period. */
bool table_is_of_game(const char *table, const Rules *game);

Claim claim_of(const Result *result, const char *player);

/* By key, then by player, and then by source. */
int claim_compare(const void *left, const void *right);

/* Sorts them, quickly if they are in order already. */
void claims_put_in_order(Claims *claims);

/* The player whose entry a file of this name is, or NULL. */
const char *claim_player(const char *file);

bool claim_write(int fd, const Claim *claim);

/* Reads an entry's first line, leaving claim->player alone. Returns its length, or 0. */
size_t claim_read(int fd, Claim *claim);

/* An entry of a newer release cannot be checked, and is no fault. */
typedef enum { CLAIM_TRUE, CLAIM_FALSE, CLAIM_NEWER } Proof;

/* Replays the open entry, and gives its result if that ranks in `table`, with `key` or NULL. */
Proof claim_verify(int fd, off_t size, const char *table, const RankKey *key, Result *result);

#endif
