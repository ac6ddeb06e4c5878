#include "core/text.h"
#include "modes/pipes/climb/effects.h"
#include "modes/pipes/climb/rules.h"
#include "modes/pipes/view/board.h"
#include "modes/pipes/view/cells.h"
#include "modes/pipes/view/controls.h"
#include "modes/pipes/view/legend.h"
#include "modes/pipes/view/panel.h"
#include "modes/pipes/view/water.h"
#include "ui/view/banner.h"
#include "ui/view/tiles.h"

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
    [PIPES_BOON_WELD] =    {"..#...#..", "...#.#...", "####.####", "####.####", "...#.#..."},
    [PIPES_BOON_TEES] =    {"#########", ".........", "####.####", "...#.#...", "...#.#..."},
    [PIPES_BOON_FORGE] =   {"#########", ".#######.", "...###...", "...###...", "..#####.."},
    [PIPES_BOON_SCRAP] =   {"...###...", "#########", ".#.#.#.#.", ".#.#.#.#.", ".#######."},
    [PIPES_BOON_GRATE] =   {".#.#.#.#.", "#########", ".#.#.#.#.", "#########", ".#.#.#.#."},
    [PIPES_BOON_BLAST] =   {"#...#...#", "..#.#.#..", "##.###.##", "..#.#.#..", "#...#...#"},
    [PIPES_BOON_FLUSH] =   {".##...##.", "#..###..#", ".........", ".##...##.", "#..###..#"},
    [PIPES_BOON_STREAK] =  {"#..#..#..", ".#..#..#.", "..#..#..#", ".#..#..#.", "#..#..#.."},
    [PIPES_BOON_SURGE] =   {"...####..", "..###..#.", ".####....", ".#####..#", "#########"},
};

static const Sprite faces[PIPES_BOSS_COUNT] = {
    [PIPES_RULER] =   {"#.#.#.#.#", "#########", ".#.###.#.", ".#######.", "..#...#.."},
    [PIPES_GREMLIN] = {"##.....##", ".#######.", ".#.###.#.", ".#######.", "..#.#.#.."},
    [PIPES_WARDEN] =  {"..#####..", ".#######.", ".#..#..#.", ".###.###.", ".###.###."},
    [PIPES_KRAKEN] =  {"..#####..", ".##.#.##.", ".#######.", ".#.#.#.#.", "#..#.#..#"},
    [PIPES_MEDUSA] =  {"#..#.#..#", ".#######.", "##.###.##", "..#####..", "...#.#..."},
    [PIPES_BARON] =   {"..#####..", "..#####..", "#########", "..#.#.#..", ".###.###."},
    [PIPES_RAT] =     {"###...###", "#########", "..#.#.#..", "#..###..#", "....#...."},
    [PIPES_GOLEM] =   {".#######.", ".#..#..#.", "#########", "##.....##", "#########"},
};
// clang-format on

static const Ink family_inks[] = {INK_TEAL, INK_PINK, INK_BLUE, INK_GREEN};

/* The events from PIPES_BLASTED on: the tag on each of their cells, and their story. */
static const struct {
    Ink ink;
    const char *tag, *story;
} changes[] = {
    {INK_GOOD, " * ", "Your pipe clears the way"},
    {INK_BAD, " ≈ ", "Water runs down the drain, which blocks"},
    {INK_WATER, "≈≈≈", "Your dry pipes are washed away"},
    {INK_BAD, " ! ", "Your dry pipes become rocks"},
    {INK_BAD, " ▼ ", "A rock falls"},
};

static bool is_change(const Event *event)
{
    return event && event->kind >= PIPES_BLASTED;
}

static Bits cut_off_taps(const State *state)
{
    PipesLayout layout = layout_of(&state->board);

    return layout_cut_off(&layout);
}

static int count_taps(const State *state, bool only_wet)
{
    PipesLayout layout = layout_of(&state->board);

    return bits_count(only_wet ? layout.taps & layout_wet(&layout) : layout.taps);
}

static bool is_in_play(const Scene *scene)
{
    return scene->state->status == STATUS_PLAYING && !climb_is_choosing(scene->state) &&
           !scene_plays(scene, PIPES_FLOWED);
}

/* The pipe in hand covers this, so the message line tells of it too. */
static void draw_threat(Canvas *canvas, const Scene *scene)
{
    const PipesClimb *climb = PIPES_CLIMB(scene->state);

    if (!climb->threatened || !is_in_play(scene) || is_change(scene->event))
        return;

    PipePlace place = pipes_place_in_cell(&scene->grid, bits_cell(climb->threatened));
    pipe_draw_threat(canvas, &place, climb->fall_in);
}

static void draw_board(Canvas *canvas, const Scene *scene)
{
    const State *state = scene->state;
    const PipesClimb *climb = PIPES_CLIMB(state);
    Bits cut_off = cut_off_taps(state);
    Bits barred = layout_of(&state->board).empty & ~pipes_open_cells(state);

    pipes_draw_board(
        canvas, scene,
        &(PipesLooks){.fixed = bits_to_cells(climb->fixed),
                      .barred = bits_to_cells(barred),
                      .in_hand = is_change(scene->event) ? TILE_EMPTY : climb->queue[0],
                      .draw_on_cells = draw_threat});
    FOR_EACH_CELL (cell, &state->board) {
        PipePlace place = pipes_place_in_cell(&scene->grid, cell);

        if (cut_off & bits_of(cell))
            pipe_draw_cut_off(canvas, &place);
        if (is_change(scene->event) && cells_have(&scene->event->cells, cell))
            tiles_draw_tag(canvas, &scene->grid, place.x, place.y,
                           changes[scene->event->kind - PIPES_BLASTED].ink,
                           changes[scene->event->kind - PIPES_BLASTED].tag);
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

static void draw_panel(Panel *panel, const Scene *scene)
{
    const State *state = scene->state;
    const PipesClimb *climb = PIPES_CLIMB(state);

    pipes_draw_queue(panel, climb->queue);
    panel_figure(panel, "discards", climb->discards ? INK_STRONG : INK_BAD, "%d of %d",
                 climb->discards, pipes_discards_most(state));
    if (climb_held(state, PIPES_BOON_HOLD))
        draw_held(panel, climb->held);
    if (climb_held(state, PIPES_BOON_STREAK))
        panel_figure(panel, "in a row", INK_PLAIN, "%d of %d", climb->streak, PIPES_STREAK);
    if (climb_held(state, PIPES_BOON_FORGE))
        panel_figure(panel, "forge", INK_PLAIN, "%d of %d", climb->forged, PIPES_FORGE);
    panel_figure(panel, "level", INK_PLAIN, "%d", state->climb.level);
    panel_figure(panel, "score", INK_PLAIN, "%lld", (long long)state->score);
}

static bool rests_on_last_pipe(const Control *control, const State *state)
{
    return control->has_placed && board_at(&state->board, control->cursor) != TILE_EMPTY;
}

/*
 * A pipe that would end the climb takes a second press. So does one that would go on the pipe just
 * laid, since that may be a press that came twice.
 */
static void handle_placing(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    Control before = *control;

    pipes_handle(control, state, gesture, plan);
    if (plan->count == 0 && (gesture->kind == GESTURE_RELEASE || gesture->kind == GESTURE_DRAG))
        return;
    control->has_placed = plan->count > 0 && plan->moves[0].verb == PIPES_PLACE;

    bool stays = cell_equal(before.cursor, control->cursor);
    bool is_repeat = stays && rests_on_last_pipe(&before, state) &&
                     pipes_legal_cells(state) & bits_of(control->cursor);
    control->is_picked = control->has_placed && !(stays && before.is_picked) &&
                         (is_repeat || pipes_would_end(state, control->cursor));
    if (control->is_picked) {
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

/* There is no undo, so a pipe that would do harm is told of beforehand. */
static void describe_placing(const Scene *scene, Cell cell, Message *message)
{
    const PipesClimb *climb = PIPES_CLIMB(scene->state);
    Tile there = board_at(&scene->state->board, cell);
    State after = *scene->state;

    if (scene->setup->rules->move(&after, scene->setup, move_at(PIPES_PLACE, cell), NULL))
        return;

    Bits drained = layout_of(&scene->state->board).drains & layout_of(&after.board).rocks;
    if (after.status == STATUS_OVER)
        message_set(message, INK_BAD, "Here it would end the climb");
    else if (drained)
        message_set(message, INK_BAD, "Here a drain would take %d discards",
                    pipes_drain_cost(scene->state) * bits_count(drained));
    else if (climb_is_choosing(&after))
        message_set(message, INK_GOOD, "Here it would finish the level, +%lld",
                    (long long)(after.score - scene->state->score));
    else if (cut_off_taps(&after) & ~cut_off_taps(scene->state))
        message_set(message, INK_BAD, "Here it would cut off a tap");
    else if (there != TILE_EMPTY)
        message_set(message, INK_ACCENT, "Here it would %s",
                    !pipes_is_pipe(there)            ? "use the drill"
                    : pipes_is_revised(scene->state) ? "be welded on"
                                                     : "replace the pipe");
    else if (climb->threatened == bits_of(cell))
        message_set(message, INK_GOOD, "Here it would stop the rock");
    if (scene->control->is_picked)
        text_append(message->text, sizeof message->text, "; again to lay it");
}

static void preview(const Scene *scene, Message *message)
{
    if (scene->tip) {
        describe_tip(scene->tip, message);
    } else if (is_in_play(scene)) {
        if (cut_off_taps(scene->state))
            message_set(message, INK_BAD, "A tap is cut off, but a boon can help");
        if (scene->control && !rests_on_last_pipe(scene->control, scene->state))
            describe_placing(scene, scene->control->cursor, message);
    }
}

static void narrate(const Event *event, Message *message)
{
    if (event->kind == EVENT_LEVEL) {
        message_set(message, INK_GOOD, "Every tap runs: +%d", event->gain);
    } else if (is_change(event)) {
        message_set(message, changes[event->kind - PIPES_BLASTED].ink, "%s",
                    changes[event->kind - PIPES_BLASTED].story);
    } else if (event->kind == PIPES_FLOWED && PIPES_CLIMB(&event->state)->is_drained &&
               count_taps(&event->state, true) < count_taps(&event->state, false)) {
        message_set(message, INK_BAD, "The drain takes more discards than you have");
    } else if (event->kind == PIPES_FLOWED && cut_off_taps(&event->state)) {
        message_set(message, INK_BAD, "A tap is cut off for good");
    } else {
        pipes_narrate_flood(event, message);
    }
}

static Timing timing(const Event *event)
{
    if (is_change(event))
        return (Timing){.frames = 1, .frame_time = 350};
    return event->kind == EVENT_LEVEL ? banner_timing() : pipes_flood_timing(event);
}

static Label reserve(const State *state)
{
    int most = pipes_discards_most(state);

    return label_of("%d/%d discards", min_int(PIPES_CLIMB(state)->discards, most), most);
}

static Label verdict(const State *state)
{
    return label_of("%s, %d of %d taps", PIPES_CLIMB(state)->is_drained ? "drained" : "cut off",
                    count_taps(state, true), count_taps(state, false));
}

const View pipes_climb_view = {
    .goal = "Lead the water from the top left to every tap.",
    .rules = "Lead the water from the top left to every tap. Water runs into a tap only the way "
             "that its arrow points.\n\n"
             "Place the pipe in hand on any empty cell. One that you cannot use must "
             "go where it does no harm, or be discarded. One stock of discards lasts the whole "
             "climb, and each level adds one. You can hold 6, and 3 more for each boon marked "
             "thrift.\n\n"
             "The climb ends when a tap can no longer be reached, even with your boons, or when a "
             "drain takes more "
             "discards than you have.\n\n"
             "A level scores 10 a wet pipe, 20 a discard left and 50 a tap, times the level.",
    .strip_rows = 3,
    .boon_pictures = pictures,
    .boss_faces = faces,
    .family_inks = family_inks,
    .reserve = reserve,
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_legend = pipes_draw_climb_legend,
    .handle = handle,
    .preview = preview,
    .narrate = narrate,
    .timing = timing,
    .verdict = verdict,
};
