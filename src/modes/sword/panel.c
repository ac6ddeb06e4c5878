#include "modes/sword/panel.h"

#include <inttypes.h>

#include "core/text.h"
#include "modes/sword/blocks.h"
#include "modes/sword/effects.h"
#include "modes/sword/roster.h"

enum {
    LOW_LIFE = 3,
    PIECE_ROWS = 3,
    PIECE_PITCH = 8,
    FIGURE_INDENT = 10,
    ROSTER_ROWS = 13,
    CLOSING_ROWS = 4, /* a rule, the wave, the score and the stage's best */
};

static void draw_next(Canvas *canvas, int x, int y, const Sword *sword)
{
    for (int i = 0; i < SWORD_PREVIEWS; i++) {
        Piece piece = piece_new(sword->next[i]);

        piece_draw_small(canvas, x + PIECE_PITCH * i, y, &piece, 2);
    }
}

static void draw_life(Panel *panel, const Scene *scene)
{
    int full = scene->setup->options[SWORD_OPTION_LIFE];
    int life = SWORD(scene->state)->life;
    Ink ink = life <= LOW_LIFE || effects_show_wound(scene) ? INK_BAD : INK_GOOD;

    panel_figure(panel, "life", life <= LOW_LIFE ? INK_BAD : INK_PLAIN, "%d/%d", life, full);
    if (!panel->is_strip)
        meter_draw(panel->canvas, panel_take_rows(panel, 1), ink, life, full);
}

static void draw_figures(Panel *panel, const Scene *scene)
{
    int wave = SWORD(scene->state)->wave;

    if (scene->setup->options[SWORD_OPTION_ENDLESS])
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
    Panel figures = panel_begin(
        panel->canvas, (Rect){top.x + NEXT_WIDTH, top.y, top.width - NEXT_WIDTH, top.height}, true);

    canvas_text(panel->canvas, top.x, top.y, FAINT, "next");
    draw_next(panel->canvas, top.x + LABEL_WIDTH, top.y, SWORD(scene->state));
    draw_life(&figures, scene);
    draw_figures(&figures, scene);
    if (rows_left(panel) > 0)
        roster_draw(panel->canvas, panel_take_rows(panel, 1), scene->state);
}

static void draw_column(Panel *panel, const Scene *scene)
{
    Rect next = panel_take_rows(panel, PIECE_ROWS);

    canvas_text(panel->canvas, next.x, next.y, FAINT, "next");
    draw_next(panel->canvas, next.x + FIGURE_INDENT, next.y, SWORD(scene->state));
    draw_life(panel, scene);

    int rows = clamp_int(rows_left(panel) - CLOSING_ROWS, 1, ROSTER_ROWS);
    roster_draw(panel->canvas, panel_take_rows(panel, rows), scene->state);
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
