#include "modes/pipes/puzzle/tray.h"

#include <string.h>

#include "modes/pipes/view/art.h"

enum { SHELF_LENGTH = 4, SHELF_ROWS = 5, SMALL_SLOT_WIDTH = 3 };

/* Straight pipes, bends, tees and the cross. */
static const Tile order[PIPE_KINDS] = {
    1, 2,         /* ─ │ */
    6, 4, 5, 7,   /* ┌ ┐ └ ┘ */
    8, 11, 10, 9, /* ├ ┤ ┬ ┴ */
    3,            /* ┼ */
};

Tile tray_next(const Tray *tray, Tile pipe, int step)
{
    int from = PIPE_KINDS - 1;

    while (from > 0 && pipe != TILE_EMPTY && order[from] != pipe)
        from--;
    for (int i = 1; i <= PIPE_KINDS; i++) {
        Tile next = order[wrap_int(from + i * step, PIPE_KINDS)];

        if (tray->counts[next] > 0)
            return next;
    }
    return TILE_EMPTY;
}

Tile tray_in_hand(const Tray *tray, const Control *control)
{
    return tray->counts[control->in_hand] > 0 ? control->in_hand
                                              : tray_next(tray, control->in_hand, 1);
}

/* Both return the pipe's place, and add its button. */
static PipePlace take_small_slot(Panel *panel, Tile pipe)
{
    if (panel->x + SMALL_SLOT_WIDTH > panel->area.x + panel->area.width)
        panel_take_rows(panel, 0);
    canvas_add_button(panel->canvas, (Rect){panel->x, panel->y, SMALL_SLOT_WIDTH, 1}, ACTION_NONE,
                      pipe);
    panel->x += SMALL_SLOT_WIDTH;
    return pipe_place(panel->x - SMALL_SLOT_WIDTH, panel->y, 0, 0, GIRTH_BARE);
}

static PipePlace take_slot(Panel *panel, Tile pipe, int index)
{
    int width = panel->area.width / SHELF_LENGTH, across = (width - 3) / 2;

    if (index % SHELF_LENGTH == 0)
        panel_take_rows(panel, SHELF_ROWS);

    Rect slot = {panel->x + index % SHELF_LENGTH * width, panel->y - SHELF_ROWS, width, SHELF_ROWS};
    canvas_add_button(panel->canvas, slot, ACTION_NONE, pipe);
    return pipe_place(slot.x + across, slot.y + 2, across, 2, GIRTH_USUAL);
}

static void draw_slot(Canvas *canvas, const PipePlace *place, Tile pipe, int count, PipeLook look)
{
    bool is_small = place->girth == GIRTH_BARE;

    pipe_draw(canvas, place, pipe, look);
    if (look == PIPE_HELD && (is_small || !canvas->has_color))
        canvas_restyle(canvas, place->x, place->y, STYLE(INK_DARK, .ground = INK_ACCENT));
    if (count > 1 && is_small)
        canvas_print(canvas, place->x + 1, place->y, FAINT, "%d", count);
    else if (count > 1)
        canvas_print(canvas, place->x - 1, place->y + 2, FAINT, "×%d", count);
}

/* A kind of pipe that has run out keeps its place. */
void tray_draw(Panel *panel, const Scene *scene)
{
    const Tray *tray = &PIPES_PUZZLE(scene->state)->tray;
    const Supply *supply = &scene->setup->supply;
    Tile in_hand = scene->control ? tray_in_hand(tray, scene->control) : TILE_EMPTY;
    Tile kinds[PIPE_KINDS];
    int count = 0;

    for (int i = 0; i < PIPE_KINDS; i++)
        if (memchr(supply->tiles, order[i], (size_t)supply->count))
            kinds[count++] = order[i];
    panel_heading(panel, "tray");

    int shelves = (count + SHELF_LENGTH - 1) / SHELF_LENGTH;
    bool is_small = panel->is_strip || panel_rows_left(panel) < shelves * SHELF_ROWS;
    for (int i = 0; i < count; i++) {
        Tile pipe = kinds[i];
        PipePlace place = is_small ? take_small_slot(panel, pipe) : take_slot(panel, pipe, i);

        draw_slot(panel->canvas, &place, pipe, tray->counts[pipe],
                  tray->counts[pipe] == 0 ? PIPE_SPENT : pipe == in_hand ? PIPE_HELD : PIPE_DRY);
    }
    panel_take_rows(panel, 1);
}
