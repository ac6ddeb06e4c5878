#include "modes/get47/panel.h"

#include <inttypes.h>

#include "modes/get47/rules.h"
#include "ui/draw/sprite.h"
#include "ui/view/tiles.h"

enum {
    FIGURES_WIDTH = 14, /* beside the large score */
    NEXT_INDENT = 7,
    NEXT_PITCH = 3,
    ACROSS_INDENT = 10,
    DOWN_INDENT = 20,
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

static void draw_standing(Panel *panel, const Scene *scene)
{
    int64_t score = scene->state->score;
    int target = target_of(scene);
    Ink ink = score > target ? INK_BAD : score == target ? INK_GOOD : INK_ACCENT;
    Panel large = *panel;
    Panel figures = *panel;

    large.area.width -= FIGURES_WIDTH + 2;
    figures.x = figures.area.x += panel->area.width - FIGURES_WIDTH;
    figures.area.width = FIGURES_WIDTH;
    panel_take_rows(panel, SPRITE_ROWS);
    panel_headline(&large, ink, score);
    draw_score(&figures, scene);
    draw_need(&figures, need_of(scene));
    draw_count(&figures, scene);
    meter_draw(panel->canvas, panel_take_rows(panel, 1), ink,
               score > target ? target : (int)(score < 0 ? 0 : score), target);
}

/* As many as fit in `row`, dealt by a copy of the dealer. */
static void draw_next_digits(Canvas *canvas, const Scene *scene, Rect row, int pitch)
{
    Dealer dealer = scene->state->dealer;

    for (int i = 0; i < min_int(GET47_NEXT_SHOWN, (row.width + 1) / pitch); i++) {
        Tile digit = dealer_next(&dealer, &scene->setup->supply, GET47_DIGITS);

        canvas_print(canvas, row.x + i * pitch, row.y, tile_style(canvas, digit),
                     pitch == NEXT_PITCH ? " %d " : "%d", digit);
    }
}

/* Writes by each of the next digits the column into which a legal swap would drop it. */
static void draw_landings(Canvas *canvas, const Board *board, Move swap, int x, int y)
{
    Board after = *board;
    Runs runs;
    int count = 0;

    board_swap(&after, move_cell(swap), cell_step(move_cell(swap), swap.direction));
    get47_runs(&after, &runs);

    CellSet gone = cells_union(&runs.across, &runs.down);
    x = canvas_print(canvas, x, y, STYLE(INK_ACCENT), "%s %-*s", direction_arrow(swap.direction),
                     NEXT_INDENT - 2, "col");
    for (int column = 0; column < board->columns; column++)
        for (int row = 0; row < board->rows && count < GET47_NEXT_SHOWN; row++)
            if (cells_have(&gone, (Cell){column, row}))
                canvas_print(canvas, x + NEXT_PITCH * count++, y, STYLE(INK_ACCENT), " %d ",
                             column + 1);
}

static void draw_next(Panel *panel, const Scene *scene)
{
    /* Rows from the digits' own. A second swap takes the caption's place; few tiles have one. */
    static const int landing_rows[] = {-1, 1, 2};
    const Board *board = &scene->state->board;
    const Control *control = scene->control;
    Canvas *canvas = panel->canvas;
    Rect rows = panel_take_rows(panel, 1 + COUNT_OF(landing_rows));
    int y = rows.y + 1;
    int swaps = 0;

    canvas_text(canvas, rows.x, y, FAINT, "next");
    draw_next_digits(canvas, scene, (Rect){rows.x + NEXT_INDENT, y, rows.width - NEXT_INDENT, 1},
                     NEXT_PITCH);
    for (Direction side = LEFT; side < DIRECTION_COUNT && swaps < COUNT_OF(landing_rows); side++)
        if (control && control->is_picked && get47_can_swap(board, control->cursor, side))
            draw_landings(canvas, board, get47_swap(control->cursor, side), rows.x,
                          y + landing_rows[swaps++]);
    if (swaps < 2)
        canvas_text(canvas, rows.x, y + 1, FAINT, "from the left, lowest first");
}

/* The digits of which a run, worth `times` its digit, leaves a multiple of 3 to go. */
static void draw_mending_digits(Canvas *canvas, int x, int y, int64_t need, int times)
{
    for (int digit = 1; digit <= GET47_DIGITS; digit++)
        if ((need - (int64_t)times * digit) % RUN_LENGTH == 0)
            x = canvas_print(canvas, x, y, BOLD(INK_PLAIN), "%d ", digit);
}

/* A run of three moves the score by a multiple of 3, so any other need takes a longer run. */
static void draw_rule_of_three(Panel *panel, int64_t need)
{
    static const char *const lengths[] = {"four", "five"};
    Canvas *canvas = panel->canvas;
    bool is_multiple = need % RUN_LENGTH == 0;
    Rect rows = panel_take_rows(panel, 3 + COUNT_OF(lengths));

    canvas_print(canvas, rows.x, rows.y, STYLE(is_multiple ? INK_GOOD : INK_ACCENT),
                 "%" PRId64 " is %s multiple of 3:", need < 0 ? -need : need,
                 is_multiple ? "a" : "not a");
    if (is_multiple) {
        canvas_text(canvas, rows.x, rows.y + 1, PLAIN, "runs of three will do");
        return;
    }
    canvas_text(canvas, rows.x, rows.y + 1, PLAIN, "it takes a longer run");
    canvas_text(canvas, rows.x + ACROSS_INDENT, rows.y + 2, FAINT, "across");
    canvas_text(canvas, rows.x + DOWN_INDENT, rows.y + 2, FAINT, "down");
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        int length = RUN_LENGTH + 1 + i;
        int y = rows.y + 3 + i;

        canvas_print(canvas, rows.x, y, FAINT, "%s of", lengths[i]);
        draw_mending_digits(canvas, rows.x + ACROSS_INDENT, y, need, length);
        draw_mending_digits(canvas, rows.x + DOWN_INDENT, y, need, -length);
    }
}

static void draw_strip(Panel *panel, const Scene *scene)
{
    Canvas *canvas = panel->canvas;
    Panel first = panel_begin(canvas, panel_take_rows(panel, 1), true);
    int64_t need = need_of(scene);

    draw_score(&first, scene);
    draw_count(&first, scene);
    if (!setup_is_puzzle(scene->setup)) {
        int x = canvas_text(canvas, first.x, first.y, FAINT, "next ");

        draw_next_digits(canvas, scene, (Rect){x, first.y, first.area.x + first.area.width - x, 1},
                         2);
    }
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
        draw_next(panel, scene);
    if (need_of(scene) != 0)
        draw_rule_of_three(panel, need_of(scene));
}
