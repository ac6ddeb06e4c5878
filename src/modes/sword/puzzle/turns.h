/* Every resting place that the keys can bring a piece to, under overhangs too. */
#ifndef MODES_SWORD_PUZZLE_TURNS_H
#define MODES_SWORD_PUZZLE_TURNS_H

#include "puzzle/search.h"

/* As Search.list_turns. Each takes the fewest keys, and turns the piece as early as it can. */
int sword_list_turns(const State *state, const Setup *setup, Plan turns[SEARCH_TURNS_MAX]);

#endif
