#include "modes/get47/view/view.h"
#include "core/text.h"
#include "modes/get47/climb/rules.h"
#include "modes/get47/view/panel.h"
#include "ui/view/banner.h"
#include "ui/view/tiles.h"

static const Hint keys[] = {{ACTION_SELECT, "pick"}};

static const Sprite boon_pictures[GET47_BOON_COUNT] = {
    [GET47_NUDGES] = {"......#.", ".#...##.", "###...#.", ".#....#.", ".....###"},
    [GET47_PLUCKS] = {"...###...", "...###...", ".........", "##.....##", "##.....##"},
    [GET47_FREE_DEALS] = {"##.##.##", "##.##.##", "........", "##.##.##", "##.##.##"},
    [GET47_RISE] = {"...#...", "..###..", ".#####.", "...#...", "...#..."},
    [GET47_SHIELD] = {"#######", "###.###", "###.###", ".#####.", "...#..."},
    [GET47_PENNIES] = {".##......", "####..##.", "####.####", ".##..####", "......##."},
    [GET47_LONG] = {".......", "#.#.#.#", "#.#.#.#", ".......", "#######"},
    [GET47_CHAIN] = {"#####....", "#..######", "#..##...#", "######..#", "....#####"},
    [GET47_TENS] = {".#..###", "##..#.#", ".#..#.#", ".#..#.#", "###.###"},
    [GET47_BULLSEYE] = {".#####.", "#.....#", "#..#..#", "#.....#", ".#####."},
};

static void draw_board(Canvas *canvas, const Scene *scene)
{
    const Grid *grid = &scene->grid;

    get47_draw_board(canvas, scene);
    if (scene_plays(scene, EVENT_LEVEL)) {
        banner_draw_level(canvas, scene, "Level", scene->state->climb.level);
    } else if (scene_plays(scene, GET47_NUDGED)) {
        Cell cell = move_cell(scene->event->move);

        tile_draw(canvas, grid_cell(grid, cell), FACE_DIGIT, board_at(&scene->state->board, cell),
                  TILE_CHOSEN);
    } else if (scene_plays(scene, GET47_REFUNDED) || scene_plays(scene, GET47_FINED)) {
        bool is_fine = scene_plays(scene, GET47_FINED);

        tiles_draw_tag(canvas, grid, grid_center_x(grid, GET47_SIZE / 2),
                       grid_center_y(grid, GET47_SIZE / 2), is_fine ? INK_BAD : INK_GOOD,
                       is_fine ? " Too far " : " Free move ");
    }
}

static void add_keys(const State *state, Hints *hints)
{
    static const char *const deals[] = COUNTED_LABELS("free deal");
    static const char *const nudges[] = COUNTED_LABELS("nudge");
    static const char *const plucks[] = COUNTED_LABELS("pluck");
    int free_deals = get47_uses_left(state, GET47_FREE_DEALS);

    if (climb_held(state, GET47_NUDGES))
        hints_add(hints, ACTION_REVERSE, nudges[get47_uses_left(state, GET47_NUDGES)]);
    if (get47_uses_left(state, GET47_PLUCKS) > 0)
        hints_add(hints, ACTION_UNDO, plucks[get47_uses_left(state, GET47_PLUCKS)]);
    hints_add(hints, ACTION_SPECIAL, free_deals > 0 ? deals[free_deals] : "deal");
}

/* Both act on the tile under the cursor, where a click also puts it. */
static void handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    get47_view.handle(control, state, gesture, plan);
    if (gesture_is(gesture, ACTION_REVERSE) && climb_held(state, GET47_NUDGES))
        plan_add(plan, move_at(GET47_NUDGE, control->cursor));
    if (gesture_is(gesture, ACTION_UNDO) && climb_held(state, GET47_PLUCKS))
        plan_add(plan, move_at(GET47_PLUCK, control->cursor));
}

static void preview(const Scene *scene, Message *message)
{
    const Move *tip = scene->tip ? &scene->tip->plan.moves[0] : NULL;

    if (tip && tip->verb != GET47_DEAL && !scene->control->is_picked)
        message_set(message, INK_GOOD, "Tip: %s %d %d %s",
                    rules_verb(scene->setup->rules, tip->verb)->name, tip->column + 1, tip->row + 1,
                    tip->verb == GET47_SWAP ? direction_arrow(tip->direction) : "");
    else
        get47_view.preview(scene, message);
}

static void narrate_hit(const State *state, Message *message)
{
    int miss = GET47_CLIMB(state)->total - get47_climb_target(state->climb.level);
    int moves = get47_climb_top_up(state, miss == 0);

    message_set(message, INK_GOOD, "%s %d!", miss == 0 ? "Exactly" : "A hit on",
                GET47_CLIMB(state)->total);
    if (moves > 0)
        text_append(message->text, sizeof message->text, " +%d %s", moves,
                    moves == 1 ? "move" : "moves");
}

static void narrate(const Event *event, Message *message)
{
    enum { STORY_WIDTH = 50 };
    char *text = message->text;

    if (event->kind == EVENT_LEVEL)
        narrate_hit(&event->state, message);
    else if (event->kind == GET47_REFUNDED)
        text_append(text, sizeof message->text, "%s%s made it free", *text ? "; " : "",
                    get47_climb_rules.climb->boons[event->move.boon].name);
    else if (event->kind == GET47_FINED)
        text_append(text, sizeof message->text, "; too far, which cost a move");
    else if (event->kind == EVENT_CLEARED && glyph_count(text) <= STORY_WIDTH)
        text_append(text, sizeof message->text, "%s%s", *text ? ", then " : "",
                    event->gain + event->loss == 0
                        ? "shielded"
                        : get47_signed_sum(event->gain - event->loss).text);
}

static Timing timing(const Event *event)
{
    if (event->kind == GET47_NUDGED || event->kind == GET47_REFUNDED || event->kind == GET47_FINED)
        return (Timing){.frames = 1, .frame_time = event->kind == GET47_NUDGED ? 200 : 450};
    return get47_timing(event);
}

static Label verdict(const State *state)
{
    Label verdict = {""};

    text_format(verdict.text, sizeof verdict.text, "level %d, at %d for %d", state->climb.level,
                GET47_CLIMB(state)->total, get47_climb_target(state->climb.level));
    return verdict;
}

const View get47_climb_view = {
    .goal = "Hit one target after another before your moves run out. Runs across add, and runs "
            "down subtract.",
    .rules = "Bring the total to the target, then take a boon. A swap or a new board costs a move, "
             "and each hit brings more.\n\n"
             "Swap neighbours to make runs of three or more equal digits. Across adds, and down "
             "subtracts. Runs that fall into place count too.\n\n"
             "At first a near miss is a hit. A hit scores 50, or 100 if it is exact, and 5 for "
             "each move left, all times the level.\n\n"
             "A run of three moves the total by a multiple of 3. Once hits must be exact, the "
             "panel lists the runs for any other need.",
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .boon_pictures = boon_pictures,
    .draw_board = draw_board,
    .draw_panel = get47_draw_climb_panel,
    .add_keys = add_keys,
    .handle = handle,
    .preview = preview,
    .narrate = narrate,
    .timing = timing,
    .verdict = verdict,
};
