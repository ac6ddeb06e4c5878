/* Questions about the past games. The history must be ready, and the caller frees any rows. */
#ifndef STORE_HISTORY_STATS_H
#define STORE_HISTORY_STATS_H

#include "store/history/history.h"
#include "store/row.h"

/* Finished games. */
size_t stats_played(const History *history, const Rules *rules);

/* The best ranked game with these options, or NULL. */
const PastGame *stats_best(const History *history, const Rules *rules,
                           const int options[OPTIONS_MAX]);

/* The attempt that counts at the daily of `day`, which is the first finished in any form; or NULL.
 */
const PastGame *stats_daily(const History *history, const Rules *rules, Day day);

/* A streak counts the days on which a daily was finished, and outlasts so many missed in a row. */
enum { DAYS_FORGIVEN = 1 };

typedef struct {
    int days, best;
} Streak;

/* As it stands on `today`, which is not yet missed. */
Streak stats_streak(const History *history, Day today);

/* Whether seeing this game would give away a daily that the player has yet to finish. */
bool stats_would_spoil(const History *history, const Result *game, Day today);

/* What all of a player's climbs of one revision add up to. Each set is a bit for each member. */
typedef struct {
    uint32_t ranks_won; /* bit 1 is rank 1 */
    uint32_t bosses_beaten, summit_boons;
    int open_rank; /* the highest: one above the highest that was won */
} ClimbRecord;

ClimbRecord stats_climbs(const History *history, const Rules *rules);

/* A table for each set of options, the default one first. */
Rows stats_tables(const History *history, const Rules *rules);

/* The attempts that count, newest first. */
Rows stats_dailies(const History *history, const Rules *rules);

/* The latest finished games with the default options, oldest first. */
Rows stats_recent(const History *history, const Rules *rules, size_t most);

/* Every game and climb, unfinished ones too, newest first. */
Rows stats_games(const History *history, const Rules *rules);

typedef struct {
    int won, lost, tied;
} HeadToHead;

/* The player's record in all races with that rival: rival_new(RIVAL_PLAYER, row.player), say. */
HeadToHead stats_against(const History *history, Rival rival);

#endif
