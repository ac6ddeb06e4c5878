/*
 * Medals: fixed figures to aim for, in a game or a climb with default options. One that can be
 * played untimed has a second set for that.
 */
#ifndef CORE_MEDAL_H
#define CORE_MEDAL_H

#include "core/rules.h"

typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

/* "bronze", "silver" or "gold"; "none" for none. */
const char *medal_name(Medal medal);

/* Whether games with these options earn medals at all. */
bool medal_is_offered(const Rules *rules, const int options[OPTIONS_MAX]);

/* What a medal takes: at least this score or, where the fewest rank first, at most these moves.
 * It is 0 if none is offered. */
int medal_figure(const Rules *rules, const int options[OPTIONS_MAX], Medal medal);

/* What a result earns. A game that counts moves has one only if it was won. */
Medal medal_earned(const Rules *rules, const int options[OPTIONS_MAX], int64_t figure);

/* A climb with a summit has no figures. Its medals are for a boss, the summit, and that at this
 * rank. */
enum { GOLD_RANK = 5 };
Medal medal_of_climb(int bosses_beaten, int rank);

/*
 * What a game in play has to aim for, or MEDAL_NONE: the lowest medal above its score, or the
 * best that one more move would not forfeit.
 */
Medal medal_next(const Rules *rules, const int options[OPTIONS_MAX], int64_t figure);

/* For a solved puzzle, whose `par` is 0 if it has none. */
Medal medal_of_puzzle(const Rules *rules, uint32_t tips, uint32_t nudges, uint32_t moves, int par);

#endif
