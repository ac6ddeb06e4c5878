/* What the boons held make of a position: the pieces, the pins and the depth of a cut. */
#ifndef MODES_SWORD_CLIMB_BOONS_H
#define MODES_SWORD_CLIMB_BOONS_H

#include "modes/sword/climb/tables.h"
#include "modes/sword/rules.h"

/* What a draw would take from each unit, and how much of that each boon would add. */
typedef struct {
    uint8_t losses[ARMY_MAX];
    uint8_t added[SWORD_BOON_COUNT];
    int foes;      /* how many it harms */
    bool is_sweep; /* from revision 2: it harms them all, so it comes at once and cuts deeper */
} Cut;

/* The cut of the blocks as they lie, if it came after so many more moves. */
Cut boons_cut(const State *state, int moves);

/* The empty cells of a row. */
int boons_gaps(const Board *well, int row);

/* The well as it is for unit_is_pinned: with gold on every cell that pins. */
Board boons_pins(const State *state);

/* The piece of that kind as this player gets it. */
Piece boons_piece(const State *state, Tile kind, bool is_swapped_in);

/* Empties the well, but for the footing. */
void boons_empty_well(State *state);

#endif
