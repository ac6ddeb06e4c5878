/* Adding to a race's record how it came out, which may be known only after the player has left. */
#ifndef MATCH_OUTCOMES_H
#define MATCH_OUTCOMES_H

#include "match/race.h"
#include "store/history/history.h"

/* Ends the record in `fd` with its `outcomes` line. False if the race is undecided, or on failure.
 */
bool outcomes_write(int fd, const Race *race);

/*
 * Does so for the recent races among the past games that lack one, from the copies in the shared
 * folder. Returns the result of the last of them, which has no rules if there was none.
 */
Result outcomes_catch_up(History *history, Instant now);

#endif
