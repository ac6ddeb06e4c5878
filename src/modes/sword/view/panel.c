#include "modes/sword/view/panel.h"

#include <inttypes.h>

#include "modes/sword/climb/rules.h"
#include "modes/sword/view/blocks.h"
#include "modes/sword/view/effects.h"
#include "modes/sword/view/forecast.h"
#include "modes/sword/view/roster.h"

enum {
    LOW_LIFE = 3,
    PIECE_COLUMNS = 3,
    PIECE_ROWS = 3,
    PIECE_PITCH = 8,
    FIGURE_INDENT = 10,
    ROSTER_ROWS = 13,
    CLOSING_ROWS = 4, /* a rule, the wave, the score and the stage's best */
    BOON_ROWS = 4,    /* which the stage needs for a climb's boons */
};

typedef struct {
    int scale; /* columns to a block */
    int pitch; /* columns from one piece to the next */
} Spacing;

static void draw_next(Canvas *canvas, int x, int y, const State *state, int scale)
{
    for (int i = 0; i < SWORD_PREVIEWS; i++) {
        Piece piece = sword_piece(state, SWORD(state)->next[i]);

        piece_draw_small(canvas, x + PIECE_PITCH * scale / 2 * i, y, &piece, scale);
    }
}

/* The label is lit while a swap is allowed, and a click on it or on the piece makes one. */
static void draw_hold(Canvas *canvas, Rect label, Rect slot, const State *state)
{
    canvas_text(canvas, label.x, label.y, sword_can_swap(state) ? STYLE(INK_ACCENT) : FAINT,
                "hold");
    if (SWORD(state)->put_aside == TILE_EMPTY) {
        canvas_fill(canvas, (Rect){slot.x, slot.y, slot.width, 2}, FAINT, u'·');
    } else {
        Piece piece = sword_piece(state, SWORD(state)->put_aside);

        piece_draw_small(canvas, slot.x, slot.y, &piece, slot.width / PIECE_COLUMNS);
    }
    canvas_add_button(canvas, label, ACTION_UNDO, NO_ITEM);
    canvas_add_button(canvas, slot, ACTION_UNDO, NO_ITEM);
}

static void draw_life(Panel *panel, const Scene *scene)
{
    int full = SWORD(scene->state)->full_life;
    int parries = SWORD(scene->state)->parries;
    int life = SWORD(scene->state)->life;
    bool is_low = life <= LOW_LIFE && life < full;
    Ink ink = is_low || effects_show_wound(scene) ? INK_BAD : INK_GOOD;

    if (parries > 0)
        panel_figure(panel, "life", is_low ? INK_BAD : INK_PLAIN,
                     panel->is_strip ? "%d/%d +%d" : "%d/%d + %d parry", life, full, parries);
    else
        panel_figure(panel, "life", is_low ? INK_BAD : INK_PLAIN, "%d/%d", life, full);
    if (!panel->is_strip)
        meter_draw(panel->canvas, panel_take_rows(panel, 1), ink, life, full);
}

static void draw_figures(Panel *panel, const Scene *scene)
{
    int wave = SWORD(scene->state)->wave;
    int multiplier = sword_multiplier(scene->state);

    if (multiplier > 1)
        panel_figure(panel, "level", INK_PLAIN, panel->is_strip ? "%d ×%d" : "%d · points ×%d",
                     wave, multiplier);
    else if (setup_is_climb(scene->setup))
        panel_figure(panel, "level", INK_PLAIN, "%d", wave);
    else if (scene->setup->options[SWORD_OPTION_ENDLESS])
        panel_figure(panel, "wave", INK_PLAIN, "%d", wave);
    else
        panel_figure(panel, "wave", INK_PLAIN, "%d of %d", wave, LAST_WAVE);
    panel_figure(panel, "score", INK_PLAIN, "%" PRId64, scene->state->score);
}

static int rows_left(const Panel *panel)
{
    return panel->area.y + panel->area.height - panel->y;
}

/* The figures stand beside the next pieces. */
static void draw_strip(Panel *panel, const Scene *scene)
{
    enum { LABEL_WIDTH = 5, NEXT_WIDTH = LABEL_WIDTH + SWORD_PREVIEWS * PIECE_PITCH + 2 };
    Rect top = panel_take_rows(panel, PIECE_ROWS);
    Rect label = {top.x + LABEL_WIDTH + PIECE_PITCH + 1, top.y, LABEL_WIDTH, 1};
    bool has_hold = climb_held(scene->state, SWORD_HOLD);
    Panel figures = panel_begin(
        panel->canvas, (Rect){top.x + NEXT_WIDTH, top.y, top.width - NEXT_WIDTH, top.height}, true);

    canvas_text(panel->canvas, top.x, top.y, FAINT, "next");
    draw_next(panel->canvas, top.x + LABEL_WIDTH, top.y, scene->state, has_hold ? 1 : 2);
    if (has_hold)
        draw_hold(panel->canvas, label,
                  (Rect){label.x + LABEL_WIDTH, top.y, PIECE_COLUMNS, PIECE_ROWS}, scene->state);
    draw_life(&figures, scene);
    draw_figures(&figures, scene);
    if (rows_left(panel) > 0)
        roster_draw(panel->canvas, panel_take_rows(panel, 1), scene);
}

/* To make room for the hold, the labels go above the pieces. */
static void draw_pieces(Panel *panel, const State *state)
{
    enum { SLOT_WIDTH = 2 * PIECE_COLUMNS };
    bool has_hold = climb_held(state, SWORD_HOLD);
    Rect rows = panel_take_rows(panel, PIECE_ROWS + has_hold);
    int x = rows.x + rows.width - SLOT_WIDTH;

    canvas_text(panel->canvas, rows.x, rows.y, FAINT, "next");
    draw_next(panel->canvas, rows.x + (has_hold ? 0 : FIGURE_INDENT), rows.y + has_hold, state, 2);
    if (has_hold)
        draw_hold(panel->canvas, (Rect){x, rows.y, SLOT_WIDTH, 1},
                  (Rect){x, rows.y + 1, SLOT_WIDTH, PIECE_ROWS}, state);
}

static void draw_column(Panel *panel, const Scene *scene)
{
    int kept = CLOSING_ROWS + (scene->state->climb.level > 1 ? BOON_ROWS : 0);

    draw_pieces(panel, scene->state);
    draw_life(panel, scene);

    int rows = clamp_int(rows_left(panel) - kept, 1, ROSTER_ROWS);
    roster_draw(panel->canvas, panel_take_rows(panel, rows), scene);
    panel_heading(panel, "");
    draw_figures(panel, scene);
}

void sword_draw_panel(Panel *panel, const Scene *scene)
{
    if (panel->is_strip)
        draw_strip(panel, scene);
    else
        draw_column(panel, scene);
}

/* The pieces after the one in play. One that has landed is already counted as used. */
static int first_to_come(const Scene *scene)
{
    return SWORD(scene->state)->pieces_used + scene_has_piece(scene);
}

static int pieces_across(int width, Spacing spacing)
{
    return (width + spacing.pitch - PIECE_COLUMNS * spacing.scale) / spacing.pitch;
}

/* Draws pieces from number `first` across `band`, and returns the number of the next. */
static int draw_band(Canvas *canvas, Rect band, const Supply *supply, int first, Spacing spacing)
{
    int end = min_int(supply->count, first + pieces_across(band.width, spacing));

    for (int i = first; i < end; i++) {
        Piece piece = piece_new(supply->tiles[i]);

        piece_draw_small(canvas, band.x + (i - first) * spacing.pitch, band.y, &piece,
                         spacing.scale);
    }
    return max_int(first, end);
}

/* The roomiest spacing at which the whole supply fits in bands, the last of which may be short. */
static Spacing choose_spacing(const Supply *supply, int bands, int width, int last_width)
{
    static const Spacing spacings[] = {{2, 10}, {2, 7}, {1, 5}, {1, 4}};
    const Spacing *spacing = spacings;

    while (spacing < spacings + COUNT_OF(spacings) - 1 &&
           (bands - 1) * pieces_across(width, *spacing) + pieces_across(last_width, *spacing) <
               supply->count - 1)
        spacing++;
    return *spacing;
}

/* The figures take the end of the second band. */
static void draw_puzzle_strip(Panel *panel, const Scene *scene)
{
    enum { FIGURES_WIDTH = 11 };
    const Supply *supply = &scene->setup->supply;
    Rect top = panel_take_rows(panel, PIECE_ROWS);
    Rect band = panel_take_rows(panel, PIECE_ROWS);

    band.width -= FIGURES_WIDTH;

    Spacing spacing = choose_spacing(supply, 2, top.width, band.width);
    int next = draw_band(panel->canvas, top, supply, first_to_come(scene), spacing);
    next = draw_band(panel->canvas, band, supply, next, spacing);

    Panel figures =
        panel_begin(panel->canvas,
                    (Rect){band.x + band.width + 1, band.y, FIGURES_WIDTH - 1, band.height}, true);
    draw_life(&figures, scene);
    panel_take_rows(&figures, 0);
    if (next < supply->count)
        panel_figure(&figures, "more", INK_PLAIN, "%d", supply->count - next);
}

/* The room kept is that of the whole supply, so that nothing beneath it moves. */
static void draw_puzzle_column(Panel *panel, const Scene *scene)
{
    enum { THREAT_ROWS = 1 };
    const Supply *supply = &scene->setup->supply;
    int next = first_to_come(scene);

    draw_life(panel, scene);
    panel_heading(panel, next < supply->count ? "to come" : "no more to come");

    int room = rows_left(panel) - THREAT_ROWS;
    int width = panel->area.width;
    Spacing spacing = choose_spacing(supply, room / (PIECE_ROWS + 1), width, width);
    int across = pieces_across(width, spacing);
    int bands = (supply->count - 1 + across - 1) / across;
    int pitch = PIECE_ROWS + (bands * (PIECE_ROWS + 1) <= room);

    for (int i = 0; i < bands && rows_left(panel) >= PIECE_ROWS; i++)
        next = draw_band(panel->canvas, panel_take_rows(panel, pitch), supply, next, spacing);
    if (next < supply->count)
        panel_figure(panel, "more", INK_PLAIN, "%d", supply->count - next);
    roster_draw(panel->canvas, panel_take_rows(panel, min_int(rows_left(panel), ROSTER_ROWS)),
                scene);
}

void sword_draw_puzzle_panel(Panel *panel, const Scene *scene)
{
    if (panel->is_strip)
        draw_puzzle_strip(panel, scene);
    else
        draw_puzzle_column(panel, scene);
}
