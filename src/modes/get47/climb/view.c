#include "modes/get47/view/view.h"
#include "core/text.h"
#include "modes/get47/climb/rules.h"
#include "modes/get47/view/panel.h"
#include "ui/view/banner.h"
#include "ui/view/boons.h"
#include "ui/view/tiles.h"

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
    [GET47_SCOUT] = {".##...##.", ".##...##.", "####.####", "#..###..#", "####.####"},
    [GET47_SLACK] = {"##.....##", "#.......#", "#..###..#", "#.......#", "##.....##"},
    [GET47_TWIN] = {".........", ".#.......", "###...###", ".#.......", "........."},
    [GET47_HUMBLE] = {"......##", "......##", "...##.##", "##.##.##", "##.##.##"},
    [GET47_SEVENS] = {"###..###", "#......#", "###...#.", "#.#..#..", "###..#.."},
    [GET47_SMALL] = {".#...###", "##.....#", ".#...###", ".#...#..", "###..###"},
    [GET47_PLUMB] = {"..#..", "..#..", "#####", ".###.", "..#.."},
    [GET47_COMBO] = {"#..#..#..", ".#..#..#.", "..#..#..#", ".#..#..#.", "#..#..#.."},
    [GET47_ACE] = {"..###..", ".#...#.", ".#####.", ".#...#.", "##...##"},
    [GET47_THRIFT] = {"......###", "...###...", "###...###", "...###...", "###...###"},
    [GET47_PURSE] = {"..#.#..", "...#...", ".#####.", "#######", ".#####."},
};

static const Sprite boss_faces[GET47_BOSS_COUNT] = {
    {".###.###.", "#.##.##.#", "####.####", "##.....##", ".###.###."},
    {"..#####..", ".#.###.#.", "#########", "#.##.##.#", "#..###..#"},
    {"..#####..", "#########", ".#.###.#.", ".#######.", "..#...#.."},
    {"###...###", "#.#####.#", "###...###", "....#....", "..#####.."},
    {".#######.", "#..###..#", "#########", "..##.##..", ".#.....#."},
    {"##.###.##", "#..#.#..#", ".#..#..#.", "..#####..", ".#######."},
    {"..#####..", ".##.#.##.", "####.####", "#.#####.#", "##.....##"},
};

static const Ink family_inks[] = {INK_TEAL, INK_GREEN, INK_PINK, INK_BLUE};

/* An arrow beside the row that scout shows. */
static void draw_frame(Canvas *canvas, const Scene *scene)
{
    const Get47Climb *climb = GET47_CLIMB(scene->state);
    Rect inside = scene->grid.inside;

    get47_view.draw_frame(canvas, scene);
    if (get47_climb_is_scouting(scene->state))
        canvas_put(canvas, inside.x + inside.width + 1,
                   grid_center_y(&scene->grid, climb->first_row), BOLD(INK_TEAL), u'←');
}

static void draw_tag(Canvas *canvas, const Grid *grid, Ink ink, const char *words)
{
    tiles_draw_tag(canvas, grid, grid_center_x(grid, GET47_SIZE / 2),
                   grid_center_y(grid, GET47_SIZE / 2), ink, words);
}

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
    } else if (scene_plays(scene, GET47_HIT)) {
        draw_tag(canvas, grid, INK_GOOD, " Hit! ");
    } else if (scene_plays(scene, GET47_REFUNDED)) {
        draw_tag(canvas, grid, INK_GOOD, " Free move ");
    } else if (scene_plays(scene, GET47_FINED)) {
        draw_tag(canvas, grid, INK_BAD, " Fined ");
    }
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
    const Get47Climb *climb = GET47_CLIMB(state);
    int moves = climb->brought;

    message_set(message, INK_GOOD, "%s %d!", climb->total == climb->target ? "Exactly" : "A hit on",
                climb->total);
    if (moves > 0)
        text_append(message->text, sizeof message->text, " +%d %s", moves,
                    moves == 1 ? "move" : "moves");
}

static void narrate(const Event *event, Message *message)
{
    enum { STORY_WIDTH = 50 };
    char *text = message->text;

    if (event->kind == EVENT_LEVEL || event->kind == GET47_HIT)
        narrate_hit(&event->state, message);
    else if (event->kind == GET47_REFUNDED)
        text_append(text, sizeof message->text, "%s%s made it free%s", *text ? "; " : "",
                    get47_climb_rules.climb->boons[event->move.boon].name,
                    event->gain ? ", +1" : "");
    else if (event->kind == GET47_FINED)
        text_append(text, sizeof message->text, "; fined %d move%s", event->loss,
                    text_plural(event->loss));
    else if (event->kind == EVENT_CLEARED && glyph_count(text) <= STORY_WIDTH)
        text_append(text, sizeof message->text, "%s%s", *text ? ", then " : "",
                    event->gain + event->loss == 0
                        ? "shielded"
                        : get47_signed_sum(event->gain - event->loss).text);
}

static Timing timing(const Event *event)
{
    if (event->kind >= GET47_NUDGED)
        return (Timing){.frames = 1, .frame_time = event->kind == GET47_NUDGED ? 200 : 450};
    return get47_timing(event);
}

static Label reserve(const State *state)
{
    return label_of("%s kept", boons_count(get47_moves_kept(state), "moves").text);
}

static Label verdict(const State *state)
{
    return label_of("at %d, aiming for %d", GET47_CLIMB(state)->total, GET47_CLIMB(state)->target);
}

const View get47_climb_view = {
    .goal = "Hit each target in two or three swaps. Runs across add, and runs down subtract.",
    .rules =
        "Each board has a target, which can be hit in as many swaps as its par. Find them "
        "before you move: each swap costs a move, and a hit brings back three up to "
        "level 4, two up to level 8 and then one.\n\n"
        "Swap neighbours to make runs of three or more equal digits. Across adds, and down "
        "subtracts. Runs that fall into place count too. The next digits fill the gaps from the "
        "left, and each column from the bottom.\n\n"
        "If you see no way, deal: for one move you get a new board and a new target. You keep "
        "up to 12 moves from level to level, and the "
        "climb ends when your moves run out.\n\n"
        "A hit scores 100 within par and 50 over it, and a level 10 for each move left, all "
        "times the level.",
    .boon_pictures = boon_pictures,
    .boss_faces = boss_faces,
    .family_inks = family_inks,
    .reserve = reserve,
    .draw_frame = draw_frame,
    .draw_board = draw_board,
    .draw_panel = get47_draw_climb_panel,
    .handle = handle,
    .preview = preview,
    .narrate = narrate,
    .timing = timing,
    .verdict = verdict,
};
