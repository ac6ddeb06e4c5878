/* The moves that stand, with a copy of the position before every few of them. */
#ifndef CORE_UNDO_H
#define CORE_UNDO_H

#include "core/rules.h"

/* An undo plays fewer moves than this again. It makes the stack about 30 bytes a move. */
enum { UNDO_SPAN = 16 };

/* All zeroes is an empty stack. */
typedef struct {
    MoveList moves;
    LIST_OF(State) positions; /* number n is the one before move n * UNDO_SPAN */
} UndoStack;

void undo_push(UndoStack *stack, const State *before, Move move);

/* How many moves would stand after `undos`, one or more. Each takes back a turn, and any begun. */
size_t undo_count_moves(const UndoStack *stack, const Rules *rules, int undos);

/* The position after the first `count` moves, which must be fewer than all. */
State undo_position(const UndoStack *stack, const Setup *setup, size_t count);

/* Keeps only the first `count` moves. */
void undo_cut(UndoStack *stack, size_t count);

void undo_free(UndoStack *stack);

#endif
