#include "modes/pipes/board_view.h"

enum { FLOW_TIME = 200, FLOW_STEPS = 4 /* frames for each pipe */, FLOW_REST = 8 };

/* A cell's last column, and its last row if its height is even, are shared with its neighbours. */
const CellSize pipes_sizes[PIPES_SIZE_COUNT] = {
    {16, 8, -1, -1}, {12, 6, -1, -1}, {10, 4, -1, -1}, {8, 4, -1, -1},
    {6, 3, -1, 0},   {4, 2, -1, -1},  {4, 1, -1, 0},
};

static PipePlace place_in_cell(const Grid *grid, Cell cell)
{
    CellSize size = grid->size;

    return pipe_place(grid_center_x(grid, cell.column), grid_center_y(grid, cell.row),
                      (size.width - 1) / 2, (size.height - 1) / 2, pipe_has_body(size.height));
}

/* An arm crosses the shared line only to meet another, so that an open end shows as a gap. */
static PipePlace place_on_board(const Grid *grid, const Board *board, Cell cell)
{
    PipePlace place = place_in_cell(grid, cell);
    bool shares_rows = grid->size.height % 2 == 0;

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        if (!pipes_joined(board, cell, side))
            continue;
        place.arms[side] += side == LEFT || side == RIGHT || shares_rows;
        if (place.has_body && shares_rows)
            place.collars |= 1U << side;
    }
    return place;
}

static bool is_fed_from(const Board *board, const Flow *flow, Cell cell, Direction side)
{
    Cell from = cell_step(cell, side);

    return pipes_is_source(cell, side) ||
           (pipes_joined(board, cell, side) &&
            flow->distance[from.row][from.column] < flow->distance[cell.row][cell.column]);
}

/* The water runs in along the arms that feed the pipe, and then out along the others. */
static void draw_filling(Canvas *canvas, const Scene *scene, const Flow *flow, Cell cell, int step)
{
    const Board *board = &scene->state->board;
    PipePlace wet = place_on_board(&scene->grid, board, cell);
    Rect whole = rect_inset(grid_cell(&scene->grid, cell), -1, -1);

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        if (!is_fed_from(board, flow, cell, side)) {
            wet.arms[side] = wet.arms[side] * max_int(step - 1, 0) / 2;
            wet.collars &= ~(1U << side);
        }
    }
    if (step > 0) {
        pipe_draw(canvas, &wet, board_at(board, cell), PIPE_WET);
        return;
    }
    /* At first only the outer half of each feeding arm is wet. */
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        Cell way = cell_step((Cell){0, 0}, side);
        int dry = wet.arms[side] / 2 + 1;
        Rect beyond = whole;

        if (!is_fed_from(board, flow, cell, side))
            continue;
        if (way.column)
            beyond.x = wet.x + way.column * dry - (way.column < 0) * (whole.width - 1);
        else
            beyond.y = wet.y + way.row * dry - (way.row < 0) * (whole.height - 1);

        Rect clip = canvas_clip(canvas, beyond);
        pipe_draw(canvas, &wet, board_at(board, cell), PIPE_WET);
        canvas->clip = clip;
    }
}

/* How many pipes from the source the water has filled. */
static int distance_filled(const Scene *scene, const Flow *flow)
{
    if (scene_plays(scene, PIPES_FLOWED))
        return scene->frame / FLOW_STEPS;
    return scene->state->status == STATUS_PLAYING ? 0 : flow->longest;
}

int pipes_count_wet(const Scene *scene)
{
    Flow flow = pipes_flow(&scene->state->board);
    int filled = distance_filled(scene, &flow);
    int count = 0;

    FOR_EACH_CELL (cell, &scene->state->board) {
        int distance = flow.distance[cell.row][cell.column];

        count += distance > 0 && distance <= filled;
    }
    return count;
}

void pipes_draw_laid(Canvas *canvas, const Scene *scene)
{
    const Board *board = &scene->state->board;
    Flow flow = pipes_flow(board);
    bool is_flooding = scene_plays(scene, PIPES_FLOWED);
    int filled = distance_filled(scene, &flow);

    /* Wet pipes go last, since they share the line between cells with those still to fill. */
    for (PipeLook look = PIPE_DRY; look <= PIPE_WET; look++) {
        FOR_EACH_CELL (cell, board) {
            int distance = flow.distance[cell.row][cell.column];
            PipeLook own = distance == 0 ? PIPE_DRY : distance <= filled ? PIPE_WET : PIPE_JOINED;

            if (own == look && board_at(board, cell) != TILE_EMPTY) {
                PipePlace place = place_on_board(&scene->grid, board, cell);

                pipe_draw(canvas, &place, board_at(board, cell), look);
            }
        }
    }
    FOR_EACH_CELL (cell, board)
        if (is_flooding && flow.distance[cell.row][cell.column] == filled + 1)
            draw_filling(canvas, scene, &flow, cell, scene->frame % FLOW_STEPS);
}

Timing pipes_flood_timing(const Event *event)
{
    if (event->kind != PIPES_FLOWED)
        return (Timing){0};
    return (Timing){.frames = pipes_flow(&event->state.board).longest * FLOW_STEPS + FLOW_REST,
                    .frame_time = FLOW_TIME / FLOW_STEPS};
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
    PipePlace place = place_in_cell(grid, cell);
    Style style = canvas->has_shades ? STYLE(INK_GRID) : FAINT;

    /* In ASCII an outline would be taken for pipes. */
    if (!place.has_body || canvas->is_ascii) {
        canvas_put(canvas, place.x, place.y, style, u'□');
    } else if (grid->size.height % 2 == 1) {
        draw_corners(canvas, &place, style, u"╭╮╰╯");
    } else {
        Rect clip = canvas_clip(canvas, grid->inside);

        place = pipe_place(place.x, place.y, grid->size.width / 2, grid->size.height / 2, true);
        draw_corners(canvas, &place, style, u"┼┼┼┼");
        canvas->clip = clip;
    }
}

void pipes_draw_cells(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;

    /* Blanks in the ghost's ink let it move with one change of colour, not one a row. */
    canvas_fill(canvas, grid->inside, STYLE(INK_ACCENT), ' ');
    FOR_EACH_CELL (cell, &scene->state->board)
        if (board_at(&scene->state->board, cell) == TILE_EMPTY)
            draw_empty_cell(canvas, grid, cell);
    pipe_draw_source(canvas, grid->inside.x - 3, grid_center_y(grid, 0), 3);
}

static void draw_brackets(Canvas *canvas, const PipePlace *place, Ink ink)
{
    canvas_put(canvas, place->x - place->arms[LEFT] - 1, place->y, STYLE(ink), '[');
    canvas_put(canvas, place->x + place->arms[RIGHT] + 1, place->y, STYLE(ink), ']');
}

static void draw_marker(Canvas *canvas, const PipePlace *place, Ink ink)
{
    if (place->has_body)
        draw_corners(canvas, place, BOLD(ink), u"┌┐└┘");
    else
        draw_brackets(canvas, place, ink);
}

void pipes_draw_cursor(Canvas *canvas, const Scene *scene, Cell cell, Tile in_hand)
{
    PipePlace place = place_in_cell(&scene->grid, cell);

    if (board_at(&scene->state->board, cell) != TILE_EMPTY || in_hand == TILE_EMPTY) {
        draw_marker(canvas, &place, INK_ACCENT);
        canvas_restyle(canvas, place.x, place.y, STYLE(INK_DARK, .ground = INK_ACCENT));
        return;
    }
    /* The ghost stops short of its neighbours, as it is not joined to them yet. */
    if (place.arms[LEFT] > 3)
        place.arms[LEFT] = place.arms[RIGHT] = place.arms[LEFT] - 1;
    pipe_draw(canvas, &place, in_hand, PIPE_GHOST);
    if (!place.has_body || !canvas->has_shades || canvas->is_ascii)
        draw_brackets(canvas, &place, INK_ACCENT);
}

void pipes_draw_tip(Canvas *canvas, const Scene *scene, Cell cell, Tile pipe)
{
    PipePlace place = place_in_cell(&scene->grid, cell);

    if (pipe != TILE_EMPTY)
        pipe_draw(canvas, &place, pipe, PIPE_GHOST);
    draw_marker(canvas, &place, INK_GOOD);
}
