#include "modes/pipes/puzzle/tray.h"

#include <string.h>

#include "modes/pipes/puzzle/edges.h"
#include "modes/pipes/view/art.h"

enum { SHELF_LENGTH = 4, SHELF_ROWS = 5, SMALL_SLOT_WIDTH = 3 };

/* Straight pipes, bends, tees and the cross. */
static const Tile order[PIPE_KINDS] = {
    1, 2,         /* ─ │ */
    6, 4,  5,  7, /* ┌ ┐ └ ┘ */
    8, 11, 10, 9, /* ├ ┤ ┬ ┴ */
    3,            /* ┼ */
};

bool tray_offers(const State *state, Cell cell, Tile pipe)
{
    return PIPES_PUZZLE(state)->tray.counts[pipe] > 0 &&
           (board_at(&state->board, cell) != TILE_EMPTY || edges_fit(state, cell, pipe));
}

Tile tray_next(const State *state, Cell cell, Tile pipe, int step)
{
    int from = PIPE_KINDS - 1;

    while (from > 0 && pipe != TILE_EMPTY && order[from] != pipe)
        from--;
    for (int i = 1; i <= PIPE_KINDS; i++) {
        Tile next = order[wrap_int(from + i * step, PIPE_KINDS)];

        if (tray_offers(state, cell, next))
            return next;
    }
    return TILE_EMPTY;
}

Tile tray_in_hand(const State *state, const Control *control)
{
    bool is_kept = control->insists ? PIPES_PUZZLE(state)->tray.counts[control->in_hand] > 0
                                    : tray_offers(state, control->cursor, control->in_hand);

    return is_kept ? control->in_hand : tray_next(state, control->cursor, TILE_EMPTY, 1);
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

static void draw_offers(Panel *panel, const State *state, const Control *control)
{
    Rect row = panel_take_rows(panel, 1);
    int x = canvas_text(panel->canvas, row.x, row.y, FAINT, "fits") + 1;

    for (int i = 0; i < PIPE_KINDS; i++) {
        PipePlace place = pipe_place(x + 1, row.y, 0, 0, GIRTH_BARE);

        if (!tray_offers(state, control->cursor, order[i]))
            continue;
        draw_slot(panel->canvas, &place, order[i], 1,
                  order[i] == tray_in_hand(state, control) ? PIPE_HELD : PIPE_DRY);
        canvas_add_button(panel->canvas, (Rect){x, row.y, 2, 1}, ACTION_NONE, order[i]);
        x += 2;
    }
}

/*
 * A kind of pipe that has run out keeps its place. Highlighting the large pipes at each cursor move
 * would send too many bytes, so a line below them lists the shapes that fit.
 */
void tray_draw(Panel *panel, const Scene *scene)
{
    const Tray *tray = &PIPES_PUZZLE(scene->state)->tray;
    const Supply *supply = &scene->setup->supply;
    const Control *control = scene->control;
    Tile kinds[PIPE_KINDS] = {0};
    int count = 0;

    for (int i = 0; i < PIPE_KINDS; i++)
        if (memchr(supply->tiles, order[i], (size_t)supply->count))
            kinds[count++] = order[i];

    int shelves = (count + SHELF_LENGTH - 1) / SHELF_LENGTH;
    bool is_small = panel->is_strip || panel_rows_left(panel) < shelves * SHELF_ROWS + 2;
    Tile lit = control && (is_small || control->insists) ? tray_in_hand(scene->state, control)
                                                         : TILE_EMPTY;

    panel_heading(panel, "tray");
    for (int i = 0; i < count; i++) {
        Tile pipe = kinds[i];
        PipePlace place = is_small ? take_small_slot(panel, pipe) : take_slot(panel, pipe, i);

        place.is_fixed = is_small && control && !tray_offers(scene->state, control->cursor, pipe);
        draw_slot(panel->canvas, &place, pipe, tray->counts[pipe],
                  tray->counts[pipe] == 0 ? PIPE_SPENT
                  : pipe == lit           ? PIPE_HELD
                                          : PIPE_DRY);
    }
    if (panel_rows_left(panel) > 1)
        panel_gap(panel);
    if (!is_small && control && board_at(&scene->state->board, control->cursor) == TILE_EMPTY)
        draw_offers(panel, scene->state, control);
    else
        panel_take_rows(panel, 1);
    panel_gap(panel);
}
