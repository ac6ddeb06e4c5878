#include "ui/view/aim.h"

/* The band keeps the board's own ground, but cuts through tiles that are joined across it. */
static void draw_side(Canvas *canvas, Rect inside, int x)
{
    x = clamp_int(x, inside.x, inside.x + inside.width - 1);
    for (int y = inside.y; y < inside.y + inside.height; y++) {
        Style style = STYLE(INK_ACCENT);

        if (canvas_ground_at(canvas, x, y) == INK_PLATE)
            style.ground = INK_PLATE;
        canvas_put(canvas, x, y, style, canvas->is_ascii ? '|' : u'▒');
    }
}

/* Only the column's sides are drawn, so its cells stay readable and few bytes are sent. */
void aim_draw(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;

    if (!scene->control || scene->control->aimed_column == 0)
        return;

    int center = grid_center_x(grid, scene->control->aimed_column - 1);
    draw_side(canvas, grid->inside, center - grid->size.width / 2);
    draw_side(canvas, grid->inside, center + grid->size.width / 2);
}
