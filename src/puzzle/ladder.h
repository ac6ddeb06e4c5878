/*
 * A game's sixty puzzles, read from its built-in text when they are wanted. In that text a puzzle
 * is a record's header from its `puzzle` line on, but the board is drawn a row to a line.
 */
#ifndef PUZZLE_LADDER_H
#define PUZZLE_LADDER_H

#include "puzzle/puzzles.h"

typedef struct {
    uint64_t fingerprint;
    int par;
} LadderEntry;

/* In both, `rules` may be any form of the game. */

/* Puzzle 1 to LADDER_LENGTH, named "ladder-N". False if there is no such puzzle. */
bool ladder_puzzle(const Rules *rules, int number, Setup *setup);

/* Puzzle N is entry N - 1. Returns how many there are, which is 0 for a game with no puzzles. */
int ladder_list(const Rules *rules, LadderEntry entries[LADDER_LENGTH]);

/* Whether the puzzle was in a ladder of some release. */
bool ladder_has_had(uint64_t fingerprint);

#endif
