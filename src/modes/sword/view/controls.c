#include "modes/sword/view/controls.h"

#include "modes/sword/climb/rules.h"

/* Shifts the piece until it is over `column`, and returns whether it had to. */
static bool steer_over(const Piece *piece, int column, Plan *plan)
{
    int lefts = piece->column - column;
    int rights = column - (piece->column + piece->width - 1);

    for (int i = 0; i < max_int(lefts, rights); i++)
        plan_add(plan, (Move){.verb = lefts > 0 ? SWORD_LEFT : SWORD_RIGHT});
    return plan->count > 0;
}

/* Beside the piece steers it, on it rotates it, and beneath it launches it. */
static void handle_press(const State *state, Cell cell, Plan *plan)
{
    const Piece *piece = &SWORD(state)->piece;

    if (!steer_over(piece, cell.column, plan)) {
        bool is_beneath = cell.row >= piece->row + piece->height;

        plan_add(plan, (Move){.verb = is_beneath ? SWORD_LAUNCH : SWORD_CW});
    }
}

void sword_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    static const uint8_t verbs[] = {
        [ACTION_LEFT] = SWORD_LEFT,   [ACTION_RIGHT] = SWORD_RIGHT,   [ACTION_UP] = SWORD_CW,
        [ACTION_DOWN] = SWORD_DOWN,   [ACTION_SELECT] = SWORD_LAUNCH, [ACTION_SPECIAL] = SWORD_CW,
        [ACTION_REVERSE] = SWORD_CCW,
    };

    if (gesture->kind == GESTURE_ACTION && (int)gesture->action < COUNT_OF(verbs)) {
        plan_add(plan, (Move){.verb = verbs[gesture->action]});
    } else if (gesture_is(gesture, ACTION_UNDO) && sword_can_swap(state)) {
        plan_add(plan, (Move){.verb = SWORD_SWAP});
    } else if (gesture_is(gesture, ACTION_REDO) && sword_can_lunge(state)) {
        plan_add(plan, (Move){.verb = SWORD_DRAW});
    } else if (gesture->kind == GESTURE_PRESS && gesture->is_on_board) {
        handle_press(state, gesture->cell, plan);
        control->is_dragging = plan->moves[0].verb != SWORD_LAUNCH;
    } else if (gesture->kind == GESTURE_DRAG && gesture->is_on_board && control->is_dragging) {
        steer_over(&SWORD(state)->piece, gesture->cell.column, plan);
    }
}
