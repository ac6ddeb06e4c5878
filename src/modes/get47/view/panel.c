#include "modes/get47/view/panel.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/text.h"
#include "modes/get47/climb/rules.h"
#include "ui/view/tiles.h"

enum {
    BEST_RUN_OF_THREE = RUN_LENGTH * GET47_DIGITS,
    MOVES_BEFORE_HELP = 4,
    LOW_BANK = 3,
};

/* Runs across and down can cancel out. */
Label get47_signed_sum(int sum)
{
    Label label = {"0"};

    if (sum != 0)
        label = label_of("%+d", sum);
    return label;
}

/* `need` is by the true score, so that it does not flicker while the shown one counts up. */
static void draw_progress(Panel *panel, const char *label, int reached, int target, int need)
{
    int toward = target < 0 ? -reached : reached;

    panel_headline(panel, label, need == 0 ? INK_GOOD : INK_PLAIN, reached, target);
    panel_bar(panel, toward > abs(target) ? INK_BAD : INK_WATER, toward, abs(target));
    panel_figure(panel, "need", INK_PLAIN, "%s", get47_signed_sum(need).text);
}

/* The figure is laid out as plain text, and then its digits take their tiles' colours. */
static void draw_small_digits(Panel *panel, const char *digits)
{
    Canvas *canvas = panel->canvas;
    Label spaced = {""};

    for (const char *digit = digits; *digit; digit++)
        text_append(spaced.text, sizeof spaced.text, "%s%c", digit == digits ? "" : " ", *digit);

    Rect place = panel_figure(panel, "next", INK_PLAIN, "%s", spaced.text);
    for (int i = 0; i < place.width; i += 2)
        canvas_restyle(canvas, place.x + i, place.y,
                       BOLD((uint8_t)(INK_TILE + digits[i / 2] - '1')));
}

/* They are dealt by a copy of the dealer. */
static void draw_next(Panel *panel, const Scene *scene)
{
    Dealer dealer = scene->state->dealer;
    char digits[GET47_NEXT_SHOWN + 1] = "";

    for (int i = 0; i < min_int(get47_digits_shown(scene->state), GET47_NEXT_SHOWN); i++)
        digits[i] = (char)('0' + dealer_next(&dealer, &scene->setup->supply, GET47_DIGITS));
    if (panel->is_strip || (setup_is_climb(scene->setup) && !panel->is_large)) {
        draw_small_digits(panel, digits);
    } else if (panel_rows_left(panel) > 3) {
        panel_gap(panel);
        panel_heading(panel, "next to drop, from the left");

        Rect rows = panel_take_rows(panel, 2);
        tiles_draw_row(panel->canvas, rows.x, rows.y, FACE_DIGIT, digits);
    }
}

/* The columns into which a legal swap would drop the next digits. */
static void draw_landings(Panel *panel, const State *state, Move swap)
{
    Board after = state->board;
    Label columns = {""};
    Runs runs;
    int count = 0;

    board_swap(&after, move_cell(swap), cell_step(move_cell(swap), swap.direction));
    get47_runs(&after, &runs);

    CellSet gone = cells_union(&runs.across, &runs.down);
    for (int column = 0; column < after.columns; column++)
        for (int row = 0; row < after.rows; row++)
            if (cells_have(&gone, (Cell){column, row}) && count++ < get47_digits_shown(state))
                text_append(columns.text, sizeof columns.text, " %d", column + 1);
    panel_words(panel, INK_FAINT, "%s into columns%s", direction_arrow(swap.direction),
                columns.text);
}

/* For each swap of the picked tile. Returns whether there is any. */
static bool draw_picked_landings(Panel *panel, const Scene *scene)
{
    const Control *control = scene->control;
    bool has_any = false;

    for (Direction side = LEFT; side < DIRECTION_COUNT && control && control->is_picked; side++) {
        if (get47_can_swap(&scene->state->board, control->cursor, side)) {
            draw_landings(panel, scene->state, get47_swap(control->cursor, side));
            has_any = true;
        }
    }
    return has_any;
}

static int count_tiles(const Board *board, int digit)
{
    int count = 0;

    FOR_EACH_CELL (cell, board)
        count += board_at(board, cell) == digit;
    return count;
}

void get47_draw_long_runs(Panel *panel, const State *state, const Board *tiles, int need)
{
    enum { INDENT = 7, PITCH = 11 };
    static const char *const lengths[] = {"four", "five"};
    static const char *const ways[] = {"across", "down"};

    if (panel->is_strip || panel_rows_left(panel) < LONG_RUNS_ROWS)
        return;
    panel_words(panel, INK_PLAIN, "%+d takes one longer run:", need);

    Rect rows = panel_take_rows(panel, LONG_RUNS_ROWS - 1);
    for (int i = 0; i < 2; i++) {
        canvas_text(panel->canvas, rows.x + INDENT + i * PITCH, rows.y, FAINT, ways[i]);
        canvas_text(panel->canvas, rows.x, rows.y + 1 + i, FAINT, lengths[i]);
    }
    for (int i = 0; i < 4; i++) {
        Run run = {.along = i % 2 ? DOWN : RIGHT, .length = RUN_LENGTH + 1 + i / 2};
        int x = rows.x + INDENT + i % 2 * PITCH;

        for (run.digit = 1; run.digit <= GET47_DIGITS; run.digit++)
            if ((need - get47_run_worth(state, run)) % RUN_LENGTH == 0 &&
                (!tiles || count_tiles(tiles, run.digit) >= run.length))
                x = canvas_print(panel->canvas, x, rows.y + 1 + i / 2, PLAIN, "%ds ", run.digit);
    }
}

/*
 * A run of three moves the score by a multiple of 3, so any other need takes a longer run. That is
 * told to a player who seems one run away, has been trying for a while, or has asked for a tip.
 */
static void draw_advice(Panel *panel, const Scene *scene, int need)
{
    const State *state = scene->state;
    bool is_puzzle = setup_is_puzzle(scene->setup);
    bool is_wanted = scene->moves >= MOVES_BEFORE_HELP ||
                     (scene->moves > 0 && abs(need) <= BEST_RUN_OF_THREE) ||
                     (scene->tip && scene->tip_sign == SIGN_TIP);

    if (need % RUN_LENGTH == 0 || !is_wanted || (is_puzzle && !get47_has_swap(&state->board)))
        return;
    if (panel->is_strip)
        panel_figure(panel, "takes", INK_PLAIN, "a longer run");
    /* Nothing drops into a puzzle, so its runs must come from the tiles that are there. */
    get47_draw_long_runs(panel, state, is_puzzle ? &state->board : NULL, need);
}

void get47_draw_panel(Panel *panel, const Scene *scene)
{
    int target = scene->setup->options[GET47_OPTION_TARGET];
    int need = (int)(target - scene->state->score - scene->uncounted);

    draw_progress(panel, "score", (int)scene->state->score, target, need);
    if (setup_is_puzzle(scene->setup)) {
        draw_advice(panel, scene, need);
        return;
    }
    panel_figure(panel, "moves", INK_PLAIN, "%" PRIu32, scene->moves);
    draw_next(panel, scene);
    if (!draw_picked_landings(panel, scene))
        draw_advice(panel, scene, need);
}

/* The events of a climb count the total and not the score, so the score does not count up. */
void get47_draw_climb_panel(Panel *panel, const Scene *scene)
{
    const State *state = scene->state;
    const Get47Climb *climb = GET47_CLIMB(state);
    int targets = get47_climb_targets(state);

    draw_progress(panel, "total", climb->total, climb->target, climb->target - climb->total);
    panel_figure(panel, panel->is_strip ? "moves" : "moves left",
                 climb->bank <= LOW_BANK ? INK_BAD : INK_PLAIN, "%d", climb->bank);
    if (climb->par > 0) {
        panel_figure(panel, "par", INK_PLAIN, "%d", climb->par);
        panel_figure(panel, "level", INK_PLAIN, panel->is_strip ? "%d" : "%d, target %d of %d",
                     state->climb.level, min_int(climb->hits + 1, targets), targets);
    } else if (get47_margin(state) > 0) {
        panel_figure(panel, "may miss by", INK_PLAIN, "%d", get47_margin(state));
    }
    draw_next(panel, scene);
    draw_picked_landings(panel, scene);
}
