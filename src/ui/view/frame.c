#include "ui/view/frame.h"

void frame_draw_tray(Canvas *canvas, const Grid *grid)
{
    Rect tray = rect_inset(grid->inside, -1, -1);

    if (!canvas->has_surfaces || grid->size.above < 2)
        return;
    canvas_fill(canvas, tray, STYLE(INK_PLAIN, .ground = INK_SURFACE), ' ');
    if (!canvas->is_ascii)
        canvas_fill(canvas, (Rect){tray.x, tray.y + tray.height - 1, tray.width, 1},
                    STYLE(INK_SURFACE, .looks = LOOK_REVERSE), u'▄');
}

void frame_draw_numbers(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;
    const Board *board = &scene->state->board;
    int aimed = scene->control ? scene->control->aimed_column : 0;

    for (int column = 0; column < board->columns; column++)
        canvas_put(canvas, grid_center_x(grid, column), grid->inside.y - grid->size.above,
                   aimed == column + 1 ? STYLE(INK_ACCENT, .looks = LOOK_REVERSE) : FAINT,
                   (Glyph)('1' + column));
    for (int row = 0; row < board->rows; row++)
        canvas_put(canvas, grid->inside.x - 3, grid_center_y(grid, row),
                   aimed ? BOLD(INK_ACCENT) : FAINT, (Glyph)('1' + row));
}

void frame_draw_numbered(Canvas *canvas, const Scene *scene)
{
    frame_draw_tray(canvas, &scene->grid);
    frame_draw_numbers(canvas, scene);
}
