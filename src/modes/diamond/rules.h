/* diamond: clear groups of gems to fill the meter before the minute is up. */
#ifndef MODES_DIAMOND_RULES_H
#define MODES_DIAMOND_RULES_H

#include "core/rules.h"

enum { DIAMOND_SIZE = 8, DIAMOND_KINDS = 7, DIAMOND_METER_FULL = 1000, DIAMOND_LONE_COST = 30 };
enum { DIAMOND_LEVEL_TIME = 60000 };
enum { DIAMOND_OPTION_KINDS, DIAMOND_OPTION_LEVEL };
enum { DIAMOND_CLEAR = VERB_OWN };

typedef struct {
    int32_t level, meter;
    PlayTime level_ends;

    /* The rest is for a climb. */
    int32_t streak, blasts;
    int32_t time_most; /* that the clock can hold, in milliseconds */
    int32_t time_left; /* after the last clear */
    PlayTime cleared_at;
    Tile last_kind; /* of the last group */
    bool has_passed;
} Diamond;

#define DIAMOND(state) STATE_OWN(Diamond, state)

extern const Rules diamond_rules;

/* What a group of `size` does to the meter; negative for a lone gem. */
int diamond_meter_gain(int level, int size);
int diamond_points(int size);

/* "Good" and upward, or NULL for a group under four. */
const char *diamond_praise(int size);

/* In milliseconds. */
int diamond_time_left(const State *state);

/* What the time left would score if the level ended now. */
int diamond_time_bonus(const State *state);

/* Rules.deadline and Rules.tick, for both forms. */
PlayTime diamond_deadline(const State *state, const Setup *setup);
void diamond_run_out_of_time(State *state, const Setup *setup, Events *events);

#endif
