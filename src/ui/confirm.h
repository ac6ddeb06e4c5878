/* Whatever would cost the player something takes two presses of its key, or two clicks. */
#ifndef UI_CONFIRM_H
#define UI_CONFIRM_H

#include "ui/loop.h"

/*
 * Whether `input` is the second press, with no other input since the first. If not, it asks for
 * one: "Press n again to " and then `deed`. A key that is held down confirms nothing.
 */
bool confirm(Ui *ui, const Input *input, const char *deed);

/* Makes `input` a first press, for a caller that puts the question in its own words. */
void confirm_ask(Ui *ui, const Input *input);

#endif
