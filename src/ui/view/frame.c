#include "ui/view/frame.h"

void frame_draw_numbered(Canvas *canvas, const Scene *scene)
{
    frame_draw_inked(canvas, scene, INK_FRAME);
}

void frame_draw_inked(Canvas *canvas, const Scene *scene, Ink ink)
{
    const Grid *grid = &scene->grid;
    const Board *board = &scene->state->board;
    Rect frame = rect_inset(grid->inside, -1, -1);

    canvas_box(canvas, frame, STYLE(ink));
    for (int column = 0; column < board->columns; column++) {
        bool is_aimed = scene->control && scene->control->aimed_column == column + 1;

        canvas_put(canvas, grid_center_x(grid, column), frame.y,
                   is_aimed ? STYLE(INK_DARK, .ground = INK_ACCENT) : FAINT, (Glyph)('1' + column));
    }
    for (int row = 0; row < board->rows; row++)
        canvas_put(canvas, frame.x, grid_center_y(grid, row), FAINT, (Glyph)('1' + row));
}
