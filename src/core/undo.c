#include "core/undo.h"

static MoveCount standing_at(const UndoStack *stack, size_t count)
{
    return count > 0 ? stack->steps.items[count - 1].after : (MoveCount){0};
}

MoveCount undo_standing(const UndoStack *stack)
{
    return standing_at(stack, stack->count);
}

void undo_push(UndoStack *stack, const Rules *rules, const State *before, Move move)
{
    MoveCount last = undo_standing(stack);
    UndoStep step = {move, {0}};

    if (rules_is_mark(rules, move))
        step.after = (MoveCount){last.moves, last.turns, last.steps + 1};
    else if (move.verb != VERB_RESTART)
        step.after =
            (MoveCount){last.moves + 1, last.turns + rules_ends_turn(rules, move), last.steps + 1};
    stack->redos.count = 0;
    stack->steps.count = stack->count;
    stack->positions.count = (stack->count + UNDO_SPAN - 1) / UNDO_SPAN;
    if (stack->count++ % UNDO_SPAN == 0)
        LIST_ADD(&stack->positions, *before);
    LIST_ADD(&stack->steps, step);
}

static size_t count_after_undo(const UndoStack *stack, const Rules *rules, size_t count)
{
    size_t first = count - standing_at(stack, count).steps;
    bool has_passed_turn = false;

    if (count == first)
        return count - 1;
    for (; count > first; count--) {
        bool ends_turn = rules_ends_turn(rules, stack->steps.items[count - 1].move);

        if (ends_turn && has_passed_turn)
            break;
        has_passed_turn |= ends_turn;
    }
    return count;
}

size_t undo_count_moves(const UndoStack *stack, const Rules *rules, int undos)
{
    size_t count = stack->count;

    for (; undos > 0 && count > 0; undos--)
        count = count_after_undo(stack, rules, count);
    return count;
}

void undo_step_back(UndoStack *stack, size_t count)
{
    LIST_ADD(&stack->redos, stack->count);
    stack->count = count;
}

bool undo_step_forward(UndoStack *stack)
{
    if (stack->redos.count == 0)
        return false;
    stack->count = stack->redos.items[--stack->redos.count];
    return true;
}

State undo_position(const UndoStack *stack, const Setup *setup, size_t count)
{
    size_t copy = count > 0 ? (count - 1) / UNDO_SPAN : 0;
    State state = stack->positions.items[copy];

    for (size_t i = copy * UNDO_SPAN; i < count; i++) {
        Move move = stack->steps.items[i].move;

        if (move.verb == VERB_RESTART)
            state = stack->positions.items[0];
        else
            setup->rules->move(&state, setup, move, NULL);
    }
    return state;
}

void undo_free(UndoStack *stack)
{
    LIST_FREE(&stack->steps);
    LIST_FREE(&stack->positions);
    LIST_FREE(&stack->redos);
    stack->count = 0;
}
