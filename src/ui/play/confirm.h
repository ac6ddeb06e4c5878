/* Starting a game files the mode's unfinished one, so it takes two presses. */
#ifndef UI_PLAY_CONFIRM_H
#define UI_PLAY_CONFIRM_H

#include "ui/loop.h"

/* All zeroes has asked nothing. */
typedef struct {
    bool has_asked, is_repeat;
    Action action;
    int item;
} Confirmation;

/* Every input of the screen goes through this first, so that any other withdraws the question. */
void confirm_note(Confirmation *confirmation, const Input *input);

/* Whether that input was the second press. If not, it asks for one. */
bool confirm_new_game(Confirmation *confirmation, Ui *ui);

#endif
