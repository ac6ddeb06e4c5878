#include "core/undo.h"

void undo_push(UndoStack *stack, const State *before, Move move)
{
    if (stack->moves.count % UNDO_SPAN == 0)
        LIST_ADD(&stack->positions, *before);
    LIST_ADD(&stack->moves, move);
}

size_t undo_count_moves(const UndoStack *stack, const Rules *rules, int undos)
{
    size_t count = stack->moves.count;

    for (; count > 0; count--)
        if (rules_ends_turn(rules, stack->moves.items[count - 1]) && undos-- == 0)
            break;
    return count;
}

State undo_position(const UndoStack *stack, const Setup *setup, size_t count)
{
    State state = stack->positions.items[count / UNDO_SPAN];

    for (size_t i = count - count % UNDO_SPAN; i < count; i++)
        setup->rules->move(&state, setup, stack->moves.items[i], NULL);
    return state;
}

void undo_cut(UndoStack *stack, size_t count)
{
    stack->moves.count = count;
    stack->positions.count = (count + UNDO_SPAN - 1) / UNDO_SPAN;
}

void undo_free(UndoStack *stack)
{
    LIST_FREE(&stack->moves);
    LIST_FREE(&stack->positions);
}
