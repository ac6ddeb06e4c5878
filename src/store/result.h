/* What a record came to, and how results are ranked. */
#ifndef STORE_RESULT_H
#define STORE_RESULT_H

#include "core/date.h"
#include "core/game.h"
#include "store/store.h"

enum { TABLE_SIZE = 10, RESULT_NAME_SIZE = 256 };
enum { DAY_FIRST = 19700101, DAY_LAST = 99991231 };

typedef struct {
    const Rules *rules;
    int options[OPTIONS_MAX];
    uint64_t seed;
    int64_t started;
    Origin origin;
    Status status;
    int64_t score;
    uint32_t moves, undos;
    PlayTime time;
    bool is_ranked;
    bool is_veiled;              /* today's daily, which the viewer has yet to finish */
    char player[PLAYER_SIZE];    /* printable ASCII; "" for the store's own past games */
    char name[RESULT_NAME_SIZE]; /* finds the record again; never shown */
    int64_t filed;               /* when it joined the past games */
    int64_t size, modified;      /* of its file, by which a change is noticed */
} Result;

/* All zeroes is an empty list. */
typedef struct {
    Result *items;
    size_t count, capacity;
} Results;

/* The best results for one mode and one set of options, best first. */
typedef struct {
    int options[OPTIONS_MAX];
    int count;
    Result best[TABLE_SIZE];
} Table;

/* All zeroes is an empty list. The table for the default options, if any, comes first. */
typedef struct {
    Table *items;
    size_t count;
} Tables;

Result result_of(const Game *game);

/* Negative if `a` ranks above `b`. */
int result_compare(const Result *a, const Result *b);

/* The day of which it is the daily puzzle, finished or not, or 0. */
Day result_day(const Result *result);

/* The figure by which it ranks, and the same in words: "1540" or "4 moves". */
int64_t result_figure(const Result *result);
Label result_headline(const Result *result);

/* Opens the record for reading. -1 if it has gone, or is veiled. */
int result_open(const Store *store, const Result *result);

/* Sorts one mode's ranked results into tables. */
void tables_from_results(const Results *results, Tables *tables);

/* Puts `result` in its place, if that is among the best. */
void table_insert(Table *table, const Result *result);

/* Adds an empty table at the end. */
Table *tables_add(Tables *tables, const int options[OPTIONS_MAX]);

void results_add(Results *results, const Result *result);
void results_sort(Results *results, int (*compare)(const void *, const void *));
void results_free(Results *results);
void tables_free(Tables *tables);

#endif
