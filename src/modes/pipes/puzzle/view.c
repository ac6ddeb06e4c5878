#include "ui/view/view.h"
#include "core/text.h"
#include "modes/pipes/puzzle/deduce.h"
#include "modes/pipes/puzzle/tray.h"
#include "modes/pipes/view/board.h"
#include "modes/pipes/view/cells.h"
#include "modes/pipes/view/legend.h"

static const Hint keys[] = {
    {ACTION_SELECT, "lay/lift"}, {ACTION_SPECIAL, "shape"}, {ACTION_REVERSE, "last shape"}};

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
    const PipesPuzzle *puzzle = PIPES_PUZZLE(scene->state);
    Tile in_hand = scene->control ? tray_in_hand(&puzzle->tray, scene->control) : TILE_EMPTY;

    pipes_draw_board(canvas, scene, &(PipesLooks){puzzle->fixed, .in_hand = in_hand});
    draw_leaks(canvas, scene);
}

/* A pipe that is lifted comes into the hand. */
static void lay_or_lift(Control *control, const State *state, Plan *plan)
{
    const PipesPuzzle *puzzle = PIPES_PUZZLE(state);
    Tile there = board_at(&state->board, control->cursor);

    if (there == TILE_EMPTY) {
        plan_add(plan, pipes_put(control->cursor, tray_in_hand(&puzzle->tray, control)));
        return;
    }
    if (!cells_have(&puzzle->fixed, control->cursor))
        control->in_hand = there;
    plan_add(plan, move_at(PIPES_LIFT, control->cursor));
}

/* A pipe is carried from the tray or from its cell, and dropped on another that is empty. */
static void handle_mouse(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    bool is_empty = gesture->is_on_board && board_at(&state->board, gesture->cell) == TILE_EMPTY;

    if (gesture->kind == GESTURE_PRESS && gesture->is_on_board) {
        control->cursor = gesture->cell;
        control->is_dragging = false;
        control->is_picked = !is_empty && !cells_have(&PIPES_PUZZLE(state)->fixed, gesture->cell);
        lay_or_lift(control, state, plan);
    } else if (gesture->kind == GESTURE_PRESS) {
        control->is_picked = false;
        control->is_dragging = gesture->item > TILE_EMPTY && gesture->item <= PIPE_KINDS;
        if (control->is_dragging)
            control->in_hand = (Tile)gesture->item;
    } else {
        /* A pipe that was lifted by a click must not fall back when the button comes up. */
        control->is_dragging |= control->is_picked && !cell_equal(gesture->cell, control->cursor);
        if (control->is_dragging && gesture->is_on_board)
            control->cursor = gesture->cell;
        if (gesture->kind == GESTURE_RELEASE && control->is_dragging && is_empty)
            lay_or_lift(control, state, plan);
        control->is_picked &= gesture->kind != GESTURE_RELEASE;
    }
}

static void handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    const Tray *tray = &PIPES_PUZZLE(state)->tray;

    if (gesture->kind == GESTURE_AIM)
        control->cursor = gesture->cell;
    else if (gesture->kind != GESTURE_ACTION)
        handle_mouse(control, state, gesture, plan);
    else if (gesture->action == ACTION_SELECT)
        lay_or_lift(control, state, plan);
    else if (gesture->action == ACTION_SPECIAL || gesture->action == ACTION_REVERSE)
        control->in_hand = tray_next(tray, tray_in_hand(tray, control),
                                     gesture->action == ACTION_SPECIAL ? 1 : -1);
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
    Cell leak;

    if (tip)
        message_set(message, INK_GOOD, "Tip, %d %d: %s", tip->column + 1, tip->row + 1,
                    tip->verb == PIPES_PUT ? reason_for(scene->state, *tip)
                                           : "lift this wrong pipe");
    else if (pipes_is_shut(board))
        message_set(message, INK_BAD, "The pipe at 1 1 shuts the water out");
    else if (pipes_find_leak(board, &leak))
        message_set(message, INK_BAD, "The pipe at %d %d leaks", leak.column + 1, leak.row + 1);
    else if (board_count_empty(board) == 0)
        message_set(message, INK_BAD, "Some pipes are cut off from the water");
    else if (scene->moves == 0)
        message_set(message, INK_FAINT, "Lay the whole tray, and leave no leak");
}

static Label verdict(const State *state)
{
    Label verdict = {""};

    text_format(verdict.text, sizeof verdict.text, "%d pipes wet", pipes_flow(&state->board).count);
    return verdict;
}

const View pipes_puzzle_view = {
    .goal = "Lay the whole tray, so that every pipe is wet and none leaks.",
    .rules = "Lay the whole tray, so that every pipe is wet and none leaks.\n\n"
             "Water enters at the top left. Every other opening must meet an opening, never a "
             "wall or a rock.\n\n"
             "Step through the tray, or click it, to take a pipe in hand, and lay it on any empty "
             "cell. Pipes do not rotate. Yours can be lifted again; the darker ones are fixed.\n\n"
             "A puzzle of the game's own has one solution and needs no guess. Look for a cell that "
             "only one pipe "
             "fits, or a pipe that fits only one cell. A tip gives the next pipe and the reason.",
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .draw_board = draw_board,
    .draw_panel = tray_draw,
    .draw_legend = pipes_draw_puzzle_legend,
    .handle = handle,
    .preview = preview,
    .verdict = verdict,
};
