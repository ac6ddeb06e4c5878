#include "modes/sword/view/panel.h"

#include <inttypes.h>

#include "core/text.h"
#include "modes/sword/climb/rules.h"
#include "modes/sword/climb/waves.h"
#include "modes/sword/puzzle/rules.h"
#include "modes/sword/view/blocks.h"
#include "modes/sword/view/forecast.h"
#include "modes/sword/view/roster.h"

/* A column has large figures from ROOMY_ROWS, and under TIGHT_ROWS gives up its bar and gaps. */
enum { LOW_LIFE = 3, ROOMY_ROWS = 17, TIGHT_ROWS = 15, RACE_ROSTER_ROWS = 3 };
enum { PIECE_COLUMNS = 3, PIECE_ROWS = 3, FLAT_PIECE_ROWS = 2, LABEL_WIDTH = 5 };

static bool is_tight(const Panel *panel)
{
    return panel->area.height < TIGHT_ROWS;
}

static void draw_life(Panel *panel, const Sword *sword)
{
    bool is_low = sword->life <= LOW_LIFE && sword->life < sword->full_life;

    if (panel->is_strip)
        panel_figure(panel, "life", is_low ? INK_BAD : INK_PLAIN, "%d", sword->life);
    else if (is_tight(panel))
        panel_figure(panel, "life", is_low ? INK_BAD : INK_PLAIN, "%d of %d", sword->life,
                     sword->full_life);
    else
        panel_meter(panel, "life", is_low ? INK_BAD : INK_WATER, sword->life, sword->full_life);
}

static void draw_strike(Panel *panel, const char *lead, Strike strike, bool is_fatal)
{
    Ink ink = is_fatal || (strike.moves == 1 && strike.damage > 0) ? INK_BAD : INK_PLAIN;
    Label when = {"now"};

    if (strike.moves > 1)
        when = label_of("in %d%s", strike.moves, panel->is_strip ? "" : " moves");
    Label label = label_of("%s %s", lead, when.text);
    if (strike.damage == 0)
        panel_figure(panel, panel->is_strip ? "" : label.text, INK_GOOD, "parried");
    else if (panel->is_strip)
        panel_figure(panel, "", ink, "−%d %s", strike.damage, when.text);
    else
        panel_figure(panel, label.text, ink, "%s−%d", is_fatal ? "fatal " : "", strike.damage);
}

/* A column keeps its rows for the strikes however few there are, so that nothing jumps. */
static void draw_danger(Panel *panel, const Scene *scene)
{
    Forecast forecast = forecast_launch(scene);
    Strike strikes[STRIKES_FORESEEN];
    int rows = panel->is_strip ? 1 : STRIKES_FORESEEN - !panel->is_large;
    int count = min_int(forecast_strikes(&forecast, strikes), rows);
    int life = SWORD(&forecast.after)->life;

    draw_life(panel, SWORD(scene->state));

    int end = panel->y + rows;
    if (count == 0)
        panel_figure(panel, panel->is_strip ? "" : "strike", INK_GOOD, "%s",
                     panel->is_strip ? "safe" : "none coming");
    for (int i = 0; i < count && life > 0; i++) {
        life -= strikes[i].damage;
        draw_strike(panel, i == 0 ? "strike" : "  then", strikes[i], life <= 0);
    }
    if (!panel->is_strip)
        panel->y = end;
}

/* A race is not won by points, and has its own last wave. */
static void draw_progress(Panel *panel, const Scene *scene)
{
    const Setup *setup = scene->setup;
    bool is_climb = setup_is_climb(setup);
    int wave = SWORD(scene->state)->wave;
    int last = setup_is_race(setup) ? (setup->line + WAVE_PROGRESS - 1) / WAVE_PROGRESS
               : setup->options[SWORD_OPTION_ENDLESS] ? 0
                                                      : LAST_WAVE;
    int multiplier = battle_multiplier(scene->state);
    Label score = {"score"};

    if (is_climb && waves_in_level(scene->state) > 1 && !panel->is_strip)
        panel_figure(panel, "level", INK_PLAIN, "%d, wave %d of %d", wave,
                     1 + SWORD(scene->state)->waves_beaten, waves_in_level(scene->state));
    else if (is_climb || last == 0 || panel->is_strip)
        panel_figure(panel, is_climb ? "level" : "wave", INK_PLAIN, "%d", wave);
    else
        panel_figure(panel, "wave", INK_PLAIN, "%d of %d", min_int(wave, last), last);
    if (setup_is_race(setup))
        return;
    if (multiplier > 1 && !panel->is_strip)
        score = label_of("score, points ×%d", multiplier);
    /* A climb keeps to small figures, so that its first boon moves nothing. */
    if (!panel->is_large && (is_climb || panel->area.height < ROOMY_ROWS)) {
        panel_figure(panel, score.text, INK_PLAIN, "%" PRId64, scene->state->score);
    } else {
        panel_headline(panel, score.text, INK_PLAIN, scene->state->score, 0);
        panel_gap(panel);
    }
}

static int piece_pitch(int scale)
{
    return (PIECE_COLUMNS + 1) * scale;
}

static int pieces_across(int width, int scale)
{
    return (width + scale) / piece_pitch(scale);
}

/* The pieces after the one in play: the previews, or the rest of a puzzle's supply. */
static int list_next(const Scene *scene, Tile kinds[SWORD_PUZZLE_PIECES_MAX])
{
    const Sword *sword = SWORD(scene->state);
    const Supply *supply = &scene->setup->supply;
    int count = 0;

    if (!setup_is_puzzle(scene->setup)) {
        memcpy(kinds, sword->next, sizeof sword->next);
        return SWORD_PREVIEWS;
    }
    /* A piece that has landed is already counted as used. */
    for (int i = sword->pieces_used + scene_has_piece(scene); i < supply->count; i++)
        kinds[count++] = supply->tiles[i];
    return count;
}

/* In bands, as large as `most` pieces fit. Those that do not are counted in the last place. */
static void draw_next(Canvas *canvas, Rect area, const Scene *scene, int most)
{
    Tile kinds[SWORD_PUZZLE_PIECES_MAX];
    int count = list_next(scene, kinds);
    int bands = max_int(1, (area.height + 1) / (FLAT_PIECE_ROWS + 1));
    int scale = bands * pieces_across(area.width, 2) >= most ? 2 : 1;
    int across = pieces_across(area.width, scale);
    int band_rows = (area.height + 1) / clamp_int((most + across - 1) / across, 1, bands);

    if (count == 0)
        canvas_text(canvas, area.x, area.y, FAINT, "no more");
    for (int i = 0; i < min_int(count, bands * across); i++) {
        Rect place = {area.x + i % across * piece_pitch(scale), area.y + i / across * band_rows, 0,
                      band_rows - 1};

        if (i + 1 == bands * across && count > i + 1)
            canvas_print(canvas, place.x, place.y, PLAIN, "+%d", count - i);
        else
            piece_draw_small(canvas, place, boons_piece(scene->state, kinds[i], false), scale);
    }
}

/* Returns the rest of `area`: beside the label in a strip, and otherwise under it. */
static Rect draw_label(const Panel *panel, Rect area, Ink ink, const char *label)
{
    canvas_text(panel->canvas, area.x, area.y, STYLE(ink), label);
    if (panel->is_strip)
        return (Rect){area.x + LABEL_WIDTH, area.y, area.width - LABEL_WIDTH, area.height};
    return (Rect){area.x, area.y + 1, area.width, area.height - 1};
}

/* The hold's label is lit while a swap is allowed, and a click on it or its piece makes one. */
static void draw_pieces(const Panel *panel, Rect area, const Scene *scene, int most)
{
    const State *state = scene->state;

    if (climb_held(state, SWORD_HOLD)) {
        int width = panel->is_strip ? LABEL_WIDTH + PIECE_COLUMNS : 2 * PIECE_COLUMNS;
        Rect hold = {area.x + area.width - width, area.y, width, area.height};
        Rect place =
            draw_label(panel, hold, sword_can_swap(state) ? INK_ACCENT : INK_FAINT, "hold");

        if (SWORD(state)->put_aside != TILE_EMPTY)
            piece_draw_small(panel->canvas, place,
                             boons_piece(state, SWORD(state)->put_aside, true),
                             place.width / PIECE_COLUMNS);
        canvas_add_button(panel->canvas, hold, ACTION_UNDO, NO_ITEM);
        area.width -= width + 1;
    }
    if (!panel->is_strip)
        area = draw_label(panel, area, INK_FAINT, "next");
    draw_next(panel->canvas, area, scene, most);
}

/* The figures stand beside the pieces. */
static void draw_strip(Panel *panel, const Scene *scene, int most)
{
    enum { FIGURES_WIDTH = 21, PUZZLE_FIGURES_WIDTH = 8 };
    bool is_puzzle = setup_is_puzzle(scene->setup);
    int width = is_puzzle ? PUZZLE_FIGURES_WIDTH : FIGURES_WIDTH;
    Rect rows = panel_take_rows(panel, panel_rows_left(panel));
    Panel figures = panel_begin(panel->canvas, (Rect){rows.x, rows.y, width, rows.height}, true);

    draw_danger(&figures, scene);
    if (!is_puzzle) {
        panel_take_rows(&figures, 0);
        draw_progress(&figures, scene);
    }
    rows.x += width + 1;
    rows.width -= width + 1;
    if (rows.height >= FLAT_PIECE_ROWS)
        draw_pieces(panel, rows, scene, most);
}

void sword_draw_panel(Panel *panel, const Scene *scene)
{
    bool is_puzzle = setup_is_puzzle(scene->setup);
    /* The room kept is that of a puzzle's whole supply, so that nothing beneath it moves. */
    int most = is_puzzle ? scene->setup->supply.count - 1 : SWORD_PREVIEWS;
    int across = pieces_across(panel->area.width, 2);
    int bands = clamp_int((most + across - 1) / across, 1, panel->is_large ? 3 : 2);

    if (panel->is_strip) {
        draw_strip(panel, scene, most);
        return;
    }
    if (!is_puzzle)
        draw_progress(panel, scene);
    draw_danger(panel, scene);
    if (!is_tight(panel))
        panel_gap(panel);

    int rows = min_int(bands * (PIECE_ROWS + 1), panel_rows_left(panel));
    if (rows > FLAT_PIECE_ROWS)
        draw_pieces(panel, panel_take_rows(panel, rows), scene, most);
    /* The rivals' boards go underneath. */
    if (setup_is_race(scene->setup) && !panel->is_large)
        panel->area.height -= max_int(0, panel_rows_left(panel) - RACE_ROSTER_ROWS);
    roster_draw(panel, &SWORD(scene->state)->army);
}
