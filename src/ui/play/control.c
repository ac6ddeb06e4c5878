#include "ui/play/control.h"

enum { FORGET_AFTER = 2000 };

Instant control_deadline(const Control *control)
{
    return control->aimed_column == 0 ? NEVER : control->aimed_at + FORGET_AFTER;
}

void control_expire(Control *control, Instant now)
{
    if (now < control->aimed_at + FORGET_AFTER)
        return;
    control->aimed_column = 0;
    control->has_acted_by_digit = false;
}

/* Returns whether the digit completes an aim. One that is off the board cancels it. */
static bool take_digit(Control *control, const Board *board, int digit, Cell *cell)
{
    int column = control->aimed_column;

    control->aimed_column = column == 0 && digit <= board->columns ? digit : 0;
    *cell = (Cell){column - 1, digit - 1};
    return board_has(board, *cell);
}

bool control_read(Control *control, const Board *board, const Grid *grid, const Input *input,
                  Gesture *gesture)
{
    *gesture =
        (Gesture){.kind = GESTURE_ACTION, .action = input->action, .is_shifted = input->is_shifted};
    if (input_digit(input) >= 0) {
        gesture->kind = GESTURE_AIM;
        gesture->is_on_board = true;
        control->aimed_at = input->at;
        return take_digit(control, board, input_digit(input), &gesture->cell) &&
               grid_shows(grid, board, gesture->cell);
    }
    if (input_is_deliberate(input)) {
        control->aimed_column = 0;
        if (input->kind == INPUT_KEY || input->action != ACTION_NONE)
            return true;
    }
    gesture->kind = input->kind == INPUT_PRESS  ? GESTURE_PRESS
                    : input->kind == INPUT_DRAG ? GESTURE_DRAG
                                                : GESTURE_RELEASE;
    gesture->cell = grid_cell_at(grid, input->x, input->y);
    gesture->is_on_board = grid_shows(grid, board, gesture->cell);
    gesture->side = grid_side_at(grid, input->x, input->y);
    gesture->item = input->item;
    return input->kind == INPUT_PRESS || input->kind == INPUT_DRAG || input->kind == INPUT_RELEASE;
}

Plan control_handle(Control *control, const View *view, const State *state, const Grid *grid,
                    const Input *input)
{
    const Board *board = &state->board;
    Plan plan = {0};
    Gesture gesture;

    if (view->launching && input_digit(input) >= 0)
        return plan;
    if (!control_read(control, board, grid, input, &gesture))
        return plan;

    /* Elsewhere digits only select, and so players follow them with this key. */
    bool is_habit = control->has_acted_by_digit && gesture_is(&gesture, ACTION_SELECT);
    control->has_acted_by_digit = view->clears_on_aim && gesture.kind == GESTURE_AIM;
    if (!is_habit)
        view->handle(control, state, &gesture, &plan);
    if (gesture.kind == GESTURE_ACTION && action_is_arrow(gesture.action) && plan.count == 0) {
        Cell next = cell_step(control->cursor, (Direction)gesture.action);

        if (grid_shows(grid, board, next))
            control->cursor = next;
    }
    if (gesture.kind == GESTURE_RELEASE)
        control->is_dragging = false;
    return plan;
}
