#include "modes/pipes/view/controls.h"

#include "modes/pipes/view/panel.h"

void pipes_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    bool is_mouse_carrying = gesture->kind == GESTURE_PRESS || control->is_dragging;

    (void)state;
    if (gesture->kind == GESTURE_PRESS)
        control->is_dragging = gesture->item == IN_HAND_ITEM;
    if (gesture->is_on_board && (gesture->kind == GESTURE_AIM || is_mouse_carrying)) {
        control->cursor = gesture->cell;
        if (gesture->kind == GESTURE_PRESS || gesture->kind == GESTURE_RELEASE)
            plan_add(plan, move_at(PIPES_PLACE, control->cursor));
    } else if (gesture_is(gesture, ACTION_SELECT)) {
        plan_add(plan, move_at(PIPES_PLACE, control->cursor));
    } else if (gesture_is(gesture, ACTION_SPECIAL)) {
        plan_add(plan, (Move){.verb = PIPES_DISCARD});
    }
}
