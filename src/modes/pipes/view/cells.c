#include "modes/pipes/view/cells.h"

/* A cell's last column, and its last row if its height is even, are shared with its neighbours. */
const CellSize pipes_sizes[PIPES_SIZE_COUNT] = {
    {16, 8, -1, -1, 2, 1}, {12, 6, -1, -1, 2, 1}, {10, 4, -1, -1, 2, 1}, {8, 4, -1, -1, 2, 1},
    {6, 3, -1, 0, 2, 1},   {4, 2, -1, -1, 2, 1},  {4, 1, -1, 0, 1, 1},
};

PipePlace pipes_place_in_cell(const Grid *grid, Cell cell)
{
    CellSize size = grid->size;

    return pipe_place(grid_center_x(grid, cell.column), grid_center_y(grid, cell.row),
                      (size.width - 1) / 2, (size.height - 1) / 2, pipe_has_body(size.height));
}

/* A cell's outline is open in the middle of each side, where a pipe may pass. */
static void draw_corners(Canvas *canvas, const PipePlace *place, Style style, const Glyph *corners)
{
    int across = place->arms[LEFT];
    int down = place->arms[UP];

    for (int y = -down; y <= down; y++) {
        for (int x = -across; x <= across; x++) {
            bool is_side = abs(x) == across;
            bool is_end = abs(y) == down;

            if (is_side && is_end)
                canvas_put(canvas, place->x + x, place->y + y, style,
                           corners[(x > 0) + 2 * (y > 0)]);
            else if (is_end ? abs(x) > 1 : is_side && y != 0)
                canvas_put(canvas, place->x + x, place->y + y, style, is_end ? u'─' : u'│');
        }
    }
}

static void draw_empty_cell(Canvas *canvas, const Grid *grid, Cell cell)
{
    PipePlace place = pipes_place_in_cell(grid, cell);
    Style style = canvas->has_shades ? STYLE(INK_GRID) : FAINT;

    /* In ASCII an outline would be taken for pipes. */
    if (!place.has_body || canvas->is_ascii) {
        canvas_put(canvas, place.x, place.y, style, u'□');
    } else if (grid->size.height % 2 == 1) {
        draw_corners(canvas, &place, style, u"╭╮╰╯");
        canvas_put(canvas, place.x, place.y, style, u'·');
    } else {
        Rect clip = canvas_clip(canvas, grid->inside);

        place = pipe_place(place.x, place.y, grid->size.width / 2, grid->size.height / 2, true);
        draw_corners(canvas, &place, style, u"┼┼┼┼");
        canvas->clip = clip;
    }
}

static void draw_rock(Canvas *canvas, const Grid *grid, Cell cell)
{
    PipePlace place = pipes_place_in_cell(grid, cell);
    int across = place.arms[LEFT] - (place.arms[LEFT] > 3);
    int down = place.arms[UP] - (place.arms[UP] > 1);

    pipe_draw_rock(canvas, (Rect){place.x - across, place.y - down, 2 * across + 1, 2 * down + 1});
}

void pipes_draw_cells(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;

    /* Blanks in the ghost's ink let it move with one change of colour, not one a row. */
    canvas_fill(canvas, grid->inside, STYLE(INK_ACCENT), ' ');
    FOR_EACH_CELL (cell, &scene->state->board) {
        if (board_at(&scene->state->board, cell) == TILE_EMPTY)
            draw_empty_cell(canvas, grid, cell);
        else if (board_at(&scene->state->board, cell) == PIPES_ROCK)
            draw_rock(canvas, grid, cell);
    }
    pipe_draw_source(canvas, grid->inside.x - 3, grid_center_y(grid, 0), 3);
}

void pipes_draw_brackets(Canvas *canvas, const PipePlace *place, Ink ink)
{
    canvas_put(canvas, place->x - place->arms[LEFT] - 1, place->y, STYLE(ink), '[');
    canvas_put(canvas, place->x + place->arms[RIGHT] + 1, place->y, STYLE(ink), ']');
}

void pipes_draw_cursor(Canvas *canvas, const Scene *scene, Cell cell, Tile in_hand)
{
    PipePlace place = pipes_place_in_cell(&scene->grid, cell);

    if (board_at(&scene->state->board, cell) != TILE_EMPTY) {
        /* The brackets leave a laid pipe's arms in sight, close to its joint or outside it. */
        Style style = STYLE(INK_DARK, .ground = INK_ACCENT);
        int reach = place.has_body ? 1 : 2;

        canvas_restyle(canvas, place.x, place.y, style);
        canvas_put(canvas, place.x - reach, place.y, style, '[');
        canvas_put(canvas, place.x + reach, place.y, style, ']');
        return;
    }
    /* The ghost stops short of its neighbours, as it is not joined to them yet. */
    if (place.arms[LEFT] > 3)
        place.arms[LEFT] = place.arms[RIGHT] = place.arms[LEFT] - 1;
    pipe_draw(canvas, &place, in_hand, PIPE_GHOST);
    pipes_draw_brackets(canvas, &place, INK_ACCENT);
}

void pipes_draw_tip(Canvas *canvas, const Scene *scene, Cell cell, Tile pipe)
{
    PipePlace place = pipes_place_in_cell(&scene->grid, cell);

    if (pipe != TILE_EMPTY)
        pipe_draw(canvas, &place, pipe, PIPE_GHOST);
    if (place.has_body)
        draw_corners(canvas, &place, BOLD(INK_GOOD), u"┌┐└┘");
    else
        pipes_draw_brackets(canvas, &place, INK_GOOD);
}
