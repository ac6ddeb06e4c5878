/* The moves that stand, with a copy of the position before every few of them. */
#ifndef CORE_UNDO_H
#define CORE_UNDO_H

#include "core/rules.h"

/* An undo plays fewer moves than this again. It makes the stack about 30 bytes a move. */
enum { UNDO_SPAN = 12 };

/* All zeroes is an empty stack. */
typedef struct {
    MoveList moves;
    LIST_OF(State) positions; /* number n is the one before move n * UNDO_SPAN */
} UndoStack;

void undo_push(UndoStack *stack, const State *before, Move move);

/* Returns the position before the last move. The stack must not be empty. */
State undo_pop(UndoStack *stack, const Setup *setup);

void undo_free(UndoStack *stack);

#endif
