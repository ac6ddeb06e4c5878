/* Whether a player would take two puzzles of one game for the same. */
#ifndef PUZZLE_TWINS_H
#define PUZZLE_TWINS_H

#include "core/rules.h"

/* Whether the boards are twins, and the options and the supply are the same. */
bool twins_puzzles(const Setup *a, const Setup *b);

/* Whether four tiles in five agree once one board is mirrored, moved sideways or relabelled. */
bool twins_boards(const Board *a, const Board *b);

#endif
