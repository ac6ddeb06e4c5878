#include "core/undo.h"

#include <stdlib.h>

#include "core/util.h"

/* Games with undo have no clock, so their moves need no time. */
typedef struct {
    uint8_t verb, column, row, direction;
} BareMove;

struct UndoBlock {
    UndoBlock *below;
    State checkpoint; /* the position before moves[0] */
    BareMove moves[UNDO_SPAN];
};

static void drop_block(UndoStack *stack)
{
    UndoBlock *top = stack->top;

    stack->top = top->below;
    free(top);
}

void undo_push(UndoStack *stack, const State *before, Move move)
{
    uint32_t slot = stack->depth++ % UNDO_SPAN;

    if (!stack->ring)
        stack->ring = resize_array(NULL, UNDO_SPAN, sizeof *stack->ring);
    if (slot == 0) {
        UndoBlock *block = resize_array(NULL, 1, sizeof *block);

        block->below = stack->top;
        block->checkpoint = *before;
        stack->top = block;
    }
    stack->top->moves[slot] = (BareMove){move.verb, move.column, move.row, move.direction};
    stack->ring[slot] = *before;
    if (stack->in_ring < UNDO_SPAN)
        stack->in_ring++;
}

static void refill_ring(UndoStack *stack, const Setup *setup, uint32_t last_slot)
{
    stack->ring[0] = stack->top->checkpoint;
    for (uint32_t slot = 0; slot < last_slot; slot++) {
        BareMove bare = stack->top->moves[slot];
        Move move = {0, bare.verb, bare.column, bare.row, bare.direction};

        stack->ring[slot + 1] = stack->ring[slot];
        setup->rules->move(&stack->ring[slot + 1], setup, move, NULL);
    }
    stack->in_ring = last_slot + 1;
}

State undo_pop(UndoStack *stack, const Setup *setup)
{
    uint32_t slot = --stack->depth % UNDO_SPAN;

    if (stack->in_ring == 0)
        refill_ring(stack, setup, slot);
    stack->in_ring--;
    if (slot == 0)
        drop_block(stack);
    return stack->ring[slot];
}

void undo_free(UndoStack *stack)
{
    while (stack->top)
        drop_block(stack);
    free(stack->ring);
    *stack = (UndoStack){0};
}
