/* A beam search for bots: plays a few turns ahead by the real rules, keeping the best lines. */
#ifndef MODES_BEAM_H
#define MODES_BEAM_H

#include "core/rules.h"

enum { BEAM_WIDTH_MAX = 128, BEAM_TURNS_MAX = 96 };

typedef struct {
    int depth; /* in turns */
    int width; /* how many lines go on after each */
    /* Fills in the legal turns and returns their number, or 0 if the line should stop here. */
    int (*list_turns)(const State *state, const State *start, Plan turns[BEAM_TURNS_MAX]);
    /* Higher is better. */
    int64_t (*judge)(const State *state, const State *start, const Setup *setup);
} Beam;

/* The first turn of the best line. `start` must be a game in play, with a turn to take. */
Plan beam_search(const Beam *beam, const State *start, const Setup *setup);

#endif
