#include "ui/draw/option_row.h"

void option_row_draw(Canvas *canvas, Rect row, int index, const Option *option, int value)
{
    int x = row.x + OPTION_NAME_WIDTH;

    canvas_text(canvas, row.x, row.y, PLAIN, option->name);
    canvas_add_button(canvas, (Rect){x - 1, row.y, 3, 1}, ACTION_LEFT, index);
    x = canvas_text(canvas, x, row.y, FAINT, "◂ ");
    x = canvas_text(canvas, x, row.y, BOLD(INK_PLAIN), option_format(option, value).text);
    canvas_add_button(canvas, (Rect){x, row.y, 3, 1}, ACTION_RIGHT, index);
    canvas_text(canvas, x, row.y, FAINT, " ▸");
    x = row.x + OPTION_NAME_WIDTH + OPTION_VALUE_WIDTH;
    if (x + glyph_count(option->help) <= row.x + row.width)
        canvas_text(canvas, x, row.y, FAINT, option->help);
}

void option_row_draw_note(Canvas *canvas, Rect body, const Message *notice, const char *help)
{
    Message note = *notice;

    if (!*note.text && body.width < PAGE_WIDTH)
        message_set(&note, INK_FAINT, "%s", help);
    page_draw_note(canvas, body, &note);
}

int option_row_edit(const Option *option, int value, const Input *input, int *typed)
{
    int step = (input->action == ACTION_RIGHT || input->action == ACTION_SELECT) -
               (input->action == ACTION_LEFT);
    int digit = input_digit(input);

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
