/* Where a puzzle's code is typed or pasted. */
#include "core/record/code.h"
#include "core/text.h"
#include "ui/draw/field.h"
#include "ui/screens/screens.h"

enum { WIDTH = 60, HEIGHT = 12 };

typedef struct {
    Field field;
    Message problem;
} Entry;

static void draw(Canvas *canvas, void *screen)
{
    const Entry *entry = screen;
    Rect page = page_area(canvas, WIDTH, HEIGHT);

    page_draw_title(canvas, page, "a puzzle's code", "");
    canvas_center(canvas, page, page.y + 3, PLAIN, "Paste or type the code you were sent.");
    field_draw_wide(canvas, (Rect){page.x, page.y + 5, page.width, FIELD_HEIGHT}, INK_ACCENT,
                    entry->field.text);
    page_draw_message(canvas, page, page.x + 2, &entry->problem);
    field_draw_keys(canvas, page, (FieldKeys){"play", NULL, "back"});
}

static bool take(Entry *entry, const char *text, Setup *puzzle)
{
    Error error;

    if (code_read(text, puzzle, &error))
        return true;
    message_set(&entry->problem, INK_BAD, "No puzzle: %s", error.cause);
    return false;
}

bool code_screen(Ui *ui, const Input *first, Setup *puzzle)
{
    Entry entry = {.field.is_long = true};
    Input input = first->kind == INPUT_PASTE ? *first : (Input){.kind = INPUT_WAKE};

    do {
        /* A paste may be a whole message. If it is a bad code, it stays to be mended. */
        if (input.kind == INPUT_PASTE && take(&entry, input.text, puzzle))
            return true;

        FieldEvent event = field_edit(&entry.field, &input);
        if (event == FIELD_ESCAPE)
            break;
        if (event == FIELD_EDITED && input.kind != INPUT_PASTE)
            entry.problem = (Message){0};
        if (event == FIELD_ENTER && take(&entry, entry.field.text, puzzle))
            return true;
    } while (ui_next(ui, draw, &entry, NEVER, &input));
    return false;
}
