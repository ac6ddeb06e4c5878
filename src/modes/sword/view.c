#include <inttypes.h>
#include <stdlib.h>

#include "core/text.h"
#include "modes/sword/well_view.h"

enum { LOW_LIFE = 3 };

static const Hint keys[] = {
    {ACTION_SELECT, "launch"},
    {ACTION_SPECIAL, "turn"},
    {ACTION_LEFT, "move"},
    {ACTION_REVERSE, "turn back"},
};

static const CellSize sizes[] = {{10, 4, 0, 0}, {8, 3, 0, 0}, {6, 2, 0, 0}, {6, 1, 0, 0}};

static void draw_small_piece(Canvas *canvas, int x, int y, Tile kind)
{
    Piece piece = piece_new(kind);

    for (int i = 0; i < PIECE_CELLS; i++) {
        PieceCell cell = piece.cells[i];

        well_draw_block(canvas, (Rect){x + 2 * cell.column, y + cell.row, 2, 1}, cell.block);
    }
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    const Sword *sword = SWORD(scene->state);
    const int *options = scene->setup->options;
    Rect next = panel_take_rows(panel, 3);
    Label figure;

    canvas_text(panel->canvas, next.x, next.y, FAINT, "next");
    for (int i = 0; i < SWORD_PREVIEWS; i++)
        draw_small_piece(panel->canvas, next.x + 10 + 9 * i, next.y, sword->next[i]);
    panel_gap(panel);
    text_format(figure.text, sizeof figure.text, "%d/%d", sword->life, options[SWORD_OPTION_LIFE]);
    panel_meter(panel, "life", sword->life <= LOW_LIFE ? INK_BAD : INK_GOOD, sword->life,
                options[SWORD_OPTION_LIFE], figure.text);
    panel_gap(panel);
    if (options[SWORD_OPTION_ENDLESS])
        panel_figure(panel, "wave", INK_PLAIN, "%d", sword->wave);
    else
        panel_figure(panel, "wave", INK_PLAIN, "%d of %d", sword->wave, LAST_WAVE);
    panel_figure(panel, "score", INK_PLAIN, "%" PRId64, scene->state->score);
}

static void draw_icon(Canvas *canvas, int x, int y)
{
    draw_small_piece(canvas, x, y, 4);
    canvas_text(canvas, x + 7, y + 1, BOLD(INK_BAD), "ogre");
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    int top = y;

    well_draw_block(canvas, (Rect){x, y, 2, 1}, BLOCK_PLAIN);
    canvas_text(canvas, x + 3, y, PLAIN, "plain");
    well_draw_block(canvas, (Rect){x + 10, y, 2, 1}, BLOCK_BRIGHT);
    canvas_text(canvas, x + 13, y++, PLAIN, "bright: pins");
    canvas_print(canvas, x, y++, FAINT, "%-8s %shits †count  strike", "",
                 canvas->is_ascii ? "h" : "♥");
    for (UnitKind kind = UNIT_IMP; kind <= UNIT_MONK; kind++, y++) {
        const UnitType *type = unit_type(kind);

        canvas_print(canvas, x, y, BOLD(kind == UNIT_MONK ? INK_GOOD : INK_BAD), "%c %s%s",
                     UNIT_SYMBOLS[kind], type->name, type->paces ? "▸" : "");
        if (kind == UNIT_MONK)
            canvas_print(canvas, x + 10, y, PLAIN, "%-6da friend", type->hit_points);
        else
            canvas_print(canvas, x + 10, y, PLAIN, "%-6d%-7d%d", type->hit_points, type->count,
                         type->strike);
    }
    return y - top;
}

static bool piece_covers(const Piece *piece, Cell cell)
{
    for (int i = 0; i < PIECE_CELLS; i++)
        if (cell_equal(piece_cell(piece, i), cell))
            return true;
    return false;
}

/* Shifts the piece until it is over `column`, and returns whether it had to. */
static bool steer_over(const Piece *piece, int column, Plan *plan)
{
    int lefts = piece->column - column;
    int rights = column - (piece->column + piece->width - 1);

    for (int i = 0; i < max_int(lefts, rights); i++)
        plan_add(plan, (Move){.verb = lefts > 0 ? SWORD_LEFT : SWORD_RIGHT});
    return plan->count > 0;
}

/* Beside the piece moves it, on it turns it, and beneath it launches it. */
static void handle_press(const State *state, Cell cell, Plan *plan)
{
    const Piece *piece = &SWORD(state)->piece;

    if (!steer_over(piece, cell.column, plan)) {
        bool is_beneath = cell.row >= piece->row + piece->height;

        plan_add(plan, (Move){.verb = is_beneath ? SWORD_LAUNCH : SWORD_CW});
    }
}

static void handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    static const uint8_t verbs[] = {
        [ACTION_LEFT] = SWORD_LEFT,   [ACTION_RIGHT] = SWORD_RIGHT,   [ACTION_UP] = SWORD_CW,
        [ACTION_DOWN] = SWORD_DOWN,   [ACTION_SELECT] = SWORD_LAUNCH, [ACTION_SPECIAL] = SWORD_CW,
        [ACTION_REVERSE] = SWORD_CCW,
    };

    if (gesture->kind == GESTURE_ACTION && (int)gesture->action < COUNT_OF(verbs)) {
        plan_add(plan, (Move){.verb = verbs[gesture->action]});
    } else if (gesture->kind == GESTURE_PRESS && gesture->is_on_board) {
        handle_press(state, gesture->cell, plan);
        control->is_dragging = plan->moves[0].verb != SWORD_LAUNCH;
    } else if (gesture->kind == GESTURE_DRAG && gesture->is_on_board && control->is_dragging) {
        steer_over(&SWORD(state)->piece, gesture->cell.column, plan);
    }
}

static void preview_draw(const Board *well, const Army *army, Message *message)
{
    int foes = 0;
    bool cuts_friend = false;

    for (int i = 0; i < army->size; i++) {
        bool is_cut = sword_damage(well, &army->units[i]) > 0;

        foes += is_cut && army->units[i].kind != UNIT_MONK;
        cuts_friend |= is_cut && army->units[i].kind == UNIT_MONK;
    }
    message_set(message, cuts_friend || foes == 0 ? INK_BAD : INK_GOOD,
                "Draws: cuts %d foe%s%s, +%d", foes, text_plural(foes),
                cuts_friend ? " and the monk" : "", sword_draw_points(well, army));
}

/* The keys that would bring the piece, from wherever it now is, over the tip's place. */
static void preview_tip(const Scene *scene, Message *message)
{
    static const char *const turns[] = {"", "turn, ", "turn twice, ", "turn back, "};
    const Board *well = &scene->state->board;
    Piece target = well_tipped_landing(scene);
    Piece piece = SWORD(scene->state)->piece;

    message_set(message, INK_ACCENT, "Tip: land on the brackets");
    for (int i = 0; i < COUNT_OF(turns); i++, piece_turn(&piece, well, true)) {
        int shift = target.column - piece.column;
        Piece moved = piece;
        Label steps = {""};

        piece_shift(&moved, well, shift, 0);
        moved = piece_dropped(&moved, well);
        if (!well_same_blocks(&moved, &target))
            continue;
        if (shift != 0)
            text_format(steps.text, sizeof steps.text, "%s %d, ", shift < 0 ? "left" : "right",
                        abs(shift));
        message_set(message, INK_ACCENT, "Tip: %s%slaunch", turns[i], steps.text);
        return;
    }
}

static void preview(const Scene *scene, Message *message)
{
    const Army *army = &SWORD(scene->state)->army;
    Piece landing = piece_dropped(&SWORD(scene->state)->piece, &scene->state->board);
    Board well = scene->state->board;
    int covered = 0;

    piece_stamp(&landing, &well);
    if (scene->tip) {
        preview_tip(scene, message);
        return;
    }
    if (sword_reaches_scabbard(&well)) {
        preview_draw(&well, army, message);
        return;
    }
    text_append(message->text, sizeof message->text, "Covers");
    for (int i = 0; i < army->size; i++) {
        const Unit *unit = &army->units[i];
        bool pins = unit_is_living_foe(unit) && unit_is_pinned(unit, &well);

        if (unit->hit_points > 0 && piece_covers(&landing, unit_cell(unit)))
            text_append(message->text, sizeof message->text, "%s %s%s", covered++ ? "," : "",
                        unit_type(unit->kind)->name, pins ? " (pinned)" : "");
    }
    if (covered == 0)
        text_append(message->text, sizeof message->text, " nobody");
}

static void narrate(const Event *event, Message *message)
{
    if (event->kind == SWORD_DRAWN && event->gain > 0)
        message_set(message, INK_GOOD, "The sword cuts: +%d", event->gain);
    else if (event->kind == SWORD_DRAWN)
        message_set(message, INK_PLAIN, "The sword cuts no foe");
    else if (event->kind == SWORD_STRUCK)
        message_set(message, INK_BAD, "You are struck: life -%d", event->loss);
    else if (event->kind == EVENT_LEVEL)
        message_set(message, INK_GOOD, "Wave %d cleared: bonus +%d", SWORD(&event->state)->wave,
                    event->gain);
}

static Timing timing(const Event *event)
{
    switch (event->kind) {
    case SWORD_LOCKED:
        return (Timing){.frames = 1, .frame_time = 90};
    case SWORD_DRAWN:
        return (Timing){.frames = 7, .frame_time = 55, .stops_clock = true};
    case SWORD_STRUCK:
        return (Timing){.frames = 1, .frame_time = 350, .stops_clock = true, .rings_bell = true};
    case EVENT_LEVEL:
        return (Timing){.frames = 1, .frame_time = 1200, .stops_clock = true, .rings_bell = true};
    default:
        return (Timing){0};
    }
}

static Label verdict(const State *state)
{
    Label verdict = {""};

    if (state->status == STATUS_WON)
        text_format(verdict.text, sizeof verdict.text, "all %d waves cleared", LAST_WAVE);
    else
        text_format(verdict.text, sizeof verdict.text, "fell in wave %d", SWORD(state)->wave);
    return verdict;
}

const View sword_view = {
    .goal = "Cover the foes with blocks. Then stack past the line to draw the sword and cut them.",
    .rules = "Pieces fall through the units and stack up. When a block lands above the line, in "
             "the scabbard, the sword is drawn: every unit under a block takes 1 hit, or 2 in a "
             "full row, and the blocks go.\n\n"
             "After each piece, every foe counts down, and at 0 it strikes you. Foxes and kings "
             "also pace. A foe under a bright, gold block is pinned, and does neither.\n\n"
             "Slay every foe to end the wave and heal 1. Spare the monk to heal 2 more. Hits, full "
             "rows and quick, unhurt waves score.\n\n"
             "Click beside the piece to move it, on it to turn it, and beneath it to launch.",
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .sizes = sizes,
    .size_count = COUNT_OF(sizes),
    .strip_rows = 5,
    .hides_refusals = true,
    .draw_frame = well_draw_frame,
    .draw_board = well_draw,
    .draw_panel = draw_panel,
    .draw_icon = draw_icon,
    .draw_legend = draw_legend,
    .handle = handle,
    .preview = preview,
    .narrate = narrate,
    .timing = timing,
    .verdict = verdict,
};
