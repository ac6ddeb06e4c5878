#include "ui/draw/field.h"

#include <ctype.h>
#include <string.h>

enum { KEY_GAP = 2 };

static bool add(Field *field, Key key)
{
    size_t length = strlen(field->text);

    if (length == (field->is_long ? FIELD_LONG_MAX : FIELD_MAX) ||
        !((key >= 'a' && key <= 'z') || (key >= '0' && key <= '9') || key == '_' || key == '-'))
        return false;
    field->text[length] = (char)key;
    field->text[length + 1] = '\0';
    return true;
}

/* All of it or none, though spaces are left out. */
static bool add_pasted(Field *field, const char *text)
{
    Field longer = *field;

    for (const char *at = text; *at; at++)
        if (*at != ' ' && !add(&longer, (Key)tolower((unsigned char)*at)))
            return false;
    *field = longer;
    return *text;
}

FieldEvent field_edit(Field *field, const Input *input)
{
    size_t length = strlen(field->text);
    Key key = input->key;

    if (input->kind == INPUT_PRESS && input->item != NO_ITEM)
        return (FieldEvent)input->item;
    if (input->kind == INPUT_PASTE)
        return add_pasted(field, input->text) ? FIELD_EDITED : FIELD_REFUSED;
    if (input->kind != INPUT_KEY || key > CHARACTER_MAX)
        return FIELD_NOTHING;
    if (key == ENTER_KEY || key == TAB_KEY || key == ESCAPE_KEY)
        return key == ENTER_KEY ? FIELD_ENTER : key == TAB_KEY ? FIELD_TAB : FIELD_ESCAPE;
    if (key == BACKSPACE_KEY) {
        field->text[length == 0 ? 0 : length - 1] = '\0';
        return FIELD_EDITED;
    }
    return add(field, key) ? FIELD_EDITED : FIELD_REFUSED;
}

void field_draw_wide(Canvas *canvas, Rect frame, Ink ink, const char *text)
{
    int hidden = max_int(0, (int)strlen(text) - (frame.width - 5));
    int y = frame.y + 1;

    canvas_box(canvas, frame, STYLE(ink));

    int x = canvas_text(canvas, frame.x + 2, y, BOLD(INK_PLAIN), text + hidden);
    canvas_put(canvas, x, y, STYLE(ink, .looks = LOOK_REVERSE), ' ');
    canvas_focus(canvas, x, y);
}

void field_draw(Canvas *canvas, Rect span, int y, Ink ink, const char *text)
{
    enum { WIDTH = FIELD_MAX + 6 };

    field_draw_wide(canvas, (Rect){span.x + (span.width - WIDTH) / 2, y, WIDTH, FIELD_HEIGHT}, ink,
                    text);
}

void field_draw_keys(Canvas *canvas, Rect page, FieldKeys keys)
{
    const struct {
        FieldEvent event;
        const char *key, *label;
    } bar[] = {
        {FIELD_ENTER, "Enter", keys.enter},
        {FIELD_TAB, "Tab", keys.tab},
        {FIELD_ESCAPE, "Esc", keys.escape},
    };
    int width = -KEY_GAP, y = page.y + page.height - 1;

    for (int i = 0; i < COUNT_OF(bar); i++)
        if (bar[i].label)
            width += glyph_count(bar[i].key) + 1 + glyph_count(bar[i].label) + KEY_GAP;
    for (int i = 0, x = page.x + (page.width - width) / 2; i < COUNT_OF(bar); i++) {
        if (!bar[i].label)
            continue;

        int end = canvas_text(canvas, x, y, STYLE(INK_ACCENT), bar[i].key);
        end = canvas_text(canvas, end + 1, y, PLAIN, bar[i].label);
        canvas_add_button(canvas, (Rect){x, y, end - x, 1}, ACTION_NONE, (int)bar[i].event);
        x = end + KEY_GAP;
    }
}
