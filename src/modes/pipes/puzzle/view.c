#include "ui/view/view.h"
#include "core/text.h"
#include "modes/pipes/puzzle/deduce.h"
#include "modes/pipes/puzzle/pen.h"
#include "modes/pipes/puzzle/tray.h"
#include "modes/pipes/view/board.h"
#include "modes/pipes/view/cells.h"
#include "modes/pipes/view/legend.h"

/* A puzzle with no more pipes than this is among the first, and says how to draw. */
enum { BEGINNERS_TRAY = 5 };

static const Hint keys[] = {{ACTION_SELECT, "lay/lift"},
                            {ACTION_SPECIAL, "shape"},
                            {ACTION_DRAW, "draw"},
                            {ACTION_MARK, "mark"}};

static const Move *tip_of(const Scene *scene)
{
    return scene->tip ? &scene->tip->plan.moves[0] : NULL;
}

/* A fixed pipe leaks too, if the player's pipe beside it is closed to it. */
static void draw_leaks(Canvas *canvas, const Scene *scene)
{
    const Board *board = &scene->state->board;

    FOR_EACH_CELL (cell, board) {
        PipePlace place = pipes_place_in_cell(&scene->grid, cell);

        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            if (pipes_leaks(board, cell, side))
                pipe_draw_leak(canvas, &place, side);
    }
}

static void draw_board(Canvas *canvas, const Scene *scene)
{
    const Control *control = scene->control;
    PipesLooks looks = {.fixed = PIPES_PUZZLE(scene->state)->fixed,
                        .draw_on_cells = pen_draw_marks};

    if (control && control->pen.use == PEN_UP)
        looks.in_hand = tray_in_hand(scene->state, control);
    if (control && (control->pen.use == PEN_DOWN || control->pen.use == PEN_DRAGGED))
        looks.cursor = SIGN_PICKED;
    pipes_draw_board(canvas, scene, &looks);
    draw_leaks(canvas, scene);
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    tray_draw(panel, scene);
    if (scene->control && scene->setup->supply.count <= BEGINNERS_TRAY)
        panel_words(panel, INK_PLAIN, "Draw pipe with the mouse, or press %s and use the arrows.",
                    keymap_label(panel->canvas->keys, ACTION_DRAW).text);
}

/* A pipe that is lifted comes into the hand. */
static void lay_or_lift(Control *control, const State *state, Plan *plan)
{
    Tile there = board_at(&state->board, control->cursor);
    Tile in_hand = tray_in_hand(state, control);

    if (there != TILE_EMPTY)
        plan_add(plan, move_at(PIPES_LIFT, control->cursor));
    else if (in_hand != TILE_EMPTY)
        plan_add(plan, pipes_put(control->cursor, in_hand));
    if (!cells_have(&PIPES_PUZZLE(state)->fixed, control->cursor))
        control->in_hand = there;
}

/* The mouse cannot hover, so a first click on a cell that offers several pipes only shows them. */
static void click_cell(Control *control, const State *state, Plan *plan)
{
    Tile first = tray_in_hand(state, control);

    if (control->insists || !control->has_jumped ||
        board_at(&state->board, control->cursor) != TILE_EMPTY ||
        tray_next(state, control->cursor, first, 1) == first)
        lay_or_lift(control, state, plan);
}

/* A pipe of the tray is clicked into the hand, or dragged to an empty cell. */
static void handle_mouse(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    if (gesture->kind == GESTURE_PRESS) {
        control->is_dragging = gesture->item > TILE_EMPTY && gesture->item <= PIPE_KINDS;
        control->insists = control->is_dragging;
        control->in_hand = control->is_dragging ? (Tile)gesture->item : TILE_EMPTY;
    } else if (gesture->is_on_board && control->is_dragging) {
        control->cursor = gesture->cell;
        if (gesture->kind == GESTURE_RELEASE &&
            board_at(&state->board, gesture->cell) == TILE_EMPTY)
            lay_or_lift(control, state, plan);
    }
}

static void handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    if (gesture->kind == GESTURE_PRESS)
        control->has_jumped = !cell_equal(gesture->cell, control->cursor);

    PenResult result = pen_handle(control, state, gesture, plan);
    if (result == PEN_CLICKED) {
        click_cell(control, state, plan);
    } else if (result == PEN_PASSED) {
        if (gesture->kind == GESTURE_AIM)
            control->cursor = gesture->cell;
        else if (gesture->kind != GESTURE_ACTION)
            handle_mouse(control, state, gesture, plan);
        else if (gesture->action == ACTION_SELECT)
            lay_or_lift(control, state, plan);
        else if (gesture->action == ACTION_SPECIAL || gesture->action == ACTION_REVERSE)
            control->in_hand = tray_next(state, control->cursor, tray_in_hand(state, control),
                                         gesture->action == ACTION_SPECIAL ? 1 : -1);
    }
    if (plan->count > 0 || gesture->kind == GESTURE_AIM ||
        (gesture->kind == GESTURE_ACTION && gesture->action != ACTION_TIP))
        control->insists = false;
}

/* A tip says how its pipe could have been found, in words that fit the smallest window. */
static const char *reason_for(const State *state, Move put)
{
    static const char *const reasons[TECHNIQUE_COUNT] = {
        [BY_NEIGHBOURS] = "no other shape fits",   [BY_TRAY] = "no other in the tray fits",
        [BY_PLACE] = "too few other cells fit it", [BY_SIDES] = "the gaps nearby force it",
        [BY_ISLANDS] = "else some pipes stay dry", [BY_COUNTING] = "count who needs each shape",
    };
    Choices choices = choices_begin(&state->board, &PIPES_PUZZLE(state)->tray);
    Deduction step = {0};

    return deduce_next(&choices, FULL_ABILITY, move_cell(put), &(Budget){0}, &step)
               ? reasons[step.technique]
               : "this pipe goes there";
}

static void preview(const Scene *scene, Message *message)
{
    const Board *board = &scene->state->board;
    const Move *tip = tip_of(scene);
    const Control *control = scene->control;
    Bits waiting = PIPES_PUZZLE(scene->state)->waiting;
    Cell leak;

    if (control->pen.use == PEN_MARKING)
        message_set(message, INK_ACCENT, "Mark which side? Press its arrow");
    else if (tip)
        message_set(message, INK_GOOD, "Tip, %d %d: %s", tip->column + 1, tip->row + 1,
                    tip->verb == PIPES_PUT ? reason_for(scene->state, *tip)
                                           : "lift this wrong pipe");
    else if (pipes_is_shut(board))
        message_set(message, INK_BAD, "The pipe at 1 1 shuts the water out");
    else if (pipes_find_leak(board, &leak))
        message_set(message, INK_BAD, "The pipe at %d %d leaks", leak.column + 1, leak.row + 1);
    else if (board_count_empty(board) == 0)
        message_set(message, INK_BAD, "Some pipes are cut off from the water");
    else if (control->pen.use == PEN_DOWN)
        message_set(message, INK_ACCENT, "Drawing: the arrows run pipe");
    else if (waiting && control->pen.use == PEN_UP)
        message_set(message, INK_PLAIN, "The tray lacks the shape drawn at %d %d",
                    bits_cell(waiting).column + 1, bits_cell(waiting).row + 1);
    else if (tray_in_hand(scene->state, control) == TILE_EMPTY && control->pen.use == PEN_UP)
        message_set(message, INK_BAD, "No pipe of the tray fits here");
    else if (scene->moves == 0)
        message_set(message, INK_FAINT, "Drag from cell to cell to draw pipe");
}

static Label verdict(const State *state)
{
    return label_of("%d pipes wet", pipes_flow(&state->board).count);
}

#define PIPE INK_WATER
static const Ink miniature_inks[] = {INK_FRAME, PIPE, PIPE, PIPE, PIPE, PIPE,    PIPE,
                                     PIPE,      PIPE, PIPE, PIPE, PIPE, INK_ROCK};

const View pipes_puzzle_view = {
    .miniature = {u"·─│┼┐└┌┘├┴┬┤█", miniature_inks},
    .goal = "Lay the whole tray, so that every pipe is wet and none leaks.",
    .rules =
        "Lay the whole tray, so that every pipe is wet and none leaks.\n\n"
        "Water enters at the top left. Every other opening must meet an opening, never a "
        "wall or a rock.\n\n"
        "Drag from cell to cell to draw pipe, or lay the shape that a cell offers. Yours can be "
        "lifted again at no cost; the darker ones are fixed.\n\n"
        "Click between two empty cells to mark the edge shut (×), and again to mark it open. A "
        "cell offers only shapes that fit.\n\n"
        "Look for a cell that only one pipe fits, or a pipe that fits only one cell.",
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_legend = pipes_draw_puzzle_legend,
    .handle = handle,
    .preview = preview,
    .verdict = verdict,
};
