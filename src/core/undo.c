#include "core/undo.h"

void undo_push(UndoStack *stack, const State *before, Move move)
{
    if (stack->moves.count % UNDO_SPAN == 0)
        LIST_ADD(&stack->positions, *before);
    LIST_ADD(&stack->moves, move);
}

State undo_pop(UndoStack *stack, const Setup *setup)
{
    size_t end = --stack->moves.count;
    size_t first = end - end % UNDO_SPAN;
    State state = stack->positions.items[first / UNDO_SPAN];

    for (size_t i = first; i < end; i++)
        setup->rules->move(&state, setup, stack->moves.items[i], NULL);
    if (first == end)
        stack->positions.count--;
    return state;
}

void undo_free(UndoStack *stack)
{
    LIST_FREE(&stack->moves);
    LIST_FREE(&stack->positions);
}
