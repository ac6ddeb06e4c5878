/* Where a board's cells are on the screen. */
#ifndef UI_VIEW_GRID_H
#define UI_VIEW_GRID_H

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
} Grid;

static inline Rect grid_cell(const Grid *grid, Cell cell)
{
    return (Rect){grid->inside.x + cell.column * grid->size.width,
                  grid->inside.y + cell.row * grid->size.height, grid->size.width,
                  grid->size.height};
}

static inline int grid_center_x(const Grid *grid, int column)
{
    const CellSize *size = &grid->size;

    return grid->inside.x + column * size->width + (size->width + size->extra_width - 1) / 2;
}

static inline int grid_center_y(const Grid *grid, int row)
{
    const CellSize *size = &grid->size;

    return grid->inside.y + row * size->height + (size->height + size->extra_height - 1) / 2;
}

/* The cell at a point, which is off the board if the point is. */
static inline Cell grid_cell_at(const Grid *grid, int x, int y)
{
    x -= grid->inside.x;
    y -= grid->inside.y;
    return (Cell){x < 0 ? -1 : x / grid->size.width, y < 0 ? -1 : y / grid->size.height};
}

#endif
