/* What the shared search needs to know of a sword puzzle. */
#ifndef MODES_SWORD_PUZZLE_SEARCH_H
#define MODES_SWORD_PUZZLE_SEARCH_H

#include "modes/sword/puzzle/rules.h"
#include "puzzle/nudge.h"

extern const Search sword_search;

extern const Nudger sword_nudger;

#endif
