/* Where other keyboards have their characters, in the terms of a US keyboard. */
#ifndef UI_INPUT_LAYOUT_H
#define UI_INPUT_LAYOUT_H

#include <stdbool.h>

#include "ui/input/character.h"

/* A Greek keyboard sends a plain ';' for this mark, from the place of q. */
enum { GREEK_QUESTION_MARK = 0x37E };

/* What is in the place of a small Russian, Ukrainian or Greek letter; 0 for any other. */
Character layout_same_place(Character letter);

/* Whether it is a letter of a script that is not Latin, and whose keyboard is not known here. */
bool layout_is_unknown(Character character);

bool layout_is_greek(Character letter);

/* The digit whose key gives `character` on a French keyboard without Shift, or -1. */
int layout_french_digit(Character character);

#endif
