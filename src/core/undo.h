/*
 * The positions before each standing move, in about three bytes a move.
 *
 * The latest positions are kept whole, in a ring. Older ones are played again from a checkpoint,
 * which refills the ring, so an undo takes constant time on average however the moves alternate.
 */
#ifndef CORE_UNDO_H
#define CORE_UNDO_H

#include "core/rules.h"

enum { UNDO_RING = 32, UNDO_SPAN = 256 /* moves from one checkpoint to the next */ };

typedef struct UndoBlock UndoBlock;

/* All zeroes is an empty stack. */
typedef struct {
    uint32_t depth;
    uint32_t in_ring; /* how many of the latest positions the ring holds */
    State *ring;
    UndoBlock *top;
} UndoStack;

void undo_push(UndoStack *stack, const State *before, Move move);

/* The position before the last move. The stack must not be empty. */
State undo_pop(UndoStack *stack, const Setup *setup);

void undo_free(UndoStack *stack);

#endif
