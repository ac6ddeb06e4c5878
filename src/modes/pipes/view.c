#include "ui/view/view.h"
#include "core/text.h"
#include "modes/pipes/art.h"
#include "ui/view/frame.h"

enum { FLOW_TIME = 200, FLOW_STEPS = 4 /* frames for each pipe */, FLOW_REST = 8 };

static const Hint keys[] = {{ACTION_SELECT, "place"}, {ACTION_SPECIAL, "discard"}};

/* A cell's last column and row are the line that it shares with its neighbours. */
static const CellSize sizes[] = {
    {16, 8, -1, -1}, {12, 6, -1, -1}, {8, 4, -1, -1}, {6, 3, -1, 0}, {4, 2, -1, -1}, {4, 1, -1, 0},
};

/* An arm crosses the shared line only to meet another, so that an open end shows as a gap. */
static PipePlace place_on_board(const Grid *grid, const Board *board, Cell cell)
{
    CellSize size = grid->size;
    int down = (size.height - 1) / 2;
    PipePlace place = pipe_place(grid_center_x(grid, cell.column), grid_center_y(grid, cell.row),
                                 (size.width - 1) / 2, down);

    place.arms[RIGHT] += pipes_joined(board, cell, RIGHT);
    place.arms[LEFT] += pipes_joined(board, cell, LEFT);
    if (size.height % 2 == 0) {
        place.arms[DOWN] += pipes_joined(board, cell, DOWN);
        place.arms[UP] += pipes_joined(board, cell, UP);
    }
    return place;
}

static bool is_fed_from(const Board *board, const Flow *flow, Cell cell, Direction side)
{
    Cell from = cell_step(cell, side);

    if (flow->distance[cell.row][cell.column] == 1)
        return side == LEFT;
    return pipes_joined(board, cell, side) &&
           flow->distance[from.row][from.column] < flow->distance[cell.row][cell.column];
}

/* The water runs in along the arms that feed the pipe, and then out along the others. */
static void draw_filling(Canvas *canvas, const Scene *scene, const Flow *flow, Cell cell, int step)
{
    const Board *board = &scene->state->board;
    PipePlace wet = place_on_board(&scene->grid, board, cell);
    Style water = pipe_style(PIPE_WET);

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        int arm = wet.arms[side];

        if (!is_fed_from(board, flow, cell, side))
            wet.arms[side] = arm * (step - 1) / 2;
        else if (step == 0)
            pipe_draw_arm(canvas, &wet, side, arm / 2 + 1, arm, PIPE_WET, water);
    }
    if (step > 0)
        pipe_draw(canvas, &wet, board_at(board, cell), PIPE_WET, water);
}

static void draw_pipes(Canvas *canvas, const Scene *scene)
{
    const Board *board = &scene->state->board;
    Flow flow = pipes_flow(board);
    int filled = scene->state->status == STATUS_PLAYING ? 0 : flow.longest;

    if (scene_plays(scene, PIPES_FLOWED))
        filled = scene->frame / FLOW_STEPS;
    /* Wet pipes go last, since they share the line between cells with those still to fill. */
    for (PipeLook look = PIPE_DRY; look <= PIPE_WET; look++) {
        FOR_EACH_CELL (cell, board) {
            int distance = flow.distance[cell.row][cell.column];
            PipeLook own = distance == 0 ? PIPE_DRY : distance <= filled ? PIPE_WET : PIPE_JOINED;

            if (own != look || board_at(board, cell) == TILE_EMPTY)
                continue;

            PipePlace place = place_on_board(&scene->grid, board, cell);
            pipe_draw(canvas, &place, board_at(board, cell), look,
                      pipe_style_at(canvas, &place, look));
            if (distance == filled + 1 && scene_plays(scene, PIPES_FLOWED))
                draw_filling(canvas, scene, &flow, cell, scene->frame % FLOW_STEPS);
        }
    }
}

static void draw_ghost(Canvas *canvas, const Scene *scene, Cell cell, Style style)
{
    const Grid *grid = &scene->grid;
    PipePlace place = pipe_place(grid_center_x(grid, cell.column), grid_center_y(grid, cell.row),
                                 (grid->size.width - 3) / 2, (grid->size.height - 1) / 2);

    if (board_at(&scene->state->board, cell) == TILE_EMPTY)
        pipe_draw(canvas, &place, PIPES(scene->state)->queue[0], PIPE_GHOST, style);
}

static void draw_cursor(Canvas *canvas, const Scene *scene, Cell cell)
{
    const Grid *grid = &scene->grid;
    int x = grid_center_x(grid, cell.column);
    int y = grid_center_y(grid, cell.row);
    int reach = (grid->size.width - 1) / 2;
    Style style = pipe_style(PIPE_GHOST);

    /* On a laid pipe the brackets leave its arms in sight, close to the joint or outside it. */
    if (board_at(&scene->state->board, cell) != TILE_EMPTY) {
        reach = reach > 1 ? 1 : 2;
        style = STYLE(INK_DARK, .ground = INK_ACCENT);
        canvas_restyle(canvas, x, y, style);
    }
    draw_ghost(canvas, scene, cell, style);
    canvas_put(canvas, x - reach, y, style, '[');
    canvas_put(canvas, x + reach, y, style, ']');
}

static void draw_paper(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;
    int source_y = grid_center_y(grid, 0);

    /* Blanks in the ghost's ink let the cursor move with one change of colour, not one a row. */
    canvas_fill(canvas, grid->inside, pipe_style(PIPE_GHOST), ' ');
    /* The lines between cells cross at their corners, where there is room for them. */
    FOR_EACH_CELL (cell, &scene->state->board) {
        Rect area = grid_cell(grid, cell);

        if (area.height < 4)
            canvas_put(canvas, grid_center_x(grid, cell.column), grid_center_y(grid, cell.row),
                       FAINT, u'·');
        else if (cell.column > 0 && cell.row > 0)
            canvas_put(canvas, area.x - 1, area.y - 1, FAINT, '+');
    }
    canvas_text(canvas, grid->inside.x - 3, source_y, pipe_style(PIPE_WET), "≈≈≈");
}

static void draw_board(Canvas *canvas, const Scene *scene)
{
    draw_paper(canvas, scene);
    draw_pipes(canvas, scene);
    if (scene->control && scene->state->status == STATUS_PLAYING)
        draw_cursor(canvas, scene, scene->control->cursor);
    if (scene->tip && scene->tip->plan.moves[0].verb == PIPES_PLACE)
        draw_ghost(canvas, scene, move_cell(scene->tip->plan.moves[0]),
                   STYLE(INK_DARK, .ground = INK_ACCENT));
}

static void draw_queue(Panel *panel, const Tile queue[PIPES_QUEUE])
{
    enum { SLOT = 6 };
    Canvas *canvas = panel->canvas;
    Rect area = panel_take_rows(panel, 5);
    Rect now = {area.x, area.y, 11, area.height};

    canvas_box(canvas, now, STYLE(INK_ACCENT));
    canvas_center(canvas, now, now.y, STYLE(INK_ACCENT), " now ");
    canvas_add_button(canvas, now, ACTION_NONE, HANDLE_ITEM);
    canvas_text(canvas, area.x + 12, area.y, FAINT, "then");
    for (int i = 0; i < PIPES_QUEUE; i++) {
        PipePlace place = pipe_place(area.x + (i ? 8 + i * SLOT : 5), area.y + 2, i ? 2 : 3, 1);

        pipe_draw(canvas, &place, queue[i], PIPE_DRY, pipe_style_at(canvas, &place, PIPE_DRY));
    }
}

static void draw_queue_in_line(Panel *panel, const Tile queue[PIPES_QUEUE])
{
    Canvas *canvas = panel->canvas;
    int x = canvas_text(canvas, panel->x, panel->y, STYLE(INK_ACCENT), "[   ]");

    canvas_add_button(canvas, (Rect){panel->x, panel->y, x - panel->x, 1}, ACTION_NONE,
                      HANDLE_ITEM);
    for (int i = 0; i < PIPES_QUEUE; i++) {
        PipePlace place = pipe_place(i ? x - 1 + 2 * i : x - 3, panel->y, i == 0, 0);

        pipe_draw(canvas, &place, queue[i], PIPE_DRY, PLAIN);
    }
    panel->x = x + 2 * PIPES_QUEUE;
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    const Board *board = &scene->state->board;
    const Pipes *pipes = PIPES(scene->state);
    int all = board->columns * board->rows;
    int joined = pipes_flow(board).count;
    Label figure;

    (panel->is_strip ? draw_queue_in_line : draw_queue)(panel, pipes->queue);
    panel_gap(panel);
    text_format(figure.text, sizeof figure.text, "%d/%d", joined, all);
    panel_meter(panel, "joined", INK_WATER, joined, all, figure.text);
    panel_gap(panel);
    if (scene->state->status != STATUS_PLAYING && !scene->event)
        panel_figure(panel, "score", INK_PLAIN, "%d", (int)scene->state->score);
    if (pipes->discards > 0 && !panel->is_strip)
        panel_figure(panel, "discards", INK_PLAIN, "%d  (-%d)", pipes->discards,
                     pipes->discards * PIPES_DISCARD_COST);
    else
        panel_figure(panel, "discards", INK_PLAIN, "%d", pipes->discards);
}

static void draw_icon(Canvas *canvas, int x, int y)
{
    enum { TEE = 10, DOWN_LEFT = 4, UP_RIGHT = 5, UP_TEE = 9 };
    PipePlace places[] = {pipe_place(x + 3, y, 2, 0), pipe_place(x + 8, y, 2, 0),
                          pipe_place(x + 3, y + 1, 2, 0), pipe_place(x + 8, y + 1, 2, 0)};
    static const Tile pipes[] = {TEE, DOWN_LEFT, UP_RIGHT, UP_TEE};

    canvas_put(canvas, x, y, pipe_style(PIPE_WET), u'≈');
    for (int i = 0; i < COUNT_OF(pipes); i++)
        pipe_draw(canvas, &places[i], pipes[i], PIPE_JOINED, STYLE(INK_WATER));
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    static const char *const meanings[] = {"about to be placed", "dry", "joined to the source",
                                           "wet"};

    for (PipeLook look = PIPE_GHOST; look <= PIPE_WET; look++) {
        PipePlace place = pipe_place(x + 3, y + (int)look, 3, 1);

        pipe_draw(canvas, &place, 1, look, pipe_style_at(canvas, &place, look));
        canvas_text(canvas, x + 9, place.y, PLAIN, meanings[look]);
    }
    for (int pipe = 1; pipe <= PIPE_KINDS; pipe++) {
        PipePlace place = pipe_place(x + 2 * (pipe - 1), y + COUNT_OF(meanings), 0, 0);

        pipe_draw(canvas, &place, (Tile)pipe, PIPE_DRY, FAINT);
    }
    return COUNT_OF(meanings) + 1;
}

static void handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    bool is_mouse_carrying = gesture->kind == GESTURE_PRESS || control->is_dragging;

    (void)state;
    if (gesture->kind == GESTURE_PRESS)
        control->is_dragging = gesture->is_on_handle;
    if (gesture->is_on_board && (gesture->kind == GESTURE_AIM || is_mouse_carrying)) {
        control->cursor = gesture->cell;
        if (gesture->kind == GESTURE_PRESS || gesture->kind == GESTURE_RELEASE)
            plan_add(plan, move_at(PIPES_PLACE, control->cursor));
    } else if (gesture_is(gesture, ACTION_SELECT)) {
        plan_add(plan, move_at(PIPES_PLACE, control->cursor));
    } else if (gesture_is(gesture, ACTION_SPECIAL)) {
        plan_add(plan, (Move){.verb = PIPES_DISCARD});
    }
}

static void preview(const Scene *scene, Message *message)
{
    const Board *board = &scene->state->board;
    const Move *tip = scene->tip ? &scene->tip->plan.moves[0] : NULL;

    if (tip && tip->verb == PIPES_PLACE)
        message_set(message, INK_ACCENT, "Tip: place it at %d %d", tip->column + 1, tip->row + 1);
    else if (tip)
        message_set(message, INK_ACCENT, "Tip: discard this pipe");
    else if (board->tiles[0][0] != TILE_EMPTY && !pipe_opens(board->tiles[0][0], LEFT))
        message_set(message, INK_BAD, "The pipe at 1 1 shuts the water out");
    else if (board_count_empty(board) == 1)
        message_set(message, INK_FAINT, "The last pipe lets the water in");
    else if (scene->moves == 0)
        message_set(message, INK_FAINT, "Water will enter at 1 1, from the left");
}

static void narrate(const Event *event, Message *message)
{
    if (event->kind == PIPES_FLOWED)
        message_set(message, INK_WATER, "%s",
                    PIPES(&event->state)->wet ? "Here comes the water" : "The water cannot get in");
}

static Timing timing(const Event *event)
{
    if (event->kind != PIPES_FLOWED)
        return (Timing){0};
    return (Timing){.frames = pipes_flow(&event->state.board).longest * FLOW_STEPS + FLOW_REST,
                    .frame_time = FLOW_TIME / FLOW_STEPS};
}

static Label verdict(const State *state)
{
    static const char *const stars[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    Label verdict = {""};

    text_format(verdict.text, sizeof verdict.text, "%s  %d of %d wet", stars[pipes_stars(state)],
                PIPES(state)->wet, state->board.columns * state->board.rows);
    return verdict;
}

const View pipes_view = {
    .goal = "Fill the board so that the water reaches every pipe.",
    .rules = "Fill the board so that the water reaches every pipe.\n\n"
             "Place the first pipe of the queue on any empty cell, or discard it. Pipes do not "
             "turn, and once placed they stay.\n\n"
             "When the board is full, water enters at the top left and passes wherever two "
             "openings meet. Loops are fine, and open ends cost nothing.\n\n"
             "Each wet pipe scores 100 and each discard costs 30. Half of the pipes wet earns a "
             "star, three quarters two, and all of them three.",
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .sizes = sizes,
    .size_count = COUNT_OF(sizes),
    .strip_rows = 1,
    .frame_top = 1,
    .draw_frame = frame_draw_numbered,
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_icon = draw_icon,
    .draw_legend = draw_legend,
    .handle = handle,
    .preview = preview,
    .narrate = narrate,
    .timing = timing,
    .verdict = verdict,
};
