#include "modes/groups_view.h"

#include "core/text.h"
#include "ui/view/banner.h"

static CellSet group_at(const Board *board, Cell cell)
{
    if (board_at(board, cell) == TILE_EMPTY)
        return (CellSet){0};
    return board_flood(board, cell);
}

static int size_at(const Board *board, Cell cell)
{
    CellSet group = group_at(board, cell);

    return cells_count(&group);
}

TileLooks groups_looks(const Scene *scene, int smallest)
{
    const Board *board = &scene->state->board;
    bool is_choosing = groups_size_in_hand(scene) > 0;
    TileLooks looks = {.face = FACE_GEM};

    FOR_EACH_CELL (cell, board) {
        if (cells_have(&looks.joined, cell))
            continue;

        CellSet group = group_at(board, cell);
        if (cells_count(&group) < smallest)
            continue;
        looks.joined = cells_union(&looks.joined, &group);
        if (is_choosing && cells_have(&group, scene->control->cursor))
            looks.chosen = group;
    }
    if (scene->tip) {
        cells_add(&looks.marked, move_cell(scene->tip->plan.moves[0]));
        looks.advised = group_at(board, move_cell(scene->tip->plan.moves[0]));
    }
    return looks;
}

void groups_draw_looks(Canvas *canvas, const Scene *scene, const TileLooks *looks, int level)
{
    tiles_draw_board(canvas, scene, looks);
    if (scene_plays(scene, EVENT_LEVEL))
        banner_draw_level(canvas, scene, "Level", level);
}

void groups_draw_board(Canvas *canvas, const Scene *scene, int smallest, int level)
{
    TileLooks looks = groups_looks(scene, smallest);

    groups_draw_looks(canvas, scene, &looks, level);
}

void groups_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    bool points =
        (gesture->kind == GESTURE_AIM || gesture->kind == GESTURE_PRESS) && gesture->is_on_board;

    (void)state;
    if (points)
        control->cursor = gesture->cell;
    if (points || (gesture->kind == GESTURE_ACTION && action_is_arrow(gesture->action)))
        control->has_jumped = points;
    if (points || gesture_is(gesture, ACTION_SELECT))
        plan_add(plan, move_at(VERB_OWN, control->cursor));
}

int groups_size_in_hand(const Scene *scene)
{
    if (!scene->control || scene->control->has_jumped || scene->event)
        return 0;
    return size_at(&scene->state->board, scene->control->cursor);
}

void groups_preview_tip(const Scene *scene, Message *message)
{
    Cell cell = move_cell(scene->tip->plan.moves[0]);
    int size = size_at(&scene->state->board, cell);

    if (size > 1)
        message_set(message, INK_GOOD, "Tip: clear these %d", size);
    else
        message_set(message, INK_GOOD, "Tip: clear this one");
    text_append(message->text, sizeof message->text, ", at %d %d", cell.column + 1, cell.row + 1);
}

int groups_draw_legend(Canvas *canvas, int x, int y, const char *gems, const char *words)
{
    tiles_draw_row(canvas, x, y, FACE_GEM, gems);
    return 2 + canvas_wrap(canvas, (Rect){x, y + 2, LEGEND_WIDTH, 2}, FAINT, words);
}

Label groups_verdict(int level)
{
    return label_of("reached level %d", level);
}
