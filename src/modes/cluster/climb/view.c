#include <ctype.h>

#include "core/text.h"
#include "modes/cluster/climb/rules.h"
#include "modes/cluster/view.h"
#include "modes/groups_view.h"
#include "ui/view/banner.h"
#include "ui/view/boons.h"

// clang-format off
static const Sprite pictures[CLUSTER_BOON_COUNT] = {
    [CLUSTER_BOON_PICK] =     {".#####.", "#..#..#", "...#...", "...#...", "...#..."},
    [CLUSTER_BOON_PURGE] =    {"#...#..", "..#...#", "#....#.", "...#...", ".#....#"},
    [CLUSTER_BOON_CORNERS] =  {"#...#", ".###.", ".###.", ".###.", "#...#"},
    [CLUSTER_BOON_SWEEP] =    {"..#...#..", ".#.....#.", "#########", ".#.....#.", "..#...#.."},
    [CLUSTER_BOON_PLUNGE] =   {"..###..", "..###..", "#######", ".#####.", "...#..."},
    [CLUSTER_BOON_BLAST] =    {"#..#..#", "..###..", "#######", "..###..", "#..#..#"},
    [CLUSTER_BOON_ENCORE] =   {"#...#..", "##..##.", "###.###", "##..##.", "#...#.."},
    [CLUSTER_BOON_THRIFT] =   {".###.", "#...#", "#.#.#", "#...#", ".###."},
    [CLUSTER_BOON_INTEREST] = {"......##", "...##.##", "...##.##", "##.##.##", "##.##.##"},
    [CLUSTER_BOON_JACKPOT] =  {"#..#..#", "##.#.##", "#######", "#######", ".#####."},
    [CLUSTER_BOON_WILD] =     {"#..#..#", ".#.#.#.", "###.###", ".#.#.#.", "#..#..#"},
    [CLUSTER_BOON_WAND] =     {"......#.#", ".....#.#.", "....##..#", "..##.....", "##......."},
    [CLUSTER_BOON_ORE] =      {"..####...", ".##.####.", "#####.###", "##.######", "#########"},
    [CLUSTER_BOON_CHISEL] =   {"#####", ".###.", ".###.", ".###.", "..#.."},
    [CLUSTER_BOON_QUARRY] =   {"#.......#", "##.....##", "##..#..##", "###...###", "#########"},
    [CLUSTER_BOON_CAIRN] =    {"...###...", ".........", "..#####..", ".........", "#########"},
    [CLUSTER_BOON_MEDLEY] =   {".#.......", "###...###", ".#.......", "...##.###", "...##...."},
    [CLUSTER_BOON_STAIRS] =   {".......##", ".....####", "...######", ".########", "#########"},
    [CLUSTER_BOON_RAIN] =     {"..#####..", "#########", ".........", ".#..#..#.", "#..#..#.."},
    [CLUSTER_BOON_RUBY] =     {"...#...", ".#####.", "#######", ".#####.", "...#..."},
    [CLUSTER_BOON_TRIO] =     {"##...", "##...", ".....", "##.##", "##.##"},
    [CLUSTER_BOON_ROD] =      {".........", "#.......#", "#########", "#.......#", "........."},
    [CLUSTER_BOON_ISLAND] =   {"#########", "#.......#", "#..###..#", "#.......#", "#########"},
    [CLUSTER_BOON_HOARD] =    {".#######.", "#.......#", "#########", "####.####", "#########"},
    [CLUSTER_BOON_FINALE] =   {"##.#.#.", "#.#.#.#", "##.#.#.", "#......", "#......"},
    [CLUSTER_BOON_HASTE] =    {"....###", "..###..", "#######", "..###..", "###...."},
};

static const Sprite faces[CLUSTER_BOSS_COUNT] = {
    [CLUSTER_GORGON] =    {"#.#.#.#.#", ".#######.", "##..#..##", ".#######.", "#..###..#"},
    [CLUSTER_MOUSE] =     {"###...###", "#########", "..#.#.#..", "#.#####.#", "....#...."},
    [CLUSTER_CRITIC] =    {"####.####", "#..###..#", "####.####", "...###...", "..#...#.."},
    [CLUSTER_DROUGHT] =   {"...###...", "#..#.#..#", "#..###..#", "#########", "...###..."},
    [CLUSTER_OGRE] =      {"#.#####.#", "####.####", "#########", "#.#...#.#", ".#######."},
    [CLUSTER_MULE] =      {"##.....##", ".#######.", "..#.#.#..", "..#####..", "..##.##.."},
    [CLUSTER_HARE] =      {".##...##.", ".##...##.", ".#######.", ".#.###.#.", "..##.##.."},
    [CLUSTER_MIMIC] = {"...#####.", ".######.#", "#.#######", "##.#..#..", "...#..#.."},
};
// clang-format on

static const Sprite stone = {".....", ".##..", "####.", ".####", "....."};
static const Sprite boulder = {".###.", "#####", "#####", "#####", ".###."};
static const Sprite wild = {"#.#.#", ".###.", "##.##", ".###.", "#.#.#"};

static const TileArt specials[] = {
    {&stone, u'░', INK_METAL, INK_METAL, INK_ROCK, INK_PLATE, INK_METAL_SHADE},
    {&boulder, u'▒', INK_DARK, INK_DARK, INK_METAL_SHADE, INK_PLATE, INK_METAL_SHADE},
    {&wild, u'*', INK_DARK, INK_DARK, INK_STEEL, INK_GOLD, INK_GOLD},
};

static const Ink family_inks[] = {INK_BLUE, INK_ORANGE, INK_PINK, INK_GREEN, INK_TEAL};

/* While Control.is_picked, Control.in_hand is the verb of the boon that the next move uses. */
static Move move_in_hand(const Control *control)
{
    return move_at(control->is_picked ? control->in_hand : CLUSTER_CLEAR, control->cursor);
}

/* On the group's tile that is last in reading order, where a tag hides least. */
static void draw_times(Canvas *canvas, const Scene *scene, const MoveResult *group)
{
    Bits last = 0;

    for (Bits rest = group->group; rest; rest &= rest - 1)
        if (board_at(&scene->state->board, bits_cell(rest)) != CLUSTER_WILD)
            last = bits_first(rest);

    Rect cell = grid_cell(&scene->grid, bits_cell(last));
    Label tag = label_of("×%d", group->times);
    tiles_draw_tag(canvas, &scene->grid, cell.x + cell.width / 2 + 1, cell.y + cell.height - 1,
                   group->times ? INK_LIGHT : INK_RED_PALE, tag.text);
}

static void draw_board(Canvas *canvas, const Scene *scene)
{
    TileLooks looks = groups_looks(scene, CLUSTER_SMALLEST_GROUP);
    MoveResult result, groups[CLUSTER_GROUPS_MAX];
    int count = cluster_climb_groups(scene->state, groups);
    Bits joined = 0;

    for (int i = 0; i < count; i++)
        joined |= groups[i].group;
    looks.joined = bits_to_cells(joined);
    looks.specials = specials;
    looks.first_special = CLUSTER_STONE;
    looks.chosen = (CellSet){0};
    if (groups_size_in_hand(scene) > 0 && move_in_hand(scene->control).verb != CLUSTER_WAND &&
        !cluster_climb_foresee(scene->state, move_in_hand(scene->control), &result))
        looks.chosen = bits_to_cells(result.gone);
    groups_draw_looks(canvas, scene, &looks, scene->state->climb.level);
    for (int i = 0; i < count && !scene->event; i++)
        if (groups[i].times != 1)
            draw_times(canvas, scene, &groups[i]);
}

/* Revision 1 has no slots to show these in. */
static void draw_uses(Panel *panel, const State *state, int boon, const char *label)
{
    int uses = climb_uses_left(state, boon);

    if (climb_held(state, boon) && (panel->is_strip || !climb_has_rank(state, 1)))
        panel_figure(panel, label, uses ? INK_ACCENT : INK_FAINT, "%d", uses);
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    const State *state = scene->state;
    const ClusterClimb *climb = CLUSTER_CLIMB(state);

    cluster_draw_progress(panel, state, climb->moves_at_start, cluster_climb_goal(state));
    draw_uses(panel, state, CLUSTER_BOON_PICK, "picks");
    draw_uses(panel, state, CLUSTER_BOON_PURGE, "purges");
    if (!climb_has_rank(state, 1) && climb_held(state, CLUSTER_BOON_ENCORE) && climb->last_kind)
        panel_figure(panel, "encore", INK_ACCENT, "%s",
                     (const char *const[]){"◆", "◎", "≡", "▲", "▼"}[climb->last_kind - 1]);
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    enum { PITCH = 9 };

    for (int i = 0; i < COUNT_OF(specials); i++) {
        tile_draw_special(canvas, x + i * PITCH, y, &specials[i]);
        canvas_text(canvas, x + i * PITCH, y + 2, FAINT,
                    (const char *const[]){"stone", "boulder", "wild"}[i]);
    }
    return 3;
}

static void arm(Control *control, const State *state, int boon, Tile verb)
{
    control->is_picked = move_in_hand(control).verb != verb && climb_uses_left(state, boon) > 0;
    control->in_hand = verb;
}

static void handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    if (gesture_is(gesture, ACTION_SPECIAL))
        arm(control, state, CLUSTER_BOON_PURGE, CLUSTER_PURGE);
    else if (gesture_is(gesture, ACTION_REVERSE))
        arm(control, state, CLUSTER_BOON_WAND, CLUSTER_WAND);
    groups_handle(control, state, gesture, plan);
    if (plan->count > 0)
        plan->moves[0] = move_in_hand(control);
    if (plan->count > 0 || gesture_is(gesture, ACTION_CANCEL))
        control->is_picked = false;
}

/* What the move counts, and the boons that have a hand in it. */
static void tell_result(Message *message, Ink ink, const char *opening, const State *state,
                        const MoveResult *result)
{
    const char *joint = ":";

    if (result->times == 0)
        message_set(message, INK_BAD, "%s nothing (%s)", opening, result->barred_by);
    else
        message_set(message, ink, "%s %d", opening, result->tiles);
    if (!climb_has_rank(state, 1))
        text_append(message->text, sizeof message->text, " for +%d", result->points);
    if (result->is_free)
        text_append(message->text, sizeof message->text, ", free");
    for (int boon = 0; boon < CLUSTER_BOON_COUNT && result->times > 0; boon++) {
        if (result->earned[boon] > 0 && climb_held(state, boon)) {
            text_append(message->text, sizeof message->text, "%s %s", joint,
                        cluster_boons[boon].name);
            joint = ",";
        }
    }
}

static void preview(const Scene *scene, Message *message)
{
    Move move = scene->tip ? scene->tip->plan.moves[0] : move_in_hand(scene->control);
    MoveResult result;
    const char *refusal = cluster_climb_foresee(scene->state, move, &result);

    if (scene->tip && move.verb != CLUSTER_CLEAR)
        message_set(message, INK_GOOD, "Tip: %s at %d %d",
                    cluster_climb_rules.verbs[move.verb - VERB_OWN].name, move.column + 1,
                    move.row + 1);
    else if (scene->tip)
        groups_preview_tip(scene, message);
    else if (move.verb == CLUSTER_WAND)
        message_set(message, INK_ACCENT, "Choose a tile to make wild");
    else if (move.verb == CLUSTER_PURGE && (refusal || groups_size_in_hand(scene) == 0))
        message_set(message, INK_ACCENT, "Choose a kind to purge");
    else if (groups_size_in_hand(scene) > 0 && refusal)
        message_set(message, INK_FAINT, "%c%s", toupper((unsigned char)*refusal), refusal + 1);
    else if (groups_size_in_hand(scene) > 0)
        tell_result(message, INK_PLAIN,
                    move.verb == CLUSTER_PURGE ? "A purge would count"
                    : result.is_pick           ? "A pick would count"
                                               : "Would count",
                    scene->state, &result);
}

/* A clear's event shows the position that it was made in, so its result can be worked out again. */
static void narrate(const Event *event, Message *message)
{
    MoveResult result;

    if (event->kind == EVENT_CLEARED && !cluster_climb_foresee(&event->state, event->move, &result))
        tell_result(message, INK_GOOD, "Counted", &event->state, &result);
    else if (event->kind == CLUSTER_MADE_WILD)
        message_set(message, INK_GOOD, "That tile now joins any group");
    else if (event->kind == EVENT_LEVEL)
        banner_narrate_level(event, "Level", event->state.climb.level, message);
    else if (event->kind == EVENT_DEALT && CLUSTER(&event->state)->cleared > 0)
        message_set(message, INK_ACCENT, "No group was left: a new board, free");
}

static Label reserve(const State *state)
{
    return label_of("%s kept", boons_count(cluster_moves_kept(state), "moves").text);
}

static Label verdict(const State *state)
{
    return label_of("%d of %d tiles", CLUSTER(state)->cleared, cluster_climb_goal(state));
}

const View cluster_climb_view = {
    .goal = "Clear each level's tiles in 16 moves. Boons make them count for more.",
    .rules = "Clear each level's tiles before the moves run out. A level brings 16 moves, and you "
             "keep up to three from the last. Every spare move scores. There is no undo.\n\n"
             "A move clears a group of three or more, and counts its tiles. Boons add to that, "
             "and then multiply it. A group marked ×2 counts double, and one marked ×0 counts "
             "for nothing.\n\n"
             "A stone counts for nothing, and breaks when a tile beside it is cleared. A boulder "
             "then cracks into a stone.\n\n"
             "Steer to a group, and all that would go with it lights up.",
    .strip_rows = 2,
    .boon_pictures = pictures,
    .boss_faces = faces,
    .family_inks = family_inks,
    .reserve = reserve,
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_legend = draw_legend,
    .handle = handle,
    .preview = preview,
    .narrate = narrate,
    .verdict = verdict,
};
