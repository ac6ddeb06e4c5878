/* An option as a row of a list: its name, its value between arrows, and what it is for. */
#ifndef UI_DRAW_OPTION_ROW_H
#define UI_DRAW_OPTION_ROW_H

#include "core/option.h"
#include "ui/draw/widgets.h"

enum { OPTION_NAME_WIDTH = 12, OPTION_VALUE_WIDTH = 18 };

/* `index` is the row's place in its list. */
void option_row_draw(Canvas *canvas, Rect row, int index, const Option *option, int value);

/* The note under a list: `notice`, or else `help` if the rows are too narrow to show it. */
void option_row_draw_note(Canvas *canvas, Rect body, const Message *notice, const char *help);

/* The value after an input: arrows step it, Space cycles it, and digits type it. `typed` holds the
 * digits so far, and starts at 0. */
int option_row_edit(const Option *option, int value, const Input *input, int *typed);

#endif
