#include "modes/pipes/view/cells.h"

/* A cell of even width or height shares its last column or row with the next cell. */
const CellSize pipes_sizes[PIPES_SIZE_COUNT] = {
    {16, 8, -1, -1, 2, 1}, {12, 6, -1, -1, 2, 1}, {10, 5, -1, 0, 2, 1}, {10, 4, -1, -1, 2, 1},
    {8, 4, -1, -1, 2, 1},  {7, 3, 0, 0, 2, 1},    {6, 3, -1, 0, 2, 1},  {5, 2, 0, -1, 2, 1},
    {4, 2, -1, -1, 2, 1},  {4, 1, -1, 0, 1, 1},
};

PipePlace pipes_place_in_cell(const Grid *grid, Cell cell)
{
    CellSize size = grid->size;
    Girth girth = size.height >= 6                    ? GIRTH_STOUT
                  : size.height > 1 && size.width > 4 ? GIRTH_USUAL
                                                      : GIRTH_BARE;

    return pipe_place(grid_center_x(grid, cell.column), grid_center_y(grid, cell.row),
                      (size.width - 1) / 2, size.height - 1, girth);
}

Rect pipes_face_of(const Grid *grid, Cell cell)
{
    int across = (grid->size.width - 2) / 2;
    int down = (grid->size.height - 1) / 2;

    return (Rect){grid_center_x(grid, cell.column) - across, grid_center_y(grid, cell.row) - down,
                  2 * across + 1, 2 * down + 1};
}

/* The same in pixels. Cells of an odd height have no row between them, so each gives up half. */
static Rect pixels_of(const Grid *grid, Cell cell)
{
    Rect face = pipes_face_of(grid, cell);
    int gap = face.height > 1 && grid->size.height % 2 == 1;

    return (Rect){face.x, 2 * face.y + gap, face.width, 2 * (face.height - gap)};
}

/* A plate, or its outline where the terminal has no colour for one. */
static void draw_empty_cell(Canvas *canvas, const Grid *grid, Cell cell)
{
    Rect face = pipes_face_of(grid, cell);
    int x = face.x + face.width / 2, y = face.y + face.height / 2;
    Style lines = canvas->has_shades ? STYLE(INK_GRID) : FAINT;

    if (canvas->has_surfaces && !canvas->is_ascii && grid->size.height > 1) {
        Style plate = STYLE(INK_FAINT, .ground = INK_RAISED, .looks = LOOK_PICTURE);

        pixels_fill(canvas, pixels_of(grid, cell), plate);
        canvas_put(canvas, x, y, plate, u'·');
    } else if (face.height > 1 && !canvas->is_ascii) {
        canvas_outline(canvas, face, lines);
    } else {
        canvas_put(canvas, x, y, STYLE(INK_FAINT, .ground = canvas_ground_at(canvas, x, y)), u'□');
    }
}

static void draw_rock(Canvas *canvas, const Grid *grid, Cell cell)
{
    Rect pixels = pixels_of(grid, cell);

    if (grid->size.height == 2 && canvas->has_color && !canvas->is_ascii)
        pixels = (Rect){pixels.x, pixels.y - 1, pixels.width + 1, pixels.height + 1};
    pipe_draw_rock(canvas, pixels);
}

void pipes_draw_cells(Canvas *canvas, const Scene *scene, const CellSet *barred)
{
    const Grid *grid = &scene->grid;

    FOR_EACH_CELL (cell, &scene->state->board) {
        Tile tile = board_at(&scene->state->board, cell);
        PipePlace place = pipes_place_in_cell(grid, cell);

        if (cells_have(barred, cell))
            canvas_put(canvas, place.x, place.y, FAINT, u'·');
        else if (tile == TILE_EMPTY)
            draw_empty_cell(canvas, grid, cell);
        else if (tile == PIPES_ROCK)
            draw_rock(canvas, grid, cell);
        else if (tile == PIPES_DRAIN)
            pipe_draw(canvas, &place, tile, PIPE_DRY);
    }
}
