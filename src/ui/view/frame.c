#include "ui/view/frame.h"

void frame_draw_tray(Canvas *canvas, const Grid *grid)
{
    Rect tray = rect_inset(grid->inside, -1, -1);

    if (!canvas->has_surfaces || grid->size.above < 2)
        return;
    tray.height -= !canvas->is_ascii;
    canvas->tray = tray;
    canvas_fill(canvas, tray, PLAIN, ' ');
    if (!canvas->is_ascii)
        canvas_fill(canvas, (Rect){tray.x, tray.y + tray.height, tray.width, 1},
                    STYLE(INK_SURFACE, .looks = LOOK_REVERSE), u'▄');
}

void frame_draw_numbers(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;
    const Board *board = &scene->state->board;
    int aimed = scene->control ? scene->control->aimed_column : 0;

    if (scene->is_hidden)
        return;
    FOR_EACH_CELL (cell, board) {
        if (!grid_shows(grid, board, cell))
            continue;
        canvas_put(canvas, grid_center_x(grid, cell.column), grid->inside.y - grid->size.above,
                   aimed == cell.column + 1 ? STYLE(INK_ACCENT, .looks = LOOK_REVERSE) : FAINT,
                   (Glyph)('1' + cell.column));
        canvas_put(canvas, grid->inside.x - 3, grid_center_y(grid, cell.row),
                   aimed ? BOLD(INK_ACCENT) : FAINT, (Glyph)('1' + cell.row));
    }
}

void frame_draw_numbered(Canvas *canvas, const Scene *scene)
{
    frame_draw_tray(canvas, &scene->grid);
    frame_draw_numbers(canvas, scene);
}
