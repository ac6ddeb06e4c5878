#include "modes/get47/view/panel.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/text.h"
#include "modes/get47/climb/rules.h"
#include "ui/draw/sprite.h"
#include "ui/view/tiles.h"

enum {
    FIGURES_WIDTH = 14, /* beside the large score */
    NEXT_INDENT = 7,
    NEXT_PITCH = 3,
    ACROSS_INDENT = 9,
    DOWN_INDENT = 19,
};

static int target_of(const Scene *scene)
{
    return scene->setup->options[GET47_OPTION_TARGET];
}

/* By the true score, so that the advice does not flicker while the shown one counts up. */
static int64_t need_of(const Scene *scene)
{
    return target_of(scene) - scene->state->score - scene->uncounted;
}

static void draw_score(Panel *panel, const Scene *scene)
{
    panel_figure(panel, "score", INK_PLAIN, "%" PRId64 "/%d", scene->state->score,
                 target_of(scene));
}

static void draw_need(Panel *panel, int64_t need)
{
    if (need == 0)
        panel_figure(panel, "need", INK_GOOD, "no more");
    else
        panel_figure(panel, "need", INK_ACCENT, "%+" PRId64, need);
}

/* A puzzle's turns are in its title. */
static void draw_count(Panel *panel, const Scene *scene)
{
    const Board *board = &scene->state->board;

    if (setup_is_puzzle(scene->setup))
        panel_figure(panel, "tiles", INK_PLAIN, "%d",
                     board->columns * board->rows - board_count_empty(board));
    else
        panel_figure(panel, "moves", INK_PLAIN, "%" PRIu32, scene->moves);
}

/* The large number and its bar. Returns the three rows beside it. */
static Panel draw_progress(Panel *panel, int64_t reached, int target)
{
    int64_t toward = target < 0 ? -reached : reached;
    int whole = abs(target);
    Ink ink = toward > whole ? INK_BAD : toward == whole ? INK_GOOD : INK_ACCENT;
    Panel large = *panel;
    Panel figures = *panel;

    large.area.width -= FIGURES_WIDTH + 2;
    figures.x = figures.area.x += panel->area.width - FIGURES_WIDTH;
    figures.area.width = FIGURES_WIDTH;
    panel_take_rows(panel, SPRITE_ROWS);
    panel_headline(&large, ink, reached);
    meter_draw(panel->canvas, panel_take_rows(panel, 1), ink,
               toward > whole ? whole : (int)(toward < 0 ? 0 : toward), whole);
    return figures;
}

static void draw_standing(Panel *panel, const Scene *scene)
{
    Panel figures = draw_progress(panel, scene->state->score, target_of(scene));

    draw_score(&figures, scene);
    draw_need(&figures, need_of(scene));
    draw_count(&figures, scene);
}

/* As many as fit in `row`, dealt by a copy of the dealer. */
static void draw_next_digits(Canvas *canvas, const Scene *scene, Rect row, int pitch)
{
    Dealer dealer = scene->state->dealer;

    for (int i = 0; i < min_int(get47_digits_shown(scene->state), (row.width + 1) / pitch); i++) {
        Tile digit = dealer_next(&dealer, &scene->setup->supply, GET47_DIGITS);

        canvas_print(canvas, row.x + i * pitch, row.y, tile_style(canvas, digit),
                     pitch == NEXT_PITCH ? " %d " : "%d", digit);
    }
}

/* Writes by each of the next digits the column into which a legal swap would drop it. */
static void draw_landings(Canvas *canvas, const State *state, Move swap, int x, int y)
{
    const Board *board = &state->board;
    Board after = *board;
    Runs runs;
    int count = 0;

    board_swap(&after, move_cell(swap), cell_step(move_cell(swap), swap.direction));
    get47_runs(&after, &runs);

    CellSet gone = cells_union(&runs.across, &runs.down);
    x = canvas_print(canvas, x, y, STYLE(INK_ACCENT), "%s %-*s", direction_arrow(swap.direction),
                     NEXT_INDENT - 2, "col");
    for (int column = 0; column < board->columns; column++)
        for (int row = 0; row < board->rows && count < get47_digits_shown(state); row++)
            if (cells_have(&gone, (Cell){column, row}))
                canvas_print(canvas, x + NEXT_PITCH * count++, y, STYLE(INK_ACCENT), " %d ",
                             column + 1);
}

/* `most_swaps` of the held tile get a row of landings, two or three. */
static void draw_next(Panel *panel, const Scene *scene, int most_swaps)
{
    /* Rows from the digits' own. A second swap takes the caption's place; few tiles have one. */
    static const int landing_rows[] = {-1, 1, 2};
    const Board *board = &scene->state->board;
    const Control *control = scene->control;
    Canvas *canvas = panel->canvas;
    Rect rows = panel_take_rows(panel, 1 + most_swaps);
    int y = rows.y + 1;
    int swaps = 0;

    canvas_text(canvas, rows.x, y, FAINT, "next");
    draw_next_digits(canvas, scene, (Rect){rows.x + NEXT_INDENT, y, rows.width - NEXT_INDENT, 1},
                     NEXT_PITCH);
    for (Direction side = LEFT; side < DIRECTION_COUNT && swaps < most_swaps; side++)
        if (control && control->is_picked && get47_can_swap(board, control->cursor, side))
            draw_landings(canvas, scene->state, get47_swap(control->cursor, side), rows.x,
                          y + landing_rows[swaps++]);
    if (swaps < 2)
        canvas_text(canvas, rows.x, y + 1, FAINT, "they fill gaps from the left");
}

/* Nothing drops into a puzzle, so its runs must come from the tiles that are there. */
static bool can_be_made(const Scene *scene, Run run)
{
    int tiles = 0;

    if (!setup_is_puzzle(scene->setup))
        return true;
    FOR_EACH_CELL (cell, &scene->state->board)
        tiles += board_at(&scene->state->board, cell) == run.digit;
    return tiles >= run.length;
}

/* The digits of which such a run leaves a multiple of 3 to go. */
static void draw_mending_digits(Canvas *canvas, int x, int y, const Scene *scene, int64_t need,
                                Run run)
{
    for (run.digit = 1; run.digit <= GET47_DIGITS; run.digit++)
        if ((need - get47_run_worth(scene->state, run)) % RUN_LENGTH == 0 &&
            can_be_made(scene, run))
            x = canvas_print(canvas, x, y, BOLD(INK_PLAIN), "%ds ", run.digit);
}

/* A heading, and a row each for runs of four and of five. */
static void draw_mending_runs(Panel *panel, const Scene *scene, int64_t need)
{
    static const char *const lengths[] = {[RUN_LENGTH + 1] = "four", "five"};
    Canvas *canvas = panel->canvas;
    Rect row = panel_take_rows(panel, 1);

    canvas_text(canvas, row.x + ACROSS_INDENT, row.y, FAINT, "across");
    canvas_text(canvas, row.x + DOWN_INDENT, row.y, FAINT, "down");
    for (int length = RUN_LENGTH + 1; length < COUNT_OF(lengths); length++) {
        row = panel_take_rows(panel, 1);
        canvas_text(canvas, row.x, row.y, FAINT, lengths[length]);
        draw_mending_digits(canvas, row.x + ACROSS_INDENT, row.y, scene, need,
                            (Run){.along = RIGHT, .length = length});
        draw_mending_digits(canvas, row.x + DOWN_INDENT, row.y, scene, need,
                            (Run){.along = DOWN, .length = length});
    }
}

/* A run of three moves the score by a multiple of 3, so any other need takes a longer run. */
static void draw_rule_of_three(Panel *panel, const Scene *scene, int64_t need)
{
    enum { TABLE_ROWS = 3 };
    Canvas *canvas = panel->canvas;
    bool is_multiple = need % RUN_LENGTH == 0;
    Rect rows = panel_take_rows(panel, 2);

    canvas_print(canvas, rows.x, rows.y, STYLE(is_multiple ? INK_GOOD : INK_ACCENT),
                 "%" PRId64 " is %s multiple of 3:", need < 0 ? -need : need,
                 is_multiple ? "a" : "not a");
    canvas_text(canvas, rows.x, rows.y + 1, PLAIN,
                is_multiple ? "runs of three will do" : "these longer runs mend that");
    if (is_multiple)
        panel_take_rows(panel, TABLE_ROWS);
    else
        draw_mending_runs(panel, scene, need);
}

static void draw_next_in_strip(Panel *line, const Scene *scene)
{
    int x = canvas_text(line->canvas, line->x, line->y, FAINT, "next ");

    draw_next_digits(line->canvas, scene,
                     (Rect){x, line->y, line->area.x + line->area.width - x, 1}, 2);
}

static void draw_strip(Panel *panel, const Scene *scene)
{
    Canvas *canvas = panel->canvas;
    Panel first = panel_begin(canvas, panel_take_rows(panel, 1), true);
    int64_t need = need_of(scene);

    draw_score(&first, scene);
    draw_count(&first, scene);
    if (!setup_is_puzzle(scene->setup))
        draw_next_in_strip(&first, scene);
    draw_need(panel, need);
    if (need != 0)
        canvas_text(canvas, panel->x, panel->y, PLAIN,
                    need % RUN_LENGTH ? "takes a run of four or five" : "runs of three will do");
    panel_take_rows(panel, 0);
}

void get47_draw_panel(Panel *panel, const Scene *scene)
{
    if (panel->is_strip) {
        draw_strip(panel, scene);
        return;
    }
    draw_standing(panel, scene);
    if (setup_is_puzzle(scene->setup))
        panel_gap(panel);
    else
        draw_next(panel, scene, 3);
    if (need_of(scene) != 0 &&
        (!setup_is_puzzle(scene->setup) || get47_has_swap(&scene->state->board)))
        draw_rule_of_three(panel, scene, need_of(scene));
}

static void draw_bank(Panel *panel, const State *state)
{
    enum { LOW_BANK = 3 };
    int bank = GET47_CLIMB(state)->bank;

    panel_figure(panel, panel->is_strip ? "moves" : "moves left",
                 bank <= LOW_BANK ? INK_BAD : INK_PLAIN, "%d", bank);
}

/* While a near miss is a hit, what each brings; later, the rule of three in brief. */
static void draw_climb_advice(Panel *panel, const Scene *scene, int need)
{
    const State *state = scene->state;
    int target = get47_climb_target(state->climb.level);
    int margin = get47_margin(state);

    if (margin > 0) {
        Label near;

        text_format(near.text, sizeof near.text, "%d to %d", target - margin, target + margin);
        panel_figure(panel, near.text, INK_PLAIN, "+%d moves", get47_climb_top_up(state, false));
        text_format(near.text, sizeof near.text, "exactly %d", target);
        panel_figure(panel, near.text, INK_GOOD, "+%d moves", get47_climb_top_up(state, true));
    } else if (need != 0 && get47_pennies_apply(state, need)) {
        Rect row = panel_take_rows(panel, 1);

        canvas_print(panel->canvas, row.x, row.y, STYLE(INK_GOOD), "any run of %ds will do",
                     abs(need));
    } else if (need % RUN_LENGTH == 0) {
        Rect row = panel_take_rows(panel, 1);

        canvas_text(panel->canvas, row.x, row.y, STYLE(INK_GOOD),
                    need == 0 ? "" : "runs of three will do");
    } else {
        canvas_text(panel->canvas, panel->x, panel->y, STYLE(INK_ACCENT), "it takes");
        draw_mending_runs(panel, scene, need);
    }
}

/* The events of a climb count the total and not the score, so the score does not count up. */
void get47_draw_climb_panel(Panel *panel, const Scene *scene)
{
    const State *state = scene->state;
    int target = get47_climb_target(state->climb.level);
    int need = get47_need(state, scene->setup);
    Panel first = panel->is_strip ? panel_begin(panel->canvas, panel_take_rows(panel, 1), true)
                                  : draw_progress(panel, GET47_CLIMB(state)->total, target);

    panel_figure(&first, "total", INK_PLAIN, "%d/%d", GET47_CLIMB(state)->total, target);
    draw_need(&first, need);
    draw_bank(&first, state);
    panel_figure(panel, "level", INK_PLAIN, "%d", state->climb.level);
    panel_figure(panel, "score", INK_PLAIN, "%" PRId64, state->score + scene->uncounted);
    if (panel->is_strip) {
        draw_next_in_strip(panel, scene);
        panel_take_rows(panel, 0);
        return;
    }
    draw_next(panel, scene, 2);
    panel_gap(panel);
    draw_climb_advice(panel, scene, need);
}
