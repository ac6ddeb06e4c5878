/* The screens of an arcade, where a key is an account. */
#ifndef UI_SCREENS_ACCOUNT_H
#define UI_SCREENS_ACCOUNT_H

#include "store/arcade/signup.h"
#include "ui/loop.h"

/* Asks for a name or a code. Returns whether the key now has an account. */
bool signup_screen(Ui *ui, Newcomer *newcomer);

/* Says who the player is, gives a code for another key, and deletes the account. */
void account_screen(Ui *ui);

#endif
