#include "modes/pipes/view/panel.h"

#include "modes/pipes/view/art.h"
#include "modes/pipes/view/water.h"

static void draw_queue(Panel *panel, const Tile queue[PIPES_QUEUE], bool has_body)
{
    enum { NOW_WIDTH = 9, SLOT = 7 };
    Canvas *canvas = panel->canvas;
    Rect area = panel_take_rows(panel, 5);
    Rect now = {area.x, area.y, NOW_WIDTH, area.height};

    canvas_box(canvas, now, STYLE(INK_ACCENT));
    canvas_center(canvas, now, now.y, STYLE(INK_ACCENT), " now ");
    canvas_add_button(canvas, now, ACTION_NONE, IN_HAND_ITEM);
    canvas_text(canvas, area.x + NOW_WIDTH + 1, area.y, FAINT, "then");
    for (int i = 0; i < PIPES_QUEUE; i++) {
        int x = area.x + NOW_WIDTH / 2 + i * SLOT + (i > 0);
        PipePlace place = pipe_place(x, area.y + 2, 2, 1, has_body);

        pipe_draw(canvas, &place, queue[i], i == 0 ? PIPE_HELD : PIPE_DRY);
    }
}

static void draw_queue_in_line(Panel *panel, const Tile queue[PIPES_QUEUE])
{
    Canvas *canvas = panel->canvas;
    int x = canvas_text(canvas, panel->x, panel->y, STYLE(INK_ACCENT), "[   ]");

    canvas_add_button(canvas, (Rect){panel->x, panel->y, x - panel->x, 1}, ACTION_NONE,
                      IN_HAND_ITEM);
    for (int i = 0; i < PIPES_QUEUE; i++) {
        PipePlace place = pipe_place(i ? x - 1 + 2 * i : x - 3, panel->y, i == 0, 0, false);

        pipe_draw(canvas, &place, queue[i], i == 0 ? PIPE_HELD : PIPE_DRY);
    }
    panel->x = x + 2 * PIPES_QUEUE;
}

void pipes_draw_queue(Panel *panel, const Scene *scene, const Tile queue[PIPES_QUEUE])
{
    if (panel->is_strip)
        draw_queue_in_line(panel, queue);
    else
        draw_queue(panel, queue, pipe_has_body(scene->grid.size.height));
}

void pipes_draw_panel(Panel *panel, const Scene *scene)
{
    const Board *board = &scene->state->board;
    const Pipes *pipes = PIPES(scene->state);
    int all = board->columns * board->rows;
    bool has_run = scene->state->status != STATUS_PLAYING;
    int reached = has_run ? pipes_count_wet(scene) : pipes_flow(board).count;

    pipes_draw_queue(panel, scene, pipes->queue);
    panel_gap(panel);
    panel_meter(panel, has_run ? "wet" : "joined", INK_WATER, reached, all);
    panel_gap(panel);
    if (has_run)
        panel_figure(panel, "score", INK_PLAIN, "%d",
                     max_int(0, reached * PIPES_WET_SCORE - pipes->discards * PIPES_DISCARD_COST));
    if (pipes->discards > 0 && !panel->is_strip)
        panel_figure(panel, "discards", INK_PLAIN, "%d  (-%d)", pipes->discards,
                     pipes->discards * PIPES_DISCARD_COST);
    else
        panel_figure(panel, "discards", INK_PLAIN, "%d", pipes->discards);
}
