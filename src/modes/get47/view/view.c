#include "modes/get47/view/view.h"

#include <inttypes.h>

#include "core/text.h"
#include "modes/get47/climb/rules.h"
#include "modes/get47/view/panel.h"
#include "ui/view/banner.h"
#include "ui/view/frame.h"
#include "ui/view/tiles.h"

static const Hint puzzle_keys[] = {{ACTION_SELECT, "pick"}};
static const Hint keys[] = {{ACTION_SELECT, "pick"}, {ACTION_SPECIAL, "deal"}};

static void draw_sum(Canvas *canvas, const Grid *grid, int x, int y, int sum)
{
    tiles_draw_tag(canvas, grid, x, y, sum < 0 ? INK_BAD : INK_GOOD, get47_signed_sum(sum).text);
}

/* Writes each legal swap's sum at the foot of the tile that it would swap with. */
static void draw_choices(Canvas *canvas, const Scene *scene, Cell held)
{
    const State *state = scene->state;
    const Board *board = &state->board;
    const Grid *grid = &scene->grid;

    for (Direction side = LEFT; side < DIRECTION_COUNT && grid->size.height > 1; side++) {
        Cell other = cell_step(held, side);

        if (get47_can_swap(board, held, side))
            draw_sum(canvas, grid, grid_center_x(grid, other.column),
                     grid_cell(grid, other).y + grid->size.height - 1,
                     get47_first_sum(state, get47_swap(held, side)));
    }
}

/* Writes each run's sum on the run. A climb's shield may have made the whole step worth nothing. */
static void draw_run_sums(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;
    bool counts = scene->event->gain > 0 || scene->event->loss > 0;
    Run runs[GET47_RUNS_MAX];
    int count = get47_list_runs(&scene->state->board, runs);

    for (int i = 0; i < count; i++) {
        Cell first = runs[i].first;
        Cell last = first;

        for (int step = 1; step < runs[i].length; step++)
            last = cell_step(last, runs[i].along);
        draw_sum(canvas, grid,
                 (grid_center_x(grid, first.column) + grid_center_x(grid, last.column)) / 2,
                 (grid_center_y(grid, first.row) + grid_center_y(grid, last.row)) / 2 +
                     (scene->frame == 0 && grid->size.height > 1),
                 counts ? get47_run_worth(scene->state, runs[i]) : 0);
    }
}

/* Two tiles, `part` quarters of the way to each other's place. */
static void draw_slide(Canvas *canvas, const Scene *scene, Move move, int part)
{
    const Board *board = &scene->state->board;
    Cell cell = move_cell(move);
    Cell other = cell_step(cell, move.direction);

    if (move.verb != GET47_SWAP || !board_has(board, other) ||
        board_at(board, cell) == TILE_EMPTY || board_at(board, other) == TILE_EMPTY)
        return;

    Rect from = grid_cell(&scene->grid, cell);
    Rect to = grid_cell(&scene->grid, other);
    int x = (to.x - from.x) * part / 4;
    int y = (to.y - from.y) * part / 4;
    canvas_fill(canvas, from, PLAIN, ' ');
    canvas_fill(canvas, to, PLAIN, ' ');
    tile_draw(canvas, (Rect){to.x - x, to.y - y, to.width, to.height}, FACE_DIGIT,
              board_at(board, other), TILE_RESTING);
    tile_draw(canvas, (Rect){from.x + x, from.y + y, from.width, from.height}, FACE_DIGIT,
              board_at(board, cell), TILE_CHOSEN);
}

static void draw_event(Canvas *canvas, const Scene *scene)
{
    static const int bounce[] = {2, 4, 2};
    const Event *event = scene->event;

    if (event->kind == GET47_SWAPPED)
        draw_slide(canvas, scene, event->move, scene->frame + 1);
    else if (event->kind == EVENT_REFUSED)
        draw_slide(canvas, scene, event->move, bounce[scene->frame]);
    else if (event->kind == EVENT_CLEARED)
        draw_run_sums(canvas, scene);
}

/*
 * The rules stop at the win, and the last fall may have left runs. These are taken off a copy,
 * so that the final board does not look stuck halfway.
 */
static void draw_won_board(Canvas *canvas, Scene scene)
{
    State settled = *scene.state;

    for (Runs runs; get47_runs(&settled.board, &runs); board_fall(&settled.board)) {
        board_remove(&settled.board, &runs.across);
        board_remove(&settled.board, &runs.down);
    }
    scene.state = &settled;
    tiles_draw_board(canvas, &scene, &(TileLooks){.face = FACE_DIGIT});
    Label headline = label_of("Exactly %" PRId64, settled.score);
    banner_draw(canvas, &scene.grid, headline.text, "");
}

void get47_draw_board(Canvas *canvas, const Scene *scene)
{
    const Control *control = scene->control;
    TileLooks looks = {.face = FACE_DIGIT};

    if (scene->state->status == STATUS_WON) {
        draw_won_board(canvas, *scene);
        return;
    }
    if (scene->tip && scene->tip->plan.moves[0].verb != GET47_DEAL) {
        Move tip = scene->tip->plan.moves[0];

        cells_add(&looks.marked, move_cell(tip));
        if (tip.verb == GET47_SWAP)
            cells_add(&looks.marked, cell_step(move_cell(tip), tip.direction));
    }
    tiles_draw_board(canvas, scene, &looks);

    Rect clip = canvas_clip(canvas, scene->grid.inside);
    if (scene->event)
        draw_event(canvas, scene);
    else if (control && control->is_picked)
        draw_choices(canvas, scene, control->cursor);
    canvas->clip = clip;
}

static void draw_icon(Canvas *canvas, int x, int y)
{
    tiles_draw_row(canvas, x, y, FACE_DIGIT, "447");
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    tiles_draw_row(canvas, x, y, FACE_DIGIT, "555");
    canvas_text(canvas, x + 13, y, STYLE(INK_GOOD), "across: +15");
    canvas_text(canvas, x + 13, y + 1, STYLE(INK_BAD), "down:   -15");

    Panel table = panel_begin(canvas, (Rect){x, y + 3, LEGEND_WIDTH, LONG_RUNS_ROWS}, false);
    get47_draw_long_runs(&table, &(State){0}, NULL, 47);
    return 3 + LONG_RUNS_ROWS;
}

static void swap_toward(Control *control, Direction direction, Plan *plan)
{
    plan_add(plan, get47_swap(control->cursor, direction));
    control->is_picked = control->is_dragging = false;
}

/* A neighbour of the held tile swaps with it. Any other tile is picked, or put down again. */
static void point_at(Control *control, const Gesture *gesture, Plan *plan)
{
    for (Direction side = LEFT; side < DIRECTION_COUNT && control->is_picked; side++) {
        if (cell_equal(cell_step(control->cursor, side), gesture->cell)) {
            swap_toward(control, side, plan);
            return;
        }
    }
    control->is_dragging = gesture->kind == GESTURE_PRESS;
    control->is_picked =
        control->is_dragging && !(control->is_picked && cell_equal(control->cursor, gesture->cell));
    control->cursor = gesture->cell;
}

static void drag_to(Control *control, Cell cell, Plan *plan)
{
    int across = cell.column - control->cursor.column;
    int down = cell.row - control->cursor.row;

    if (across * across > down * down)
        swap_toward(control, across < 0 ? LEFT : RIGHT, plan);
    else if (across * across < down * down)
        swap_toward(control, down < 0 ? UP : DOWN, plan);
}

static void handle_swaps(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    if (gesture->kind == GESTURE_DRAG || gesture->kind == GESTURE_RELEASE) {
        if (control->is_dragging && gesture->is_on_board)
            drag_to(control, gesture->cell, plan);
    } else if (gesture->is_on_board) {
        point_at(control, gesture, plan);
    } else if (control->is_picked && gesture->kind == GESTURE_ACTION &&
               action_is_arrow(gesture->action)) {
        swap_toward(control, (Direction)gesture->action, plan);
    } else {
        control->is_picked = gesture_is(gesture, ACTION_SELECT) && !control->is_picked;
    }
    if (board_at(&state->board, control->cursor) == TILE_EMPTY)
        control->is_picked = control->is_dragging = false;
}

static void handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    handle_swaps(control, state, gesture, plan);
    if (gesture_is(gesture, ACTION_SPECIAL))
        plan_add(plan, (Move){.verb = GET47_DEAL});
}

static void preview_held(const State *state, Cell held, Message *message)
{
    int choices = 0;

    message_set(message, INK_PLAIN, "Swap:");
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        if (get47_can_swap(&state->board, held, side)) {
            text_append(message->text, sizeof message->text, "  %s %s", direction_arrow(side),
                        get47_signed_sum(get47_first_sum(state, get47_swap(held, side))).text);
            choices++;
        }
    }
    if (choices == 0)
        message_set(message, INK_FAINT, "No swap of this tile makes a run");
}

/* The bot looks through the whole cascade, so the first step alone could seem bad advice. */
static void preview_tip(const Scene *scene, Move tip, Message *message)
{
    State after = *scene->state;

    scene->setup->rules->move(&after, scene->setup, tip, NULL);
    message_set(message, INK_GOOD, "Tip: swap the %d at %d %d %s to reach %" PRId64,
                board_at(&scene->state->board, move_cell(tip)), tip.column + 1, tip.row + 1,
                direction_arrow(tip.direction), after.score);
}

static void preview(const Scene *scene, Message *message)
{
    const Board *board = &scene->state->board;
    const Move *tip = scene->tip ? &scene->tip->plan.moves[0] : NULL;

    if (scene->control->is_picked)
        preview_held(scene->state, scene->control->cursor, message);
    else if (tip && tip->verb == GET47_SWAP)
        preview_tip(scene, *tip, message);
    else if (tip)
        message_set(message, INK_GOOD, "Tip: deal a new board");
    else if (!setup_is_puzzle(scene->setup) && !get47_has_swap(board))
        message_set(message, INK_ACCENT, "No swap is left: deal a new board");
    else if (scene->moves == 0)
        message_set(message, INK_FAINT, "Runs across add; runs down subtract");
}

static void narrate(const Event *event, Message *message)
{
    enum { STORY_WIDTH = 60 };
    char *text = message->text;

    if (event->kind != EVENT_CLEARED || glyph_count(text) > STORY_WIDTH)
        return;
    text_append(text, sizeof message->text, "%s", *text ? ", then " : "");
    if (event->gain)
        text_append(text, sizeof message->text, "+%d across%s", event->gain,
                    event->loss ? " " : "");
    if (event->loss)
        text_append(text, sizeof message->text, "-%d down", event->loss);
}

Timing get47_timing(const Event *event)
{
    if (event->kind == GET47_SWAPPED || event->kind == EVENT_REFUSED)
        return (Timing){.frames = 3, .frame_time = event->kind == GET47_SWAPPED ? 40 : 70};
    /* Long enough to read the sums. */
    return event->kind == EVENT_CLEARED ? (Timing){.frames = 2, .frame_time = 160}
                                        : tiles_timing(event);
}

static Label verdict(const State *state)
{
    return label_of("landed on %" PRId64, state->score);
}

#define GOAL "Bring the score to the target exactly, in as few moves as you can."
#define RUNS                                                                                       \
    "Pick or drag a tile to swap it with a neighbour, making a run of three or more equal "        \
    "digits. Across adds, and down subtracts. Runs that fall into place count too, and any step "  \
    "that ends on the target wins.\n\n"
#define RULE_OF_THREE                                                                              \
    "A run of three always moves the score by a multiple of 3. Any other need, such as 47, "       \
    "takes a run of four or five, and not of 3s or 6s. When you are close or "                     \
    "stuck, or ask for a tip, the panel says which."

const View get47_view = {
    .goal = GOAL,
    .rules = GOAL "\n\n" RUNS "New digits drop in the order shown, from the left and lowest first. "
                  "A new board costs a move.\n\n" RULE_OF_THREE,
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .sizes = tile_sizes,
    .size_count = TILE_SIZE_COUNT,
    .strip_rows = 2,
    .draw_frame = frame_draw_numbered,
    .draw_board = get47_draw_board,
    .draw_panel = get47_draw_panel,
    .draw_icon = draw_icon,
    .draw_legend = draw_legend,
    .handle = handle,
    .preview = preview,
    .narrate = narrate,
    .timing = get47_timing,
    .verdict = verdict,
};

const View get47_puzzle_view = {
    .miniature = {u" 1234567", NULL},
    .rules = GOAL "\n\n" RUNS
                  "Nothing drops in, and a tile cannot swap with an empty cell.\n\n" RULE_OF_THREE,
    .keys = puzzle_keys,
    .key_count = COUNT_OF(puzzle_keys),
    .crops_to_heap = true,
    .first_cursor = tiles_first_cursor,
    .handle = handle_swaps,
};
