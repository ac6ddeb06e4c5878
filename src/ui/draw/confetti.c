#include "ui/draw/confetti.h"

#include "core/rng.h"

/* One piece lands in each patch of this size, so that they spread evenly. */
enum { PATCH_WIDTH = 7, PATCH_HEIGHT = 3 };
enum { THROW_HEIGHT = 3 };

/* Whether a piece here would stand clear of words and frames. */
static bool has_room(const Canvas *canvas, const Confetti *confetti, int x, int y)
{
    for (int i = 0; i < COUNT_OF(confetti->avoid); i++)
        if (rect_has(confetti->avoid[i], x, y))
            return false;
    for (int near = x - 1; near <= x + 1; near++)
        if (!rect_has(canvas_bounds(canvas), near, y) ||
            canvas->marks[y * canvas->width + near].glyph != ' ')
            return false;
    return rect_has(confetti->over, x, y);
}

static void draw_piece(Canvas *canvas, const Confetti *confetti, Rng *rng, Rect patch, int frame)
{
    enum { WHOLE = CONFETTI_FRAMES * CONFETTI_FRAMES, SHAPES = 5 };
    static const Glyph shapes[SHAPES + 1] = u"◆■●·▲";
    static const char ascii_shapes[SHAPES + 1] = "*+o.'";
    int x = patch.x + rng_below(rng, PATCH_WIDTH);
    int y = patch.y + rng_below(rng, PATCH_HEIGHT);
    int shape = rng_below(rng, SHAPES);
    Ink ink = (Ink)(INK_TILE + rng_below(rng, TILE_INKS - 1));
    int left = max_int(0, CONFETTI_FRAMES - frame);

    /* It slows as it goes, along an arc. */
    x += (confetti->from_x - x) * left * left / WHOLE;
    y += ((confetti->from_y - y) * left * left - 4 * THROW_HEIGHT * left * frame) / WHOLE;
    if (has_room(canvas, confetti, x, y))
        canvas_put(canvas, x, y, STYLE(ink),
                   canvas->is_ascii ? (Glyph)ascii_shapes[shape] : shapes[shape]);
}

void confetti_draw(Canvas *canvas, const Confetti *confetti, int frame)
{
    Rect over = confetti->over;
    Rng rng = {1};

    for (int y = over.y; y < over.y + over.height; y += PATCH_HEIGHT)
        for (int x = over.x; x < over.x + over.width; x += PATCH_WIDTH)
            draw_piece(canvas, confetti, &rng, (Rect){x, y, PATCH_WIDTH, PATCH_HEIGHT}, frame);
}
