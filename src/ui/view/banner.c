#include "ui/view/banner.h"

void banner_draw(Canvas *canvas, const Grid *grid, const char *headline, const char *detail)
{
    int width = max_int(glyph_count(headline), glyph_count(detail)) + 6;
    Rect card = card_draw(canvas, grid->inside, width, 4);

    canvas_center(canvas, card, card.y, BOLD(INK_ACCENT), "%s", headline);
    canvas_center(canvas, card, card.y + 1, PLAIN, "%s", detail);
}
