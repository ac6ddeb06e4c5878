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

/* Moves `*selected` among `count` items. Returns whether the input asks for that one. */
static bool select_item(int *selected, int count, const Input *input)
{
    int named = input_digit(input) >= 0 ? input_digit(input) - 1 : input->item;
    bool goes_on = input->action == ACTION_RIGHT || input->action == ACTION_DOWN;

    if (action_is_arrow(input->action))
        *selected = clamp_int(*selected + (goes_on ? 1 : -1), 0, count - 1);
    else if (named >= 0 && named < count)
        *selected = named;
    return input->action == ACTION_SELECT && *selected != NO_ITEM;
}

static void choose_slot(Selection *selection, const State *state, const Input *input, Plan *plan)
{
    const ClimbState *progress = &state->climb;
    int seen = selection->slot;

    if (input->action == ACTION_CANCEL || input->action == ACTION_UNDO)
        selection->is_replacing = false;
    else if (select_item(&selection->slot, SLOT_COUNT, input) && selection->slot == seen)
        plan_add(plan, climb_replace_move(progress->slots[selection->slot].boon,
                                          progress->offer[selection->place]));
}

static void choose_card(Selection *selection, const State *state, const Input *input, Plan *plan)
{
    const ClimbState *progress = &state->climb;
    int digit = input_digit(input);

    if (!select_item(&selection->place, progress->offer_count + (progress->rank > 0), input) &&
        (digit < 1 || digit > progress->offer_count))
        return;
    if (selection->place == PLACE_OF_PASS)
        plan_add(plan, (Move){.verb = VERB_PASS});
    else if (climb_needs_room(state, progress->offer[selection->place]))
        *selection = (Selection){selection->place, true, NO_ITEM};
    else
        plan_add(plan, climb_boon_move(progress->offer[selection->place]));
}

Plan choice_handle(Choice *choice, const State *state, const Input *input)
{
    Plan plan = {0};

    if (choice->is_held_back && input_is_deliberate(input) && choice->quiet_at < input->at + QUIET)
        choice->quiet_at = input->at + QUIET;
    if (choice->is_held_back || (input_is_deliberate(input) && input->at < choice->seen_at))
        return plan;
    (choice->selection.is_replacing ? choose_slot : choose_card)(&choice->selection, state, input,
                                                                 &plan);
    return plan;
}

Hints choice_hints(const Choice *choice, bool is_narrow)
{
    const Selection *selection = &choice->selection;
    Hints hints = {0};

    if (!selection->is_replacing)
        hints_add(&hints, ACTION_SELECT, selection->place == PLACE_OF_PASS ? "pass" : "take");
    else if (selection->slot != NO_ITEM)
        hints_add(&hints, ACTION_SELECT, "give up");
    if (selection->is_replacing)
        hints_add(&hints, ACTION_CANCEL, "back");
    hints_add(&hints, is_narrow || selection->is_replacing ? ACTION_UP : ACTION_LEFT, "choose");
    return hints;
}
