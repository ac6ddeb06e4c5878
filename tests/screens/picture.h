/* A terminal's screen as text that a person can read and diff can compare. */
#ifndef SCREENS_PICTURE_H
#define SCREENS_PICTURE_H

#include "harness/pty.h"

/* Any row with `unsteady` in it is left blank; that may be NULL. The caller frees the text. */
char *picture_take(Pty *pty, const char *unsteady);

#endif
