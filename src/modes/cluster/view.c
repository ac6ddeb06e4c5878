#include "core/text.h"
#include "modes/cluster/rules.h"
#include "modes/groups_view.h"
#include "ui/view/frame.h"

enum { FEW_MOVES = 2 };

static const Hint keys[] = {{ACTION_SELECT, "clear"}};

static void draw_board(Canvas *canvas, const Scene *scene)
{
    groups_draw_board(canvas, scene, CLUSTER_SMALLEST_GROUP, CLUSTER(scene->state)->level);
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    const Cluster *cluster = CLUSTER(scene->state);
    Label figure;

    text_format(figure.text, sizeof figure.text, "%d/%d", min_int(cluster->cleared, CLUSTER_GOAL),
                CLUSTER_GOAL);
    panel_meter(panel, "tiles", INK_GOOD, cluster->cleared, CLUSTER_GOAL, figure.text);
    panel_gap(panel);
    text_format(figure.text, sizeof figure.text, "%d%s", cluster->moves_left,
                panel->is_strip ? "" : " left");
    panel_meter(panel, "moves", cluster->moves_left <= FEW_MOVES ? INK_BAD : INK_WATER,
                cluster->moves_left, cluster_moves(cluster->level), figure.text);
    groups_draw_figures(panel, scene->state, cluster->level);
}

static void draw_icon(Canvas *canvas, int x, int y)
{
    tiles_draw_row(canvas, x, y, FACE_GEM, "111");
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    return groups_draw_legend(canvas, x, y, "1234");
}

static void preview(const Scene *scene, Message *message)
{
    int size = groups_begin_preview(scene, message);

    if (size < CLUSTER_SMALLEST_GROUP)
        text_append(message->text, sizeof message->text, "too small");
    else
        text_append(message->text, sizeof message->text, "score +%d", cluster_points(size));
}

static void narrate(const Event *event, Message *message)
{
    if (event->kind == EVENT_LEVEL)
        groups_narrate_level(event, CLUSTER(&event->state)->level, message);
    else if (event->kind == EVENT_DEALT && CLUSTER(&event->state)->cleared > 0)
        message_set(message, INK_ACCENT, "No group was left: a new board, free");
}

static Label verdict(const State *state)
{
    return groups_verdict(CLUSTER(state)->level);
}

const View cluster_view = {
    .goal = "Clear 100 tiles before the moves run out.",
    .rules = "Clear 100 tiles within the level's moves. There is no clock.\n\n"
             "A move clears a group: three or more tiles of a kind that touch, edge to edge. The "
             "tiles above fall, and new ones drop in. A small clear can join two groups into a "
             "large one.\n\n"
             "A group of n scores n × (n − 1), and each move left over scores 20. Later levels "
             "have more kinds of tile and fewer moves to spare.\n\n"
             "Click a tile, or type its column and then its row, to clear it at once.",
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .sizes = tile_sizes,
    .size_count = TILE_SIZE_COUNT,
    .strip_rows = 1,
    .frame_top = 1,
    .draw_frame = frame_draw_numbered,
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_icon = draw_icon,
    .draw_legend = draw_legend,
    .handle = groups_handle,
    .preview = preview,
    .narrate = narrate,
    .timing = tiles_timing,
    .verdict = verdict,
};
