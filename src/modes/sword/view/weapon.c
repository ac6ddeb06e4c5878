#include "modes/sword/view/weapon.h"

#include <stdlib.h>

#include "modes/sword/army.h"
#include "ui/draw/sprite.h"

enum { HILT_WIDTH = 5, GRIP_WIDTH = 2, CHAPE_WIDTH = 2 };

/* Lengths along and across the blade are in hundredths of half a column. */
enum { UNIT = 100 };

typedef struct {
    int along, across; /* from the guard toward the point, and ahead of the edge */
} Offset;

static int scabbard_y(const Grid *grid)
{
    return grid->inside.y + SCABBARD_ROWS * grid->size.height - 1;
}

static void draw_hilt(Canvas *canvas, int x, int y)
{
    if (canvas->is_ascii) {
        canvas_fill(canvas, (Rect){x, y - 1, 1, 3}, BOLD(INK_GOLD_SHADE), 'I');
        canvas_text(canvas, x + 1, y, STYLE(INK_GOLD_SHADE), "==O");
        return;
    }
    canvas_put(canvas, x, y - 1, STYLE(INK_GOLD_SHADE), u'▄');
    canvas_put(canvas, x, y, STYLE(INK_GOLD_SHADE), u'█');
    canvas_put(canvas, x, y + 1, STYLE(INK_GOLD_SHADE), u'▀');
    canvas_fill(canvas, (Rect){x + 1, y, GRIP_WIDTH, 1}, STYLE(INK_LEATHER), u'■');
    canvas_put(canvas, x + 1 + GRIP_WIDTH, y, STYLE(INK_GOLD_SHADE), u'●');
}

void scabbard_draw(Canvas *canvas, const Grid *grid, ScabbardLook look)
{
    Rect body = {grid->inside.x, scabbard_y(grid), grid->inside.width, 1};
    bool glows = look == SCABBARD_GLOWING;
    Ink ground = glows ? INK_ORANGE : canvas->has_shades ? INK_RED_DEEP : INK_BLUE;

    /* Without colour a solid bar would pass for blocks, so it is solid only while it glows. */
    if (!glows && !canvas->has_color)
        ground = INK_PLAIN;

    Style leather = STYLE(glows ? INK_LIGHT : INK_GOLD_SHADE, .ground = ground);
    canvas_fill(canvas, body, leather, glows ? '=' : ground == INK_PLAIN ? u'═' : ' ');
    for (int column = 1; column < WELL_COLUMNS; column++)
        canvas_put(canvas, body.x + column * grid->size.width - 1, body.y, leather, u'║');
    canvas_put(canvas, body.x - 1, body.y, STYLE(INK_GOLD_SHADE), u'◄');
    canvas_fill(canvas, (Rect){body.x, body.y, CHAPE_WIDTH, 1},
                STYLE(INK_PLAIN, .ground = INK_GOLD_SHADE), ' ');
    if (look != SCABBARD_EMPTY)
        draw_hilt(canvas, body.x + body.width, body.y);
}

/* `x` and `y` count quarters of a character, which are twice as tall as they are wide. */
static Offset offset_at(const Grid *grid, int step, int x, int y)
{
    static const struct {
        int cosine, sine;
    } turns[SWING_STEPS] = {{100, 0}, {98, 19}, {91, 41}, {77, 64}, {56, 83}, {29, 96}, {3, 100}};
    int left = 2 * (grid->inside.x + grid->inside.width) - x;
    int down = 2 * (y - 2 * scabbard_y(grid)) - 1;

    return (Offset){left * turns[step].cosine + down * turns[step].sine,
                    down * turns[step].cosine - left * turns[step].sine};
}

int swing_step_at(const Grid *grid, int x, int y)
{
    int step = 0;

    while (step < SWING_STEPS - 1 && offset_at(grid, step, 2 * x, 2 * y).across > 2 * UNIT)
        step++;
    return step;
}

static Ink sword_ink_at(Offset offset, int length)
{
    int half_width = min_int(length / 32, (length - offset.along) / 4);
    int aside = abs(offset.across);

    if (offset.along > 2 * UNIT)
        return aside > half_width ? INK_PLAIN : offset.across > 0 ? INK_BLUE_PALE : INK_STEEL_SHADE;
    if (offset.along > -UNIT)
        return aside <= 2 * half_width + UNIT ? INK_GOLD_SHADE : INK_PLAIN;
    return offset.along > -2 * (HILT_WIDTH - 1) * UNIT && aside <= 3 * UNIT / 2 ? INK_LEATHER
                                                                                : INK_PLAIN;
}

void swing_draw(Canvas *canvas, const Grid *grid, int step)
{
    Rect reach = grid->inside;
    int length = 2 * reach.width * UNIT;

    reach.width += HILT_WIDTH;
    for (int y = reach.y; y < reach.y + reach.height; y++) {
        for (int x = reach.x; x < reach.x + reach.width; x++) {
            Offset corner = offset_at(grid, step, 2 * x, 2 * y);
            Ink quarters[4];

            if (corner.across < 0 && corner.along < length && corner.along > length / 3 &&
                y > scabbard_y(grid) && -corner.across < corner.along / 6)
                canvas_put(canvas, x, y, STYLE(INK_STEEL), u'░');
            for (int i = 0; i < 4; i++)
                quarters[i] =
                    sword_ink_at(offset_at(grid, step, 2 * x + i % 2, 2 * y + i / 2), length);
            quarters_draw(canvas, x, y, quarters);
        }
    }
}
