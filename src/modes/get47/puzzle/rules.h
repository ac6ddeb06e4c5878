/* get47 as a puzzle: tiles fall, but nothing refills and there is no deal. */
#ifndef MODES_GET47_PUZZLE_RULES_H
#define MODES_GET47_PUZZLE_RULES_H

#include "modes/get47/rules.h"
#include "puzzle/nudge.h"

extern const Rules get47_puzzle_rules;
extern const Search get47_search;

extern const Nudger get47_nudger;

#endif
