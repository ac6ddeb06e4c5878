#include "modes/diamond/view.h"
#include "core/text.h"
#include "modes/diamond/climb/rules.h"
#include "modes/groups_view.h"
#include "ui/view/banner.h"

static const Sprite rock = {".....", ".##..", "####.", "#####", "#####"};
static const Sprite bomb = {"...##", ".##..", "####.", "####.", ".##.."};
static const Sprite cross = {"..#..", "..#..", "#####", "..#..", "..#.."};
static const Sprite prism = {"#.#.#", ".###.", "##.##", ".###.", "#.#.#"};

/* From DIAMOND_ROCK on. Those that blast are grey with a bright edge, unlike any gem. */
static const TileArt specials[] = {
    {&rock, u'░', INK_DARK, INK_PLATE, INK_ROCK, INK_PLATE, INK_METAL},
    {&bomb, u'@', INK_GOLD, INK_GOLD, INK_METAL_SHADE, INK_GOLD, INK_PLATE},
    {&cross, u'+', INK_LIGHT, INK_LIGHT, INK_METAL_SHADE, INK_GOLD, INK_PLATE},
    {&prism, u'*', INK_TEAL_PALE, INK_TEAL_PALE, INK_METAL_SHADE, INK_GOLD, INK_PLATE},
};

static const char *const special_names[] = {"rock", "bomb", "cross", "prism"};

static const Sprite boon_pictures[DIAMOND_BOON_COUNT] = {
    [DIAMOND_FUSE] = {"......#.#", ".##..#.#.", "#####...#", "####.....", ".##......"},
    [DIAMOND_POWDER] = {"#...#...#", "..#.#.#..", "#########", "..#.#.#..", "#...#...#"},
    [DIAMOND_ARSENAL] = {".#.......", "###......", ".#.....#.", "......###", ".......#."},
    [DIAMOND_SAND] = {"#######", ".#...#.", "..###..", ".#####.", "#######"},
    [DIAMOND_RAINBOW] = {"...#...##", "..###....", "###.##.##", ".#...#...", "#######.#"},
    [DIAMOND_GRACE] = {".........", "###...###", "#########", "###...###", "........."},
    [DIAMOND_FEVER] = {"......##", "......##", "...##.##", "##.##.##", "##.##.##"},
    [DIAMOND_CORNERS] = {"#...#", ".###.", ".###.", ".###.", "#...#"},
    [DIAMOND_CARAT] = {".#####.", "##.#.##", ".#####.", "..###..", "...#..."},
    [DIAMOND_MINER] = {".#####.", "#..#..#", "...#...", "...#...", "...#..."},
    [DIAMOND_SIEVE] = {"#########", ".#.#.#.#.", "..#####..", ".........", "..#.#.#.."},
    [DIAMOND_RELAY] = {"#.......#", "##..#..##", "#########", "##..#..##", "#.......#"},
    [DIAMOND_ECHO] = {"###..#..#", "###...#..", "###...#..", "###...#..", "###..#..#"},
    [DIAMOND_GIANT] = {".######..", "########.", "#########", ".########", "..#####.."},
    [DIAMOND_GAZE] = {"..#####..", ".#.....#.", "#..###..#", ".#.....#.", "..#####.."},
    [DIAMOND_VEIN] = {"......###", "....###..", "...##....", ".###.##..", "##.....##"},
    [DIAMOND_BRINK] = {"...#.....", "..###....", "#####....", "####...#.", "###......"},
    [DIAMOND_FLOW] = {".##...##.", "#..###..#", ".........", ".##...##.", "#..###..#"},
};

static const Sprite boss_faces[DIAMOND_BOSS_COUNT] = {
    {".#######.", "##.###.##", "#########", "##.....##", "#########"},
    {"..#####..", ".#.###.#.", "#########", ".........", ".#.#.#.#."},
    {"..####...", ".##.#####", ".######..", "#######..", "..#.#...."},
    {"#...#...#", ".#######.", ".#.###.#.", ".##...##.", "..#####.."},
    {"##.....##", "##.#.#.##", "....#....", "..##.##..", "##.....##"},
    {"#.#.#.#.#", ".#######.", "..#.#.#..", "...###...", "....#...."},
    {".#######.", "#.#...#.#", "##.....##", "#.#.#.#.#", ".#######."},
    {"..####...", ".##..##..", "###....#.", "####...##", "#########"},
};

static const Ink family_inks[] = {INK_ORANGE, INK_GREEN, INK_BLUE, INK_PINK};

static bool is_rock_in_hand(const Scene *scene)
{
    return board_at(&scene->state->board, scene->control->cursor) == DIAMOND_ROCK;
}

/* Beside the rows whose gems count for more, or for nothing. */
static void draw_frame(Canvas *canvas, const Scene *scene)
{
    Rect inside = scene->grid.inside;

    diamond_draw_frame(canvas, scene);
    for (int row = 0; row < DIAMOND_SIZE; row++) {
        int worth = diamond_row_worth(scene->state, row);

        if (worth != 1)
            canvas_print(canvas, inside.x + inside.width + 1, grid_center_y(&scene->grid, row),
                         worth ? BOLD(INK_GOOD) : FAINT, "×%d", worth);
    }
}

/* The player's eyes are on the board, so each clear shows the streak there. */
static void draw_streak(Canvas *canvas, const Scene *scene)
{
    int streak = DIAMOND(scene->state)->streak;
    Label tag;

    if (cells_count(&scene->event->cells) == 1)
        tag = label_of(" -%d s ", DIAMOND_LONE_SECONDS);
    else
        tag = label_of(" ×%d ", streak);
    diamond_draw_tag(canvas, scene, streak == 1 ? INK_BAD : INK_LIGHT, tag.text);
}

static void draw_board(Canvas *canvas, const Scene *scene)
{
    TileLooks looks = groups_looks(scene, 2);

    looks.specials = specials;
    looks.first_special = DIAMOND_ROCK;
    looks.chosen = (CellSet){0};
    if (groups_size_in_hand(scene) > 0 && !is_rock_in_hand(scene))
        looks.chosen = diamond_weigh_clear(scene->state, scene->control->cursor).cells;
    if (scene->tip && scene->tip->plan.moves[0].verb == DIAMOND_SIFT)
        looks.marked = (CellSet){0};
    groups_draw_looks(canvas, scene, &looks, scene->state->climb.level);
    if (scene_plays(scene, EVENT_CLEARED) || scene_plays(scene, EVENT_FELL))
        draw_streak(canvas, scene);
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    const State *state = scene->state;
    const Diamond *diamond = DIAMOND(state);
    bool is_at_top = diamond->streak == diamond_top_streak(state);

    diamond_draw_meter(panel, state, diamond_climb_goal(state));
    diamond_draw_time(panel, state);
    panel_figure(panel, "streak", is_at_top ? INK_GOOD : INK_PLAIN, "×%d", diamond->streak);
    panel_figure(panel, "level", INK_PLAIN, "%d", state->climb.level);
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    enum { PITCH = 7 };

    for (int i = 0; i < COUNT_OF(specials); i++) {
        tile_draw_special(canvas, x + i * PITCH, y, &specials[i]);
        canvas_text(canvas, x + i * PITCH, y + 2, FAINT, special_names[i]);
    }
    return 3;
}

static void handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    groups_handle(control, state, gesture, plan);
    if (gesture_is(gesture, ACTION_SPECIAL) && climb_held(state, DIAMOND_SIEVE))
        plan_add(plan, (Move){.verb = DIAMOND_SIFT});
}

static void preview_clear(const State *state, Cell cell, Message *message)
{
    Clear clear = diamond_weigh_clear(state, cell);

    if (clear.is_lone)
        message_set(message, INK_FAINT, "A lone gem would cost %d seconds", DIAMOND_LONE_SECONDS);
    else if (clear.streak < DIAMOND(state)->streak)
        message_set(message, INK_BAD, "A pair would break the streak");
    else
        message_set(message, INK_PLAIN, "%s %d would add %d", clear.blasts ? "Blasting" : "These",
                    cells_count(&clear.cells), clear.worth);
    if (clear.earned[DIAMOND_GAZE] > 0 && message->ink == INK_PLAIN)
        message_set(message, INK_GOOD, "With gaze, %d would add %d", cells_count(&clear.cells),
                    clear.worth);
    if (clear.leaves != TILE_EMPTY)
        text_append(message->text, sizeof message->text, " and leave a %s",
                    special_names[clear.leaves - DIAMOND_ROCK]);
}

static void preview(const Scene *scene, Message *message)
{
    if (scene->tip && scene->tip->plan.moves[0].verb == DIAMOND_SIFT)
        message_set(message, INK_GOOD, "Tip: use the sieve");
    else if (scene->tip)
        groups_preview_tip(scene, message);
    else if (groups_size_in_hand(scene) > 0 && is_rock_in_hand(scene))
        message_set(message, INK_FAINT, "Only a blast breaks a rock");
    else if (groups_size_in_hand(scene) > 0)
        preview_clear(scene->state, scene->control->cursor, message);
}

static void narrate_clear(const Event *event, Message *message)
{
    const State *state = &event->state;
    Clear clear = diamond_weigh_clear(state, move_cell(event->move));
    int size = cells_count(&event->cells);

    if (clear.is_lone)
        message_set(message, INK_BAD, "A lone gem cost %d seconds", DIAMOND_LONE_SECONDS);
    else if (DIAMOND(state)->streak == 1)
        message_set(message, INK_BAD, "Only a pair: +%d, and no streak", event->gain);
    else if (clear.blasts > 1)
        message_set(message, INK_GOOD, "A chain of %d blasts! +%d", clear.blasts, event->gain);
    else if (clear.blasts == 0 && diamond_praise(size))
        message_set(message, INK_GOOD, "%s! +%d", diamond_praise(size), event->gain);
    else
        message_set(message, INK_GOOD, "%s %d: +%d", clear.blasts ? "Blasted" : "Cleared", size,
                    event->gain);
}

static void narrate(const Event *event, Message *message)
{
    if (event->kind == EVENT_LEVEL)
        banner_narrate_level(event, "Level", event->state.climb.level, message);
    else if (event->kind == DIAMOND_SIFTED)
        message_set(message, INK_GOOD, "Sorted");
    else if (event->kind == EVENT_CLEARED)
        narrate_clear(event, message);
}

static Label reserve(const State *state)
{
    return label_of("%d s kept", diamond_time_kept(state) / 1000);
}

static Label verdict(const State *state)
{
    return label_of("meter %d of %d", DIAMOND(state)->meter, diamond_climb_goal(state));
}

const View diamond_climb_view = {
    .goal = "Fill the meter before the clock runs out. Large groups count for far more, and each "
            "clear costs a second.",
    .rules =
        "Fill the meter before the clock runs out. A level brings 100 seconds, and you keep up "
        "to 30 from the last. Each clear costs a second, so look before you clear.\n\n"
        "Each gem counts as many as its group has, up to 8: three add 9, and six add 36. The "
        "streak multiplies that. A group of three or more raises the streak, up to ×3. A "
        "pair ends it, and a lone gem also costs 3 seconds.\n\n"
        "A group of six leaves a bomb, and one of nine a cross. Clear these to blast a "
        "square, or a row and a column, at 5 a gem. A blast raises the streak, breaks "
        "rocks and sets off what it reaches.",
    .boon_pictures = boon_pictures,
    .boss_faces = boss_faces,
    .family_inks = family_inks,
    .reserve = reserve,
    .draw_frame = draw_frame,
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_legend = draw_legend,
    .handle = handle,
    .preview = preview,
    .narrate = narrate,
    .verdict = verdict,
};
