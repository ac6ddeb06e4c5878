/* An option as a row of a list: its name, and then its values side by side or a number. */
#ifndef UI_DRAW_OPTION_ROW_H
#define UI_DRAW_OPTION_ROW_H

#include "core/option.h"
#include "ui/draw/widgets.h"

enum { OPTION_NAME_WIDTH = 11 };

/* `index` is the row's place in `list`, whose rows are `area`. */
void option_row_draw(Canvas *canvas, const List *list, Rect area, int index, const Option *option,
                     int value);

/* As list_handle, but a click on a value also chooses its row. */
bool option_list_handle(List *list, const Input *input);

/*
 * The value after an input: a click picks it, arrows step it, Space cycles it, and digits type it.
 * `typed` holds the digits so far, and starts at 0.
 */
int option_row_edit(const Option *option, int value, const Input *input, int *typed);

#endif
