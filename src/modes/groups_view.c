#include "modes/groups_view.h"

#include <inttypes.h>

#include "core/text.h"
#include "ui/view/banner.h"

void groups_draw_board(Canvas *canvas, const Scene *scene, int smallest, int level)
{
    const Grid *grid = &scene->grid;
    CellSet group = {0};

    if (scene_plays(scene, EVENT_CLEARED))
        group = scene->event->cells;
    else if (scene->control && !scene->event)
        group = board_flood(&scene->state->board, scene->control->cursor);
    tiles_draw_board(canvas, scene, FACE_GEM, cells_count(&group) >= smallest ? &group : NULL);
    if (scene->tip) {
        Cell cell = move_cell(scene->tip->plan.moves[0]);

        tile_draw(canvas, grid_cell(grid, cell), FACE_GEM, board_at(&scene->state->board, cell),
                  TILE_LIT);
    }
    if (scene->control)
        tiles_draw_cursor(canvas, grid, scene->control->cursor);
    if (scene_plays(scene, EVENT_LEVEL))
        banner_draw_level(canvas, scene, "Level", level);
}

void groups_draw_figures(Panel *panel, const State *state, int level)
{
    panel_gap(panel);
    panel_figure(panel, "score", INK_PLAIN, "%" PRId64, state->score);
    panel_figure(panel, "level", INK_PLAIN, "%d", level);
}

void groups_handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    bool points =
        (gesture->kind == GESTURE_AIM || gesture->kind == GESTURE_PRESS) && gesture->is_on_board;

    (void)state;
    if (points)
        control->cursor = gesture->cell;
    if (points || gesture_is(gesture, ACTION_SELECT))
        plan_add(plan, move_at(VERB_OWN, control->cursor));
}

int groups_begin_preview(const Scene *scene, Message *message)
{
    Cell cell = scene->control->cursor;

    if (scene->tip) {
        cell = move_cell(scene->tip->plan.moves[0]);
        message_set(message, INK_ACCENT, "Tip: %d %d, ", cell.column + 1, cell.row + 1);
    }

    CellSet group = board_flood(&scene->state->board, cell);
    text_append(message->text, sizeof message->text, "group of %d: ", cells_count(&group));
    return cells_count(&group);
}

void groups_narrate_level(const Event *event, int level, Message *message)
{
    banner_narrate_level(event, "Level", level, message);
}

int groups_draw_legend(Canvas *canvas, int x, int y, const char *gems)
{
    tiles_draw_row(canvas, x, y, FACE_GEM, gems);
    return 2 + canvas_wrap(canvas, (Rect){x, y + 2, LEGEND_WIDTH, 2}, FAINT,
                           "The group under the cursor joins into one piece.");
}

Label groups_verdict(int level)
{
    Label verdict = {""};

    text_format(verdict.text, sizeof verdict.text, "reached level %d", level);
    return verdict;
}
