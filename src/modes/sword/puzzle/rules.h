/*
 * sword as a puzzle: one army, no clock, and the supply is all the pieces. The piece in play is
 * number Sword.pieces_used of the supply, and Sword.next means nothing. At a dead end no piece is
 * in play.
 */
#ifndef MODES_SWORD_PUZZLE_RULES_H
#define MODES_SWORD_PUZZLE_RULES_H

#include "modes/sword/rules.h"

enum { SWORD_PUZZLE_PIECES_MAX = 24 };

extern const Rules sword_puzzle_rules;

/* With the one in play. */
static inline int sword_pieces_left(const State *state, const Setup *setup)
{
    return setup->supply.count - SWORD(state)->pieces_used;
}

#endif
