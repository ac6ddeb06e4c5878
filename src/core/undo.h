/* The moves that stand and those that can be redone, with a copy of every few positions. */
#ifndef CORE_UNDO_H
#define CORE_UNDO_H

#include "core/rules.h"

/* An undo plays at most this many moves again. It makes the stack about 40 bytes a move. */
enum { UNDO_SPAN = 40 };

/* Counted from the latest restart. */
typedef struct {
    uint32_t moves, turns;
    uint32_t steps; /* the moves and the marks */
} MoveCount;

typedef struct {
    Move move; /* one of the mode's own, or a restart */
    MoveCount after;
} UndoStep;

/* All zeroes is an empty stack. */
typedef struct {
    LIST_OF(UndoStep) steps;
    size_t count;             /* of the steps that stand; the rest were undone */
    LIST_OF(State) positions; /* number n is the one before step n * UNDO_SPAN */
    LIST_OF(size_t) redos;    /* the count before each undo that can be redone */
} UndoStack;

/* After it, nothing can be redone. */
void undo_push(UndoStack *stack, const Rules *rules, const State *before, Move move);

/*
 * How many steps would stand after `undos`, one or more. Each takes back a restart, a mark, or else
 * a turn and any turn that was begun after it.
 */
size_t undo_count_moves(const UndoStack *stack, const Rules *rules, int undos);

void undo_step_back(UndoStack *stack, size_t count);

/* Takes the latest undo back. False if there is none. */
bool undo_step_forward(UndoStack *stack);

/* The position after the first `count` steps. The stack must not be empty. */
State undo_position(const UndoStack *stack, const Setup *setup, size_t count);

MoveCount undo_standing(const UndoStack *stack);

void undo_free(UndoStack *stack);

#endif
