/* What a game came to, and how results are ranked. */
#ifndef STORE_RESULT_H
#define STORE_RESULT_H

#include "core/date.h"
#include "core/game.h"
#include "core/medal.h"

enum { FREE_UNDOS = 3 };

typedef struct {
    const Rules *rules;
    int options[OPTIONS_MAX];
    uint64_t seed;
    uint64_t fingerprint; /* of a puzzle; 0 for any other game */
    int64_t started;
    Origin origin;
    Status status;
    int64_t score;
    uint32_t moves, undos, tips; /* moves are counted in turns */
    uint32_t nudges, par;        /* of a puzzle; its par is as its record states it */
    PlayTime time;
    int rank, level;        /* these four are a climb's, as in ClimbState */
    uint32_t boons, bosses; /* those held at the end, and those beaten */
    int race_line;          /* 0 in any game but a race */
    Placing placing;        /* against the rivals that its PastGame names */
    bool is_ranked;         /* stays last; each member has a key in history/past_game.c */
} Result;

Result result_of(const Game *game);

/* With no tip and at most FREE_UNDOS. Only a clean game earns a medal. */
bool result_is_clean(const Result *result);

/* The medal that it would have if it were ranked and clean. */
Medal result_reached(const Result *result);

/* A puzzle's or a minute's, ranked or not. For a game, MEDAL_NONE unless it is ranked, clean and
 * played with the default options. */
Medal result_medal(const Result *result);

/*
 * A result's place in its table, as numbers that are compared in turn, the lowest first. The shared
 * folder stores keys, so a released Rules always gives the same ones.
 */
enum { RANK_KEY_PARTS = 4 };

typedef struct {
    int64_t parts[RANK_KEY_PARTS];
} RankKey;

RankKey result_key(const Result *result);
int rank_key_compare(const RankKey *a, const RankKey *b);

/* Negative if `a` ranks above `b`; clean games come first. Every table, own or the host's, is in
 * this order. */
int result_compare(const Result *a, const Result *b);

/* Orders results of one mode by their options, and then by rank. */
int result_compare_in_tables(const Result *a, const Result *b);

/* Whether they are of one mode and one set of options, and so belong in one table. */
bool result_shares_table(const Result *a, const Result *b);

/* The day of which it is the daily, finished or not, or 0. */
Day result_day(const Result *result);

/* The figure by which it ranks, and the same in words: "1540" or "4 moves". A race has "2nd", and a
 * puzzle whose moves are free has its time. */
int64_t result_figure(const Result *result);
Label result_headline(const Result *result);

/* What its place in a table mostly comes from: the headline, or "rank 3 summit" or "rank 3 level
 * 7". */
Label result_standing(const Result *result);

/* The names of a climb's boons, or "". */
Label result_boons(const Result *result);

/* "1540 points" or "4 moves". */
Label result_in_units(const Result *result);

/* The same, but a puzzle has its par and its time too: "5 moves, par 4, 1:05". */
Label result_in_full(const Result *result);

/* What helped it: "2 undos", "with tip", "tip, 2 undos" or "". */
Label result_aids(const Result *result);

/* A daily's own day, or else the day on which the game began, or "-". */
DateText result_date(const Result *result);

/* "4:05", or "1:04:05". */
Label result_duration(const Result *result);

#endif
