#include "ui/play/choice.h"

/* In milliseconds. A key that is held down may take 660 to begin repeating. */
enum { FIRST_QUIET = 700, QUIET = 400 };

Choice choice_begin(Instant now)
{
    return (Choice){.is_held_back = true, .quiet_at = now + FIRST_QUIET};
}

Instant choice_deadline(const Choice *choice, const Animation *animation)
{
    return choice->is_held_back && !animation_is_running(animation) ? choice->quiet_at : NEVER;
}

void choice_advance(Choice *choice, const Animation *animation, const Link *link, Instant now)
{
    if (now < choice_deadline(choice, animation))
        return;
    choice->is_held_back = false;
    choice->seen_at = now + link->round_trip;
}

Plan choice_handle(Choice *choice, const State *state, const Input *input)
{
    const ClimbState *progress = &state->climb;
    int named = input_digit(input) >= 0 ? input_digit(input) - 1 : input->item;
    bool is_named = named >= 0 && named < progress->offer_count;
    Plan plan = {0};

    if (choice->is_held_back && input_is_deliberate(input) && choice->quiet_at < input->at + QUIET)
        choice->quiet_at = input->at + QUIET;
    if (choice->is_held_back || (input_is_deliberate(input) && input->at < choice->seen_at))
        return plan;
    if (action_is_arrow(input->action)) {
        bool goes_on = input->action == ACTION_RIGHT || input->action == ACTION_DOWN;

        choice->selected =
            clamp_int(choice->selected + (goes_on ? 1 : -1), 0, progress->offer_count - 1);
    } else if (is_named || input->action == ACTION_SELECT) {
        plan_add(&plan, climb_boon_move(progress->offer[is_named ? named : choice->selected]));
    }
    return plan;
}
