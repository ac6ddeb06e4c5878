#include "core/text.h"
#include "modes/pipes/climb/rules.h"
#include "modes/pipes/view/board.h"
#include "modes/pipes/view/cells.h"
#include "modes/pipes/view/controls.h"
#include "modes/pipes/view/legend.h"
#include "modes/pipes/view/panel.h"
#include "modes/pipes/view/water.h"
#include "ui/view/banner.h"

// clang-format off
static const Sprite pictures[PIPES_BOON_COUNT] = {
    [PIPES_BOON_TURN] =    {".####....", "#....#...", "#..#####.", "#...###..", ".##..#..."},
    [PIPES_BOON_REPLACE] = {".#######.", "....#....", "..#####..", "...###...", "###.#.###"},
    [PIPES_BOON_DRILL] =   {"..#####..", "...###...", "#...#...#", "###...###", "####.####"},
    [PIPES_BOON_HOLD] =    {"#..##..#", "#..##..#", "#......#", "#......#", "########"},
    [PIPES_BOON_CROSS] =   {"...#.#...", "####.####", ".........", "####.####", "...#.#..."},
    [PIPES_BOON_SPRING] =  {".##...##.", "#..#.#..#", "....#....", "....#....", ".#######."},
    [PIPES_BOON_FUNNEL] =  {"#########", ".#######.", "...###...", "....#....", "....#...."},
    [PIPES_BOON_SPARES] =  {"#######..", ".........", ".#######.", ".........", "..#######"},
    [PIPES_BOON_LOOPS] =   {"..#####..", "..#...#..", "###...###", "..#...#..", "..#####.."},
    [PIPES_BOON_TIDY] =    {"......#", ".....##", "#...##.", "##.##..", ".###..."},
};
// clang-format on

static bool is_in_play(const Scene *scene)
{
    return scene->state->status == STATUS_PLAYING && !climb_is_choosing(scene->state) &&
           !scene_plays(scene, PIPES_FLOWED);
}

static void draw_board(Canvas *canvas, const Scene *scene)
{
    const Board *board = &scene->state->board;
    const PipesClimb *climb = PIPES_CLIMB(scene->state);
    CellSet cut_off = pipes_cut_off_taps(board);

    pipes_draw_board(canvas, scene,
                     &(PipesLooks){.fixed = climb->fixed, .in_hand = climb->queue[0]});
    FOR_EACH_CELL (cell, board) {
        PipePlace place = pipes_place_in_cell(&scene->grid, cell);

        if (cells_have(&cut_off, cell))
            pipe_draw_cut_off(canvas, &place);
    }
    if (scene_plays(scene, EVENT_LEVEL))
        banner_draw_level(canvas, scene, "Level", scene->state->climb.level);
}

static void draw_held(Panel *panel, Tile held)
{
    Rect row = {panel->x, panel->y, panel->is_strip ? 8 : panel->area.width, 1};
    PipePlace place = pipe_place(row.x + row.width - 2, row.y, 1, 0, GIRTH_BARE);

    panel_figure(panel, "held", INK_FAINT, " · ");
    canvas_add_button(panel->canvas, row, ACTION_UNDO, NO_ITEM);
    if (held != TILE_EMPTY)
        pipe_draw(panel->canvas, &place, held, PIPE_HELD);
}

/* On a card the tools share a row, to leave room for the list of boons. */
static void draw_tools(Panel *panel, const State *state)
{
    const Boon *boons = pipes_climb_rules.climb->boons;
    Panel row = *panel;

    row.is_strip = true;
    for (int tool = 0; tool < PIPES_TOOL_COUNT; tool++) {
        int uses = PIPES_CLIMB(state)->uses[tool];

        if (climb_held(state, tool))
            panel_figure(&row, boons[tool].name, uses ? INK_ACCENT : INK_FAINT, "×%d", uses);
    }
    panel_take_rows(&row, 0);
    panel->y = row.y;
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    const State *state = scene->state;
    const PipesClimb *climb = PIPES_CLIMB(state);
    PipesTally tally = pipes_tally(state);

    pipes_draw_queue(panel, climb->queue);
    panel_headline(panel, "taps", INK_WATER, tally.wet_taps, tally.taps);
    panel_gap(panel);
    if (climb_held(state, PIPES_BOON_HOLD))
        draw_held(panel, climb->held);
    panel_figure(panel, "discards", climb->discards ? INK_PLAIN : INK_BAD, "%d left",
                 climb->discards);
    panel_figure(panel, "level", INK_PLAIN, "%d", state->climb.level);
    panel_figure(panel, "score", INK_PLAIN, "%lld", (long long)state->score);
    draw_tools(panel, state);
}

static void add_keys(const State *state, Hints *hints)
{
    if (climb_held(state, PIPES_BOON_TURN))
        hints_add(hints, ACTION_REVERSE, "rotate");
    if (climb_held(state, PIPES_BOON_HOLD))
        hints_add(hints, ACTION_UNDO, "hold");
}

static bool rests_on_last_pipe(const Control *control, const State *state)
{
    return control->has_placed && board_at(&state->board, control->cursor) != TILE_EMPTY;
}

/* With the boon for it, a press that came twice would replace the pipe that the first one laid. */
static void handle_placing(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    Control before = *control;

    pipes_handle(control, state, gesture, plan);
    if (plan->count == 0 && (gesture->kind == GESTURE_RELEASE || gesture->kind == GESTURE_DRAG))
        return;
    control->has_placed = plan->count > 0 && plan->moves[0].verb == PIPES_PLACE;
    if (control->has_placed && rests_on_last_pipe(&before, state) &&
        cell_equal(before.cursor, control->cursor) &&
        PIPES_CLIMB(state)->uses[PIPES_BOON_REPLACE] > 0) {
        control->has_placed = false;
        plan->count = 0;
    }
}

static void handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    if (gesture_is(gesture, ACTION_REVERSE))
        plan_add(plan, (Move){.verb = PIPES_TURN});
    else if (gesture_is(gesture, ACTION_UNDO))
        plan_add(plan, (Move){.verb = PIPES_HOLD});
    else
        handle_placing(control, state, gesture, plan);
}

static void describe_tip(const Tip *tip, Message *message)
{
    Move last = tip->plan.moves[tip->plan.count - 1];
    int turns = 0;

    message_set(message, INK_GOOD, "Tip: %s",
                tip->plan.moves[0].verb == PIPES_HOLD ? "hold, " : "");
    for (int i = 0; i < tip->plan.count; i++)
        turns += tip->plan.moves[i].verb == PIPES_TURN;
    if (turns > 0)
        text_append(message->text, sizeof message->text, "rotate ×%d, ", turns);
    if (last.verb == PIPES_PLACE)
        text_append(message->text, sizeof message->text, "place it at %d %d", last.column + 1,
                    last.row + 1);
    else
        text_append(message->text, sizeof message->text, "discard the pipe");
}

static int count_cut_off(const State *state)
{
    CellSet taps = pipes_cut_off_taps(&state->board);

    return cells_count(&taps);
}

/* There is no undo, so a pipe that would lose the climb is told of beforehand. */
static void describe_placing(const Scene *scene, Cell cell, Message *message)
{
    Tile there = board_at(&scene->state->board, cell);
    State after = *scene->state;

    if (pipes_climb_rules.move(&after, scene->setup, move_at(PIPES_PLACE, cell), NULL))
        return;
    if (after.status == STATUS_OVER)
        message_set(message, INK_BAD, "Here it would end the climb");
    else if (climb_is_choosing(&after))
        message_set(message, INK_GOOD, "Here it would finish the level, +%lld",
                    (long long)(after.score - scene->state->score));
    else if (count_cut_off(&after) > count_cut_off(scene->state))
        message_set(message, INK_BAD, "Here it would cut off a tap");
    else if (there != TILE_EMPTY)
        message_set(message, INK_FAINT, "Here it would %s",
                    there == PIPES_ROCK ? "drill the rock" : "replace the pipe");
}

static void preview(const Scene *scene, Message *message)
{
    if (scene->tip) {
        describe_tip(scene->tip, message);
    } else if (is_in_play(scene)) {
        if (count_cut_off(scene->state) > 0)
            message_set(message, INK_BAD, "A tap is cut off: open a way to it");
        if (scene->control && !rests_on_last_pipe(scene->control, scene->state))
            describe_placing(scene, scene->control->cursor, message);
    }
}

static void narrate(const Event *event, Message *message)
{
    if (event->kind == EVENT_LEVEL) {
        message_set(message, INK_GOOD, "Every tap runs: +%d", event->gain);
    } else if (event->kind == PIPES_FLOWED && count_cut_off(&event->state) > 0) {
        message_set(message, INK_BAD, "A tap is cut off for good");
    } else {
        pipes_narrate_flood(event, message);
    }
}

static Timing timing(const Event *event)
{
    return event->kind == EVENT_LEVEL ? banner_timing() : pipes_flood_timing(event);
}

static Label verdict(const State *state)
{
    PipesTally tally = pipes_tally(state);
    Label verdict = {""};

    text_format(verdict.text, sizeof verdict.text, "level %d, %d of %d taps", state->climb.level,
                tally.wet_taps, tally.taps);
    return verdict;
}

const View pipes_climb_view = {
    .goal = "Lead the water from 1 1 to the tap.",
    .rules = "Lead the water from the top left to every tap. Water runs into a tap only the way "
             "that its arrow points.\n\n"
             "Place the pipe in hand on any empty cell. One that you cannot use must "
             "go where it does no harm, or be discarded. One stock of discards lasts the whole "
             "climb, and each level adds one, up to nine.\n\n"
             "A level ends with its last tap. It scores 10 a wet pipe and 50 a tap, times the "
             "level. The climb ends when a tap can no longer be reached.\n\n"
             "Every level can be solved with the pipes that it deals, without a discard.",
    .strip_rows = 3,
    .boon_pictures = pictures,
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_legend = pipes_draw_climb_legend,
    .add_keys = add_keys,
    .handle = handle,
    .preview = preview,
    .narrate = narrate,
    .timing = timing,
    .verdict = verdict,
};
