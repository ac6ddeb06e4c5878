#include "ui/view/heading.h"

Rect heading_draw(Canvas *canvas, Rect body, const Rules *rules)
{
    enum { INDENT = 2 + ICON_WIDTH + 2 };
    const View *view = mode_view(rules);
    Rect words = {body.x + INDENT, body.y + 1, body.width - INDENT, body.height};
    int rows = 3 + max_int(ICON_HEIGHT, canvas_wrap(canvas, words, PLAIN, view->goal));

    view->draw_icon(canvas, body.x + 2, words.y);
    return (Rect){body.x, body.y + rows, body.width, body.height - rows};
}
