#include "modes/cluster/view.h"

#include <inttypes.h>

#include "core/text.h"
#include "modes/cluster/puzzle/rules.h"
#include "modes/groups_view.h"
#include "ui/view/banner.h"
#include "ui/view/frame.h"

enum { FEW_MOVES = 2 };

static const Hint keys[] = {{ACTION_SELECT, "clear"}};

static void draw_board(Canvas *canvas, const Scene *scene)
{
    groups_draw_board(canvas, scene, CLUSTER_SMALLEST_GROUP, CLUSTER(scene->state)->level);
}

void cluster_draw_progress(Panel *panel, const State *state, int moves, int goal)
{
    const Cluster *cluster = CLUSTER(state);
    Ink ink = cluster->moves_left <= FEW_MOVES ? INK_BAD : INK_PLAIN;

    panel_headline(panel, panel->is_strip ? "moves" : "moves left", ink, cluster->moves_left, 0);
    panel_bar(panel, ink == INK_BAD ? ink : INK_WATER, cluster->moves_left, moves);
    panel_gap(panel);
    panel_meter(panel, "tiles", INK_WATER, min_int(cluster->cleared, goal), goal);
    panel_gap(panel);
    panel_figure(panel, "level", INK_PLAIN, "%d", cluster->level);
    panel_figure(panel, "score", INK_PLAIN, "%" PRId64, state->score);
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    cluster_draw_progress(panel, scene->state, cluster_moves(CLUSTER(scene->state)->level),
                          CLUSTER_GOAL);
}

static void draw_icon(Canvas *canvas, int x, int y)
{
    tiles_draw_row(canvas, x, y, FACE_GEM, "111");
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    return groups_draw_legend(canvas, x, y, "2111342",
                              "Tiles merge into one shape when they can be cleared.");
}

static void preview(const Scene *scene, Message *message)
{
    int size = groups_size_in_hand(scene);

    if (scene->tip)
        groups_preview_tip(scene, message);
    else if (size >= CLUSTER_SMALLEST_GROUP && setup_is_puzzle(scene->setup))
        message_set(message, INK_FAINT, "A group of %d", size);
    else if (size >= CLUSTER_SMALLEST_GROUP)
        message_set(message, INK_PLAIN, "These %d would score %d", size, cluster_points(size));
    else if (size > 0)
        message_set(message, INK_FAINT, "Too few here: a group needs three");
}

static void narrate(const Event *event, Message *message)
{
    if (event->kind == EVENT_CLEARED)
        message_set(message, INK_GOOD, "Cleared %d: +%d", cells_count(&event->cells), event->gain);
    else if (event->kind == EVENT_LEVEL)
        banner_narrate_level(event, "Level", CLUSTER(&event->state)->level, message);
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
    .clears_on_aim = true,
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

static void draw_puzzle_board(Canvas *canvas, const Scene *scene)
{
    draw_board(canvas, scene);
    if (scene->state->status == STATUS_WON)
        banner_draw(canvas, &scene->grid, "All clear", "");
}

/* A kind that is down to one or two tiles can never be cleared. */
static void draw_kinds_left(Panel *panel, const Scene *scene)
{
    enum { PITCH = 7 };
    Rect rows = panel_take_rows(panel, 2);
    int counts[CLUSTER_KINDS + 1] = {0};
    bool is_dealt[CLUSTER_KINDS + 1] = {0};

    FOR_EACH_CELL (cell, &scene->state->board) {
        counts[board_at(&scene->state->board, cell)]++;
        is_dealt[board_at(&scene->setup->board, cell)] = true;
    }
    for (int kind = 1; kind <= CLUSTER_KINDS; kind++) {
        bool is_stranded = counts[kind] > 0 && counts[kind] < CLUSTER_SMALLEST_GROUP;

        if (!is_dealt[kind])
            continue;
        tiles_draw_row(panel->canvas, rows.x, rows.y, FACE_GEM, (char[]){(char)('0' + kind), '\0'});
        canvas_print(panel->canvas, rows.x + 4, rows.y, STYLE(is_stranded ? INK_BAD : INK_PLAIN),
                     "%d%s", counts[kind], is_stranded ? "!" : "");
        rows.x += PITCH;
    }
}

static void draw_puzzle_panel(Panel *panel, const Scene *scene)
{
    panel_headline(panel, "tiles left", INK_PLAIN, cluster_tiles_left(&scene->state->board), 0);
    panel_gap(panel);
    if (!panel->is_strip)
        draw_kinds_left(panel, scene);
}

static void narrate_puzzle(const Event *event, Message *message)
{
    if (event->kind == EVENT_CLEARED)
        message_set(message, INK_GOOD, "Cleared %d", cells_count(&event->cells));
}

static Label puzzle_verdict(const State *state)
{
    return label_of("cleared %d tiles", CLUSTER(state)->cleared);
}

const View cluster_puzzle_view = {
    .miniature = {u" ████", NULL},
    .goal = "Clear the whole board, in as few moves as you can.",
    .rules = "Clear the whole board, in as few moves as you can.\n\n"
             "A move clears a group: three or more tiles of a kind that touch, edge to edge. The "
             "tiles above fall straight down. Nothing drops in, and columns do not close up.\n\n"
             "Order is everything: a clear can join two groups, or strand a tile for good. Undo "
             "takes a move back.\n\n"
             "Click a tile, or type its column and then its row, to clear it at once.",
    .draw_board = draw_puzzle_board,
    .draw_panel = draw_puzzle_panel,
    .crops_to_heap = true,
    .first_cursor = tiles_first_cursor,
    .narrate = narrate_puzzle,
    .verdict = puzzle_verdict,
};
