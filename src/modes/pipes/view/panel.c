#include "modes/pipes/view/panel.h"

#include "modes/pipes/view/art.h"
#include "modes/pipes/view/water.h"

static void draw_queue_in_line(Panel *panel, const Tile queue[PIPES_QUEUE])
{
    enum { SLOT = 3 };

    canvas_add_button(panel->canvas, (Rect){panel->x, panel->y, SLOT, 1}, ACTION_NONE,
                      IN_HAND_ITEM);
    for (int i = 0; i < PIPES_QUEUE && panel_rows_left(panel) > 0; i++) {
        PipePlace place = pipe_place(panel->x + 1 + i * SLOT, panel->y, i == 0, 0, GIRTH_BARE);

        pipe_draw(panel->canvas, &place, queue[i], i == 0 ? PIPE_HELD : PIPE_DRY);
    }
    panel->x += PIPES_QUEUE * SLOT + 1;
}

void pipes_draw_queue(Panel *panel, const Tile queue[PIPES_QUEUE])
{
    enum { SLOT = 7 };
    Canvas *canvas = panel->canvas;
    int size = panel->is_large ? 2 : 1;

    if (panel->is_strip) {
        draw_queue_in_line(panel, queue);
        return;
    }

    Rect area = panel_take_rows(panel, 3 + 2 * size);
    int y = area.y + 2 + size;
    int next_x = area.x + area.width - (PIPES_QUEUE - 1) * SLOT + 2;
    PipePlace place = pipe_place(area.x + 2 * size + 1, y, 2 * size + 1, 2 * size, (Girth)size);

    canvas_text(canvas, area.x, area.y, FAINT, "now");
    canvas_text(canvas, next_x, area.y, FAINT, "next");
    canvas_add_button(canvas, (Rect){area.x, area.y, next_x - area.x - 1, area.height}, ACTION_NONE,
                      IN_HAND_ITEM);
    pipe_draw(canvas, &place, queue[0], PIPE_HELD);
    for (int i = 1; i < PIPES_QUEUE; i++) {
        place = pipe_place(next_x + (i - 1) * SLOT + 2, y, 2, 2, GIRTH_USUAL);
        pipe_draw(canvas, &place, queue[i], PIPE_DRY);
    }
    panel_gap(panel);
}

/* Until the water runs, the score is what the joined pipes would earn. */
void pipes_draw_panel(Panel *panel, const Scene *scene)
{
    const Board *board = &scene->state->board;
    const Pipes *pipes = PIPES(scene->state);
    bool has_run = scene->state->status != STATUS_PLAYING;
    int reached = has_run ? pipes_count_wet(scene) : pipes_flow(board).count;

    pipes_draw_queue(panel, pipes->queue);
    panel_headline(panel, "score", INK_PLAIN,
                   max_int(0, reached * PIPES_WET_SCORE - pipes->discards * PIPES_DISCARD_COST), 0);
    panel_gap(panel);
    panel_meter(panel, has_run ? "wet" : "joined", INK_WATER, reached,
                board->columns * board->rows);
    panel_figure(panel, "discards", INK_PLAIN, "%d", pipes->discards);
}
