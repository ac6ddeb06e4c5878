#include "modes/pipes/puzzle/tray.h"

#include "modes/pipes/view/cells.h"

enum { SHELF_LENGTH = 4, SLOT_WIDTH = 7, SLOT_HEIGHT = 4, STRIP_SLOT_WIDTH = 3 };

/* Each pipe lies where it would in a lattice, and so is found without a search. */
static const Tile order[PIPE_KINDS] = {
    6, 10, 4,  1, /* ┌ ┬ ┐ ─ */
    8, 3,  11, 2, /* ├ ┼ ┤ │ */
    5, 9,  7,     /* └ ┴ ┘ */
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

static Rect slot_of(Rect area, int index, bool is_strip)
{
    if (is_strip)
        return (Rect){area.x + index * STRIP_SLOT_WIDTH +
                          (area.width - PIPE_KINDS * STRIP_SLOT_WIDTH) / 2,
                      area.y, STRIP_SLOT_WIDTH, TRAY_STRIP_ROWS};
    return (Rect){area.x + index % SHELF_LENGTH * SLOT_WIDTH,
                  area.y + index / SHELF_LENGTH * SLOT_HEIGHT, SLOT_WIDTH, SLOT_HEIGHT};
}

void tray_draw(Panel *panel, const Scene *scene)
{
    Canvas *canvas = panel->canvas;
    const Tray *tray = &PIPES_PUZZLE(scene->state)->tray;
    Tile in_hand = scene->control ? tray_in_hand(tray, scene->control) : TILE_EMPTY;
    bool is_strip = panel->is_strip;
    Rect area = panel_take_rows(panel, is_strip ? TRAY_STRIP_ROWS : 3 * SLOT_HEIGHT - 1);

    for (int i = 0; i < PIPE_KINDS; i++) {
        Tile pipe = order[i];
        Rect slot = slot_of(area, i, is_strip);
        PipePlace place =
            pipe_place(slot.x + slot.width / 2, slot.y + !is_strip, is_strip ? 0 : 2, !is_strip,
                       !is_strip && pipe_has_body(scene->grid.size.height));

        if (tray->counts[pipe] == 0) {
            canvas_put(canvas, place.x, place.y, FAINT, u'·');
            continue;
        }
        pipe_draw(canvas, &place, pipe, pipe == in_hand ? PIPE_HELD : PIPE_DRY);
        if (pipe == in_hand)
            pipes_draw_brackets(canvas, &place, INK_ACCENT);
        if (tray->counts[pipe] > 1)
            canvas_print(canvas, is_strip ? place.x : place.x + 2, place.y + 1,
                         pipe == in_hand ? BOLD(INK_ACCENT) : PLAIN, is_strip ? "%d" : "×%d",
                         tray->counts[pipe]);
        canvas_add_button(canvas, slot, ACTION_NONE, pipe);
    }
}
