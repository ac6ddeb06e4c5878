/* What every command that opens the screen does first and last. */
#ifndef CLI_INTERACTIVE_H
#define CLI_INTERACTIVE_H

#include "cli/invocation.h"
#include "ui/screens/screens.h"

/* The user's own store, or a visitor's. */
void interactive_open_store(const Invocation *invocation, Store *store);

/* From the config file and the flags. The store must be open. */
void interactive_load_settings(const Invocation *invocation, Ui *ui);

/* Loads the settings and takes the terminal. On failure it has said why. */
bool interactive_begin(const Invocation *invocation, Ui *ui);

/* Opens the menu if the last screen asked for it, and then gives the terminal back. */
int interactive_end(Ui *ui, Next next);

#endif
