#include "ui/draw/option_row.h"

#include "ui/draw/tabs.h"

/* The item of a click on a value is (row + 1) * ROW_ITEMS, plus the value's place. */
enum { ROW_ITEMS = 100, CHOICES_MAX = 4 };

static void draw_number(Canvas *canvas, Rect row, int index, Style style, const char *number)
{
    int x = row.x + 1;

    canvas_add_button(canvas, (Rect){x - 1, row.y, 3, 1}, ACTION_LEFT, index);
    x = canvas_text(canvas, x, row.y, FAINT, "←");
    x = canvas_print(canvas, x + 1, row.y, style, " %s ", number);
    canvas_add_button(canvas, (Rect){x, row.y, 3, 1}, ACTION_RIGHT, index);
    canvas_text(canvas, x + 1, row.y, FAINT, "→");
}

void option_row_draw(Canvas *canvas, const List *list, Rect area, int index, const Option *option,
                     int value)
{
    Rect row = list_row(list, area, index);
    bool is_chosen = index == list->selected;
    const char *names[CHOICES_MAX];
    OptionText texts[CHOICES_MAX];
    Tabs tabs = {names,         min_int(option->max + 1, CHOICES_MAX), value,
                 ACTION_SELECT, .first_item = (index + 1) * ROW_ITEMS, .is_idle = !is_chosen};

    canvas_text(canvas, row.x, row.y, is_chosen ? BOLD(INK_ACCENT) : PLAIN, option->name);
    row.x += OPTION_NAME_WIDTH - 1;
    row.width -= OPTION_NAME_WIDTH - 1;
    if (option->kind == OPTION_NUMBER) {
        draw_number(canvas, row, index, tabs_chosen_style(!is_chosen),
                    option_format(option, value).text);
        return;
    }
    for (int i = 0; i < tabs.count; i++) {
        texts[i] = option_format(option, i);
        names[i] = texts[i].text;
    }
    tabs_draw(canvas, row, &tabs);
}

bool option_list_handle(List *list, const Input *input)
{
    if (input->item >= ROW_ITEMS)
        list->selected = input->item / ROW_ITEMS - 1;
    return list_handle(list, input);
}

int option_row_edit(const Option *option, int value, const Input *input, int *typed)
{
    int step = (input->action == ACTION_RIGHT || input->action == ACTION_SELECT) -
               (input->action == ACTION_LEFT);
    int digit = input_digit(input);

    if (input->item >= ROW_ITEMS)
        return input->item % ROW_ITEMS;
    if (option->kind == OPTION_NUMBER && digit >= 0) {
        /* A digit that would make the number too large starts a new one. */
        *typed = *typed * 10 + digit <= option->max ? *typed * 10 + digit : digit;
        return clamp_int(*typed, option->min, option->max);
    }
    if (*typed > 0 && input->key == BACKSPACE_KEY) {
        *typed /= 10;
        return max_int(*typed, option->min);
    }
    if (input_is_deliberate(input) || input->kind == INPUT_WHEEL)
        *typed = 0;
    return option->min + wrap_int(value + step - option->min, option->max - option->min + 1);
}
