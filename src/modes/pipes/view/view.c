#include "ui/view/view.h"
#include "core/text.h"
#include "modes/pipes/view/board.h"
#include "modes/pipes/view/cells.h"
#include "modes/pipes/view/controls.h"
#include "modes/pipes/view/legend.h"
#include "modes/pipes/view/panel.h"
#include "modes/pipes/view/water.h"
#include "ui/view/frame.h"

static const Hint keys[] = {{ACTION_SELECT, "place"}, {ACTION_SPECIAL, "discard"}};

static void draw_board(Canvas *canvas, const Scene *scene)
{
    pipes_draw_board(canvas, scene, &(PipesLooks){.in_hand = PIPES(scene->state)->queue[0]});
}

static void preview(const Scene *scene, Message *message)
{
    const Board *board = &scene->state->board;
    const Move *tip = scene->tip ? &scene->tip->plan.moves[0] : NULL;

    if (tip && tip->verb == PIPES_PLACE)
        message_set(message, INK_GOOD, "Tip: place it at %d %d", tip->column + 1, tip->row + 1);
    else if (tip)
        message_set(message, INK_GOOD, "Tip: discard this pipe");
    else if (pipes_is_shut(board))
        message_set(message, INK_BAD, "The pipe at 1 1 shuts the water out");
    else if (board_count_empty(board) == 1)
        message_set(message, INK_FAINT, "The last pipe lets the water in");
    else if (scene->moves == 0)
        message_set(message, INK_FAINT, "Water will enter at 1 1, from the left");
}

static int64_t best_possible(const State *state)
{
    return PIPES_WET_SCORE * state->board.columns * state->board.rows -
           PIPES_DISCARD_COST * PIPES(state)->discards;
}

static Label verdict(const State *state)
{
    return label_of("%d of %d wet", PIPES(state)->wet, state->board.columns * state->board.rows);
}

const View pipes_view = {
    .goal = "Fill the board so that the water reaches every pipe.",
    .rules = "Fill the board so that the water reaches every pipe.\n\n"
             "Place the pipe in hand on any empty cell, or discard it. Pipes do not "
             "rotate, and once placed they stay.\n\n"
             "When the board is full, water enters at the top left and passes wherever two "
             "openings meet. Loops are fine, and open ends cost nothing.\n\n"
             "Each wet pipe scores 100 and each discard costs 30.",
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .sizes = pipes_sizes,
    .size_count = PIPES_SIZE_COUNT,
    .strip_rows = 1,
    .draw_frame = frame_draw_numbered,
    .draw_board = draw_board,
    .draw_panel = pipes_draw_panel,
    .draw_icon = pipes_draw_icon,
    .draw_legend = pipes_draw_legend,
    .handle = pipes_handle,
    .preview = preview,
    .narrate = pipes_narrate_flood,
    .timing = pipes_flood_timing,
    .best_possible = best_possible,
    .verdict = verdict,
};
