#include "modes/pipes/view/water.h"

#include "core/climb.h"
#include "modes/pipes/view/cells.h"

enum { FLOW_TIME = 200, FLOW_STEPS = 4 /* frames for each pipe */, FLOW_REST = 8 };

/* An arm crosses a shared column or row only to meet another, so an open end shows as a gap. */
static PipePlace place_on_board(const Grid *grid, const Board *board, Cell cell)
{
    PipePlace place = pipes_place_in_cell(grid, cell);
    CellSize size = grid->size;

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        if (!pipes_joined(board, cell, side))
            continue;
        place.arms[side] = side == LEFT || side == RIGHT ? size.width / 2 : size.height / 2 * 2;
        if (size.height > 3)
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
        int dry = wet.arms[side] / (way.row ? 4 : 2) + 1;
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
    return scene->state->status == STATUS_PLAYING && !climb_is_choosing(scene->state)
               ? 0
               : flow->longest;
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

void pipes_draw_laid(Canvas *canvas, const Scene *scene, const PipesLooks *looks)
{
    const Board *board = &scene->state->board;
    Flow flow = pipes_flow(board);
    bool is_flooding = scene_plays(scene, PIPES_FLOWED);
    int filled = distance_filled(scene, &flow);

    /* Wet pipes go last, since they share the line between cells with those still to fill. */
    for (PipeLook look = PIPE_DRY; look <= PIPE_WET; look++) {
        FOR_EACH_CELL (cell, board) {
            int distance = cells_have(&looks->dry, cell) ? 0 : flow.distance[cell.row][cell.column];
            PipeLook own = distance == 0 ? PIPE_DRY : distance <= filled ? PIPE_WET : PIPE_JOINED;

            if (own == look && pipe_openings(board_at(board, cell))) {
                PipePlace place = place_on_board(&scene->grid, board, cell);

                place.is_fixed = cells_have(&looks->fixed, cell);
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

void pipes_narrate_flood(const Event *event, Message *message)
{
    if (event->kind == PIPES_FLOWED)
        message_set(message, INK_WATER, "%s",
                    !pipes_is_shut(&event->state.board) ? "Here comes the water"
                                                        : "The water cannot get in");
}
