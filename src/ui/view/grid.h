/* Where a board's cells are on the screen. */
#ifndef UI_VIEW_GRID_H
#define UI_VIEW_GRID_H

#include <stdlib.h>

#include "core/board.h"
#include "ui/draw/canvas.h"

/* The inside of the frame is all the cells plus the extra, which may be negative. */
typedef struct {
    int width, height;
    int extra_width, extra_height;
    int above, below; /* rows kept for the frame and its numbers */
} CellSize;

typedef struct {
    Rect inside; /* the frame runs around it */
    CellSize size;
    int cut_left, cut_right, cut_top; /* columns and rows of the board that are left out */
} Grid;

static inline bool grid_shows(const Grid *grid, const Board *board, Cell cell)
{
    return cell.column >= grid->cut_left && cell.column < board->columns - grid->cut_right &&
           cell.row >= grid->cut_top && cell.row < board->rows;
}

static inline Rect grid_cell(const Grid *grid, Cell cell)
{
    return (Rect){grid->inside.x + (cell.column - grid->cut_left) * grid->size.width,
                  grid->inside.y + (cell.row - grid->cut_top) * grid->size.height, grid->size.width,
                  grid->size.height};
}

static inline int grid_center_x(const Grid *grid, int column)
{
    return grid_cell(grid, (Cell){column, 0}).x +
           (grid->size.width + grid->size.extra_width - 1) / 2;
}

static inline int grid_center_y(const Grid *grid, int row)
{
    return grid_cell(grid, (Cell){0, row}).y +
           (grid->size.height + grid->size.extra_height - 1) / 2;
}

/* The cell at a point, which is not shown if the point is off the board. */
static inline Cell grid_cell_at(const Grid *grid, int x, int y)
{
    x -= grid->inside.x;
    y -= grid->inside.y;
    return (Cell){x < 0 ? -1 : grid->cut_left + x / grid->size.width,
                  y < 0 ? -1 : grid->cut_top + y / grid->size.height};
}

/* The side of its cell that a point is at, or DIRECTION_COUNT if it is at none or at two. */
static inline Direction grid_side_at(const Grid *grid, int x, int y)
{
    Cell cell = grid_cell_at(grid, x, y);
    int across = x - grid_center_x(grid, cell.column), down = y - grid_center_y(grid, cell.row);
    bool is_beside = abs(across) >= max_int((grid->size.width - 1) / 2, 2);
    bool is_over_or_under = down != 0 && abs(down) >= grid->size.height / 2;

    if (is_beside == is_over_or_under)
        return DIRECTION_COUNT;
    return is_beside ? (across < 0 ? LEFT : RIGHT) : (down < 0 ? UP : DOWN);
}

#endif
