#include "modes/sword/view/weapon.h"

#include <stdlib.h>

#include "modes/sword/army.h"
#include "ui/draw/sprite.h"

/* Lengths along and across the blade are in hundredths of half a column. */
enum { UNIT = 100 };

typedef struct {
    int along, across; /* from the guard toward the point, and ahead of the edge */
} Offset;

static int blade_y(const Grid *grid)
{
    return grid->inside.y + SCABBARD_ROWS * grid->size.height - 1;
}

/* The guard is in the gap before the last column, where no block or foe covers it. */
static int guard_x(const Grid *grid)
{
    return grid_cell(grid, (Cell){WELL_COLUMNS - 1, 0}).x - 1;
}

static int grip_width(const Grid *grid)
{
    return grid->size.width * 2 / 3 - 1;
}

static void draw_blade(Canvas *canvas, Rect blade, bool is_lit)
{
    Ink ink = !is_lit ? INK_METAL : canvas->has_shades ? INK_ORANGE : INK_RED;

    /* Without colour a solid blade would pass for blocks, so it is solid only while it is lit. */
    if (canvas->is_ascii || (!canvas->has_color && !is_lit)) {
        canvas_fill(canvas, blade, STYLE(ink, .looks = is_lit ? LOOK_REVERSE : 0), u'━');
        canvas_put(canvas, blade.x, blade.y, STYLE(ink), u'◄');
        return;
    }
    canvas_fill(canvas, blade, STYLE(INK_PLAIN, .ground = ink), ' ');
    canvas_text(canvas, blade.x, blade.y, STYLE(ink), "▁▂▃▄▅▆▇");
}

void weapon_draw(Canvas *canvas, const Grid *grid, bool is_lit)
{
    Style gold = STYLE(INK_GOLD_SHADE);
    int x = guard_x(grid);
    int y = blade_y(grid);

    draw_blade(canvas, (Rect){grid->inside.x + 1, y, x - grid->inside.x - 1, 1}, is_lit);
    canvas_put(canvas, x, y - 1, gold, canvas->is_ascii ? '|' : u'▄');
    canvas_put(canvas, x, y, gold, canvas->is_ascii ? '|' : u'█');
    canvas_put(canvas, x, y + 1, gold, canvas->is_ascii ? '|' : u'▀');
    canvas_fill(canvas, (Rect){x + 1, y, grip_width(grid), 1}, STYLE(INK_LEATHER),
                canvas->is_ascii ? '-' : u'■');
    canvas_put(canvas, x + 1 + grip_width(grid), y, gold, canvas->is_ascii ? 'O' : u'█');
}

/* `x` and `y` count quarters of a character, which are twice as tall as they are wide. */
static Offset offset_at(const Grid *grid, int step, int x, int y)
{
    static const struct {
        int cosine, sine;
    } angles[SWING_STEPS] = {{100, 0}, {98, 19}, {91, 41}, {77, 64}, {56, 83}, {29, 96}, {3, 100}};
    int left = 2 * guard_x(grid) - x;
    int down = 2 * (y - 2 * blade_y(grid)) - 1;

    return (Offset){left * angles[step].cosine + down * angles[step].sine,
                    down * angles[step].cosine - left * angles[step].sine};
}

int swing_step_at(const Grid *grid, int x, int y)
{
    int step = 0;

    while (step < SWING_STEPS - 1 && offset_at(grid, step, 2 * x, 2 * y).across > 2 * UNIT)
        step++;
    return step;
}

static Ink sword_ink_at(Offset offset, int length, int grip)
{
    int half_width = min_int(length / 32, (length - offset.along) / 4);
    int aside = abs(offset.across);

    if (offset.along > 2 * UNIT)
        return aside > half_width ? INK_PLAIN : offset.across > 0 ? INK_METAL : INK_METAL_SHADE;
    if (offset.along > -UNIT)
        return aside <= 2 * half_width + UNIT ? INK_GOLD_SHADE : INK_PLAIN;
    return offset.along > -2 * grip * UNIT && aside <= 3 * UNIT / 2 ? INK_LEATHER : INK_PLAIN;
}

void swing_draw(Canvas *canvas, const Grid *grid, int step)
{
    Rect reach = grid->inside;
    int length = 2 * (guard_x(grid) - reach.x) * UNIT;

    for (int y = reach.y; y < reach.y + reach.height; y++) {
        for (int x = reach.x; x < reach.x + reach.width; x++) {
            Offset corner = offset_at(grid, step, 2 * x, 2 * y);
            Ink quarters[4];

            if (corner.across < 0 && corner.along < length && corner.along > length / 3 &&
                y > blade_y(grid) && -corner.across < corner.along / 6)
                canvas_put(canvas, x, y, STYLE(INK_STEEL), u'░');
            for (int i = 0; i < 4; i++)
                quarters[i] = sword_ink_at(offset_at(grid, step, 2 * x + i % 2, 2 * y + i / 2),
                                           length, grip_width(grid));
            quarters_draw(canvas, x, y, quarters);
        }
    }
}
