#include "core/undo.h"

#include <assert.h>
#include <stdlib.h>

#include "core/util.h"

/* Games with undo have no clock, so their moves need no time, and the rest fits in four nibbles. */
typedef uint16_t BareMove;

static BareMove pack(Move move)
{
    return (BareMove)(move.verb << 12 | move.column << 8 | move.row << 4 | move.direction);
}

static Move unpack(BareMove bare)
{
    return (Move){0, bare >> 12, bare >> 8 & 0xF, bare >> 4 & 0xF, bare & 0xF};
}

static_assert(UNDO_SPAN % UNDO_RING == 0, "a slot must keep its place in the ring");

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
        stack->ring = resize_array(NULL, UNDO_RING, sizeof *stack->ring);
    if (slot == 0) {
        UndoBlock *block = resize_array(NULL, 1, sizeof *block);

        block->below = stack->top;
        block->checkpoint = *before;
        stack->top = block;
    }
    stack->top->moves[slot] = pack(move);
    stack->ring[slot % UNDO_RING] = *before;
    if (stack->in_ring < UNDO_RING)
        stack->in_ring++;
}

static void refill_ring(UndoStack *stack, const Setup *setup, uint32_t last_slot)
{
    State state = stack->top->checkpoint;

    for (uint32_t slot = 0; slot <= last_slot; slot++) {
        if (slot > 0)
            setup->rules->move(&state, setup, unpack(stack->top->moves[slot - 1]), NULL);
        if (last_slot - slot < UNDO_RING) {
            stack->ring[slot % UNDO_RING] = state;
            stack->in_ring++;
        }
    }
}

State undo_pop(UndoStack *stack, const Setup *setup)
{
    uint32_t slot = --stack->depth % UNDO_SPAN;

    if (stack->in_ring == 0)
        refill_ring(stack, setup, slot);
    stack->in_ring--;
    if (slot == 0)
        drop_block(stack);
    return stack->ring[slot % UNDO_RING];
}

void undo_free(UndoStack *stack)
{
    while (stack->top)
        drop_block(stack);
    free(stack->ring);
    *stack = (UndoStack){0};
}
