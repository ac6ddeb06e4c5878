#include <ctype.h>

#include "core/text.h"
#include "modes/cluster/climb/rules.h"
#include "modes/cluster/view.h"
#include "modes/groups_view.h"
#include "ui/view/banner.h"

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
    [CLUSTER_BOON_JACKPOT] =    {"#..#..#", "##.#.##", "#######", "#######", ".#####."},
};
// clang-format on

static const Sprite stone = {".....", ".##..", "####.", ".####", "....."};
static const Sprite boulder = {".###.", "#####", "#####", "#####", ".###."};

static const TileArt stones[] = {
    {&stone, u'░', INK_METAL, INK_METAL, INK_ROCK, INK_PLATE, INK_METAL_SHADE},
    {&boulder, u'▒', INK_DARK, INK_DARK, INK_METAL_SHADE, INK_PLATE, INK_METAL_SHADE},
};

/* Control.is_picked says that the next move is to be a purge. */
static Move move_in_hand(const Control *control)
{
    return move_at(control->is_picked ? CLUSTER_PURGE : CLUSTER_CLEAR, control->cursor);
}

static void draw_board(Canvas *canvas, const Scene *scene)
{
    TileLooks looks = groups_looks(scene, CLUSTER_SMALLEST_GROUP);
    MoveResult result;

    looks.specials = stones;
    looks.first_special = CLUSTER_STONE;
    looks.chosen = (CellSet){0};
    if (groups_size_in_hand(scene) > 0 &&
        !cluster_climb_foresee(scene->state, move_in_hand(scene->control), &result))
        looks.chosen = result.gone;
    groups_draw_looks(canvas, scene, &looks, scene->state->climb.level);
}

static void draw_boon_figures(Panel *panel, const State *state)
{
    const ClusterClimb *climb = CLUSTER_CLIMB(state);

    if (climb_held(state, CLUSTER_BOON_PICK))
        panel_figure(panel, "picks", climb->picks ? INK_ACCENT : INK_FAINT, "%d", climb->picks);
    if (climb_held(state, CLUSTER_BOON_PURGE))
        panel_figure(panel, "purges", climb->purges ? INK_ACCENT : INK_FAINT, "%d", climb->purges);
    if (climb_held(state, CLUSTER_BOON_ENCORE) && climb->last_kind != TILE_EMPTY)
        panel_figure(panel, "encore", INK_ACCENT, "%s",
                     (const char *const[]){"◆", "◎", "≡", "▲", "▼"}[climb->last_kind - 1]);
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    const State *state = scene->state;

    cluster_draw_progress(panel, state, CLUSTER_CLIMB(state)->moves_at_start,
                          cluster_climb_goal(CLUSTER(state)->level));
    draw_boon_figures(panel, state);
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    enum { NAME_X = 4, PITCH = 13 };

    for (int i = 0; i < COUNT_OF(stones); i++) {
        tile_draw_special(canvas, x + i * PITCH, y, &stones[i]);
        canvas_text(canvas, x + i * PITCH + NAME_X, y, FAINT, i == 0 ? "stone" : "boulder");
    }
    return 2;
}

static void add_keys(const State *state, Hints *hints)
{
    if (CLUSTER_CLIMB(state)->purges > 0)
        hints_add(hints, ACTION_SPECIAL, "purge");
}

static void handle(Control *control, const State *state, const Gesture *gesture, Plan *plan)
{
    if (gesture_is(gesture, ACTION_SPECIAL) || gesture_is(gesture, ACTION_CANCEL)) {
        control->is_picked = gesture->action == ACTION_SPECIAL && !control->is_picked &&
                             CLUSTER_CLIMB(state)->purges > 0;
        return;
    }
    groups_handle(control, state, gesture, plan);
    if (plan->count > 0) {
        plan->moves[0] = move_in_hand(control);
        control->is_picked = false;
    }
}

/* "5: +60", and what boons made of it. */
static void tell_result(Message *message, Ink ink, const char *opening, const MoveResult *result)
{
    message_set(message, ink, "%s %d: +%d%s%s%s", opening, result->tiles, result->points,
                result->is_encore ? ", encore" : "", result->is_jackpot ? ", jackpot" : "",
                result->is_free ? ", free" : "");
}

static void preview(const Scene *scene, Message *message)
{
    Move move = scene->tip ? scene->tip->plan.moves[0] : move_in_hand(scene->control);
    bool is_purge = move.verb == CLUSTER_PURGE;
    MoveResult result;
    const char *refusal = cluster_climb_foresee(scene->state, move, &result);

    if (scene->tip && is_purge)
        message_set(message, INK_GOOD, "Tip: purge at %d %d", move.column + 1, move.row + 1);
    else if (scene->tip)
        groups_preview_tip(scene, message);
    else if (is_purge && (refusal || groups_size_in_hand(scene) == 0))
        message_set(message, INK_ACCENT, "Choose a kind to purge");
    else if (groups_size_in_hand(scene) > 0 && refusal)
        message_set(message, INK_FAINT, "%c%s", toupper((unsigned char)*refusal), refusal + 1);
    else if (groups_size_in_hand(scene) > 0)
        tell_result(message, INK_PLAIN, result.is_pick ? "A pick would count" : "Would count",
                    &result);
}

/* A clear's event shows the position that it was made in, so its result can be worked out again. */
static void narrate(const Event *event, Message *message)
{
    MoveResult result;

    if (event->kind == EVENT_CLEARED && !cluster_climb_foresee(&event->state, event->move, &result))
        tell_result(message, INK_GOOD, "Cleared", &result);
    else if (event->kind == EVENT_LEVEL)
        banner_narrate_level(event, "Level", event->state.climb.level, message);
    else if (event->kind == EVENT_DEALT && CLUSTER(&event->state)->cleared > 0)
        message_set(message, INK_ACCENT, "No group was left: a new board, free");
}

static Label verdict(const State *state)
{
    Label verdict = {""};

    text_format(verdict.text, sizeof verdict.text, "level %d, %d of %d tiles", state->climb.level,
                CLUSTER(state)->cleared, cluster_climb_goal(state->climb.level));
    return verdict;
}

const View cluster_climb_view = {
    .goal = "Clear each level's tiles. Spare moves carry over.",
    .rules = "Clear each level's tiles before the moves run out. Every level asks for more tiles "
             "and gives ten more moves, and spare moves carry over. There is no undo.\n\n"
             "A move clears a group of three or more. A move that counts n tiles scores "
             "n × (n − 1), times the level.\n\n"
             "A stone counts for nothing, and goes when a tile beside it is cleared. A boulder "
             "then cracks into a stone.\n\n"
             "Steer to a group, and all that would go with it lights up.",
    .strip_rows = 2,
    .boon_pictures = pictures,
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_legend = draw_legend,
    .add_keys = add_keys,
    .handle = handle,
    .preview = preview,
    .narrate = narrate,
    .verdict = verdict,
};
