/* Random solved boards, from which puzzles are cut. */
#ifndef MODES_PIPES_PUZZLE_NETWORK_H
#define MODES_PIPES_PUZZLE_NETWORK_H

#include "modes/pipes/rules.h"

/*
 * One try at a full board, with rocks in a symmetric pattern, on which every pipe is wet and none
 * leaks. It fails if the rocks leave no room for that.
 */
bool network_deal(int size, Rng *rng, Board *board);

Cell network_random_cell(Rng *rng, int size);

#endif
