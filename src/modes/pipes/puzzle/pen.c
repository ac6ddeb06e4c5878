#include "modes/pipes/puzzle/pen.h"

#include <stdlib.h>

#include "modes/pipes/puzzle/edges.h"

static Move move_across(int verb, Cell cell, Direction side)
{
    Move move = move_at(verb, cell);

    move.direction = (uint8_t)side;
    return move;
}

/* Shut, then open, then neither. */
static Move next_mark(const State *state, Cell cell, Direction side)
{
    return move_across(PIPES_ERASE + (int)(edge_at(state, cell, side) + 1) % EDGE_KINDS, cell,
                       side);
}

/* Moves the cursor on, and draws if that changes anything. `state` follows the drawing. */
static void step_on(Control *control, State *state, Direction side, Plan *plan)
{
    Pen *pen = &control->pen;
    Cell from = control->cursor;
    State before = *state;

    if (!board_has(&state->board, cell_step(from, side)))
        return;
    control->cursor = cell_step(from, side);
    if (edge_draw(state, from, side) ||
        (same_position(&before, state) && memcmp(before.own, state->own, STATE_OWN_SIZE) == 0)) {
        pen->steps = 0;
        return;
    }
    plan_add(plan, move_across(PIPES_DRAW, from, side));
    pen->steps %= TRAIL_MAX;
    pen->trail[pen->steps++] = (uint8_t)side;
}

static void step_back(Control *control)
{
    Pen *pen = &control->pen;

    control->cursor = cell_step(control->cursor, direction_opposite(pen->trail[--pen->steps]));
}

/* A quick drag skips cells, so the pen walks to where the mouse is. */
static void drag_to(Control *control, State state, Cell goal, Plan *plan)
{
    const Pen *pen = &control->pen;

    while (!cell_equal(control->cursor, goal)) {
        int across = goal.column - control->cursor.column, down = goal.row - control->cursor.row;
        Direction side =
            abs(across) >= abs(down) ? (across < 0 ? LEFT : RIGHT) : (down < 0 ? UP : DOWN);

        if (pen->steps > 0 && pen->trail[pen->steps - 1] == direction_opposite(side)) {
            step_back(control);
            plan_add(plan, (Move){.verb = VERB_UNDO});
        } else if (plan->count > 0 && plan->moves[0].verb == VERB_UNDO) {
            return; /* `state` cannot follow an undo, so the rest is left to the next report */
        } else {
            step_on(control, &state, side, plan);
        }
    }
}

static PenResult handle_mouse(Control *control, const State *state, const Gesture *gesture,
                              Plan *plan)
{
    Pen *pen = &control->pen;
    bool is_at_side = gesture->is_on_board && gesture->side != DIRECTION_COUNT;

    if (gesture->kind == GESTURE_PRESS)
        *pen = (Pen){.use = gesture->item == NO_ITEM ? PEN_OUTSIDE : PEN_UP};
    if (pen->use < PEN_OUTSIDE)
        return PEN_PASSED;
    if (gesture->is_on_board && pen->use == PEN_OUTSIDE) {
        pen->use = gesture->kind == GESTURE_PRESS ? PEN_PRESSED : PEN_DRAGGED;
        control->cursor = gesture->cell;
    }

    /* A pointer that is only just over an edge has not crossed it. */
    bool strays =
        is_at_side && cell_equal(cell_step(gesture->cell, gesture->side), control->cursor);
    if (gesture->is_on_board && !strays && !cell_equal(gesture->cell, control->cursor)) {
        pen->use = PEN_DRAGGED;
        drag_to(control, *state, gesture->cell, plan);
    }
    if (gesture->kind != GESTURE_RELEASE)
        return PEN_TOOK;

    bool is_click = pen->use == PEN_PRESSED && gesture->is_on_board;
    *pen = (Pen){0};
    if (is_click && is_at_side && edge_is_free(&state->board, gesture->cell, gesture->side))
        plan_add(plan, next_mark(state, gesture->cell, gesture->side));
    return is_click && plan->count == 0 ? PEN_CLICKED : PEN_TOOK;
}

/* If nothing is drawn, the stage will move the cursor itself, so it is put back here. */
static void draw_by_key(Control *control, State state, Direction side, Plan *plan)
{
    Cell from = control->cursor;

    step_on(control, &state, side, plan);
    if (plan->count == 0)
        control->cursor = from;
}

PenResult pen_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    Pen *pen = &control->pen;
    Action action = gesture->action;
    PenUse use = pen->use;

    if (gesture->kind != GESTURE_ACTION && gesture->kind != GESTURE_AIM)
        return handle_mouse(control, state, gesture, plan);
    if (action_is_arrow(action) && use == PEN_MARKING) {
        plan_add(plan, next_mark(state, control->cursor, (Direction)action));
        *pen = (Pen){0};
    } else if (action_is_arrow(action) && (use == PEN_DOWN || gesture->is_shifted)) {
        draw_by_key(control, *state, (Direction)action, plan);
    } else if (action == ACTION_UNDO) {
        if (pen->steps > 0)
            step_back(control);
    } else if (action == ACTION_DRAW || action == ACTION_MARK) {
        PenUse wanted = action == ACTION_DRAW ? PEN_DOWN : PEN_MARKING;

        *pen = (Pen){.use = use == wanted ? PEN_UP : wanted};
    } else {
        /* Two digits jump without lifting the pen. Any other key lifts it. */
        *pen = (Pen){.use = use == PEN_DOWN && gesture->kind == GESTURE_AIM ? PEN_DOWN : PEN_UP};
        return action == ACTION_SELECT && use != PEN_UP ? PEN_TOOK : PEN_PASSED;
    }
    return PEN_TOOK;
}

static void put_mark(Canvas *canvas, int x, int y, Glyph glyph)
{
    Ink ground = canvas_ground_at(canvas, x, y);

    if (ground != INK_RAISED && ground != INK_PLAIN)
        ground = canvas->has_surfaces ? INK_SURFACE : INK_PLAIN;
    canvas_put(canvas, x, y, STYLE(INK_PLAIN, .ground = ground), glyph);
}

/* A thin line runs out through each open side, and a cross stands on each shut edge. */
static void draw_cell_marks(Canvas *canvas, const Scene *scene, Cell cell)
{
    static const Glyph joints[] = u" ╴╶─╵╯╰┴╷╮╭┬│┤├┼"; /* by open sides */
    const Grid *grid = &scene->grid;
    int x = grid_center_x(grid, cell.column), y = grid_center_y(grid, cell.row);
    unsigned open = edges_of(scene->state, cell, EDGE_OPEN);
    bool is_drawn = PIPES_PUZZLE(scene->state)->waiting & bits_of(cell);

    for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
        if (!edge_is_free(&scene->state->board, cell, side))
            continue;
        is_drawn |= open >> side & 1;
        if (edge_at(scene->state, cell, side) != EDGE_SHUT)
            continue;
        if (side == RIGHT)
            put_mark(canvas, x + grid->size.width / 2, y, u'×');
        else if (side == DOWN && grid->size.height > 1)
            put_mark(canvas, x, y + grid->size.height / 2, u'×');
        else if (side == DOWN)
            put_mark(canvas, x - 1, y, '_');
    }
    for (Direction side = LEFT; is_drawn && side < DIRECTION_COUNT; side++) {
        Cell step = cell_step((Cell){0, 0}, side);
        int length = (step.row ? grid->size.height : grid->size.width) / 2;

        for (int i = 1; open >> side & 1 && i <= length; i++)
            put_mark(canvas, x + i * step.column, y + i * step.row, step.row ? u'│' : u'─');
    }
    if (is_drawn && open)
        put_mark(canvas, x, y, joints[open]);
}

void pen_draw_marks(Canvas *canvas, const Scene *scene)
{
    FOR_EACH_CELL (cell, &scene->state->board)
        if (board_at(&scene->state->board, cell) == TILE_EMPTY)
            draw_cell_marks(canvas, scene, cell);
}
