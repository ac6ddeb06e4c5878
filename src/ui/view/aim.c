#include "ui/view/aim.h"

/*
 * Each cell of the column gets a mark that points at it. A line down both sides would cost a
 * kilobyte, since curses resends the tiles in between; and a row's digit would read as a tile.
 */
void aim_draw(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;

    if (!scene->control || scene->control->aimed_column == 0 || !scene->control->is_aim_marked)
        return;

    int center = grid_center_x(grid, scene->control->aimed_column - 1);
    int x = max_int(grid->inside.x, center - grid->size.width / 2);
    for (int row = 0; row < scene->state->board.rows; row++)
        canvas_put(canvas, x, grid_center_y(grid, row), STYLE(INK_PLAIN, .looks = LOOK_REVERSE),
                   u'►');
}
