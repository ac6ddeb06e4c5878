/* The screens of an arcade, where a key is an account. */
#ifndef UI_SCREENS_ACCOUNT_H
#define UI_SCREENS_ACCOUNT_H

#include "store/arcade/signup.h"
#include "ui/loop.h"

/* Asks for a name or a code. Returns whether the key now has an account. */
bool signup_screen(Ui *ui, Newcomer *newcomer);

/* Shows a guest how to get a key, on each kind of machine. */
void key_help_screen(Ui *ui);

/* Lists the player's keys, adds and revokes them, and deletes the account. */
void account_screen(Ui *ui);

#endif
